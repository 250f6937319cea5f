package dev.overbridge.probe;

import dev.overbridge.json.JsonText;
import dev.overbridge.plugin.AttributePath;
import dev.overbridge.plugin.PlannedChange;
import dev.overbridge.plugin.Value;
import dev.overbridge.probe.ProbeAnswer.Kind;
import java.util.List;
import java.util.stream.Collectors;

/** Changes one field, again and again, and judges each plan. */
final class FieldTrial {
  private final ProbedField root;
  private final ProbedField field;
  private final ResourceQueries questions;
  private final Baselines baselines;
  private final TrialResults evidence = new TrialResults();

  FieldTrial(ProbedField root, ProbedField field, ResourceQueries questions, Baselines baselines) {
    this.root = root;
    this.field = field;
    this.questions = questions;
    this.baselines = baselines;
  }

  TrialResults evidence() {
    return evidence;
  }

  /** Sets the field to each value in turn, each time from the state that the last one left. */
  void walk(Baseline start, List<Value> values) {
    Baseline at = start;
    for (Value value : values) {
      try {
        at = step(at, value, "");
      } catch (NoAnswer e) {
        // The crash may be in the code that decides on a replacement, so it rules out a verdict.
        // A crash on unsetting does not: the Plugin SDK often crashes on an emptied block.
        if (e.answer().isFatal() && !(value.isNull() && field.isLeaf() && evidence.sawEdit())) {
          evidence.spoil(e.answer());
        } else {
          evidence.inconclusive(e.answer());
        }
      }
    }
  }

  /**
   * Repeats the change from another baseline or with other values. A failure leaves the verdict.
   */
  void crossCheck(Baseline start, List<Value> values, String surroundings) {
    try {
      Baseline at = start;
      for (Value value : values) {
        at = step(at, value, surroundings);
      }
    } catch (NoAnswer e) {
      evidence.inconclusive(e.answer());
    }
  }

  private Baseline step(Baseline from, Value value, String surroundings) throws NoAnswer {
    Value config = field.set(from.config(), value);
    boolean alreadySo = value.isNull() && isUnset(field.valuesIn(from.config()));
    if (evidence.isFinal() || alreadySo || config.equals(from.config())) {
      return from;
    }
    PlannedChange change = questions.plan(from.state(), config);
    boolean calledApi = questions.calledApi();
    List<Value> before = field.valuesIn(change.prior());
    List<Value> after = field.valuesIn(change.planned());
    boolean legacy = change.legacyTypeSystem();
    if (!differ(before, after, legacy)) {
      if (!value.isNull() && !before.equals(List.of(value))) {
        evidence.suppressed();
      }
    } else if (isRealistic(before)) {
      boolean replaces = replaces(from, change);
      if (calledApi && !replaces) {
        requireRoutineCall(from);
      }
      String described = describe(before) + " to " + describe(List.of(value)) + surroundings;
      // A provider that ignores known values has not shown that it would update to this one.
      if (replaces || !value.isUnknown() || !evidence.sawSuppression()) {
        evidence.planned(described, replaces, !isUnset(before) && !value.isNull());
      }
    }
    return baselines.after(change, config);
  }

  /** A provider that asks its API about this very change may replace on a real answer. */
  private void requireRoutineCall(Baseline from) throws NoAnswer {
    questions.plan(from.state(), from.config());
    if (!questions.calledApi()) {
      throw new NoAnswer(
          Kind.NEEDS_API, "The provider asks its API about this change, and may decide by that.");
    }
  }

  /**
   * A real state always has its computed scalars, so a trial from one that is unset proves nothing.
   */
  private boolean isRealistic(List<Value> before) {
    return !(field.isLeaf() && field.attribute().computed() && isUnset(before));
  }

  private boolean differ(List<Value> before, List<Value> after, boolean legacy) {
    if (!field.isLeaf()) {
      return count(before) != count(after);
    }
    return !PlannedValues.same(first(before), first(after), legacy);
  }

  private int count(List<Value> containers) {
    return containers.stream().mapToInt(value -> field.objectsIn(value).size()).sum();
  }

  /** A leaf is tried with one object in each container above it. */
  private static Value first(List<Value> values) {
    return values.isEmpty() ? Value.NULL : values.get(0);
  }

  private static boolean isUnset(List<Value> values) {
    return values.stream().allMatch(Value::isNull);
  }

  /** Whether the plan replaces the resource on this field's account. */
  private boolean replaces(Baseline from, PlannedChange change) throws NoAnswer {
    if (change.replacingPaths().isEmpty()) {
      if (change.legacyTypeSystem() && !change.requiresReplace().isEmpty()) {
        // Terraform would update here, and Pulumi replace.
        throw new NoAnswer(
            Kind.UNSTABLE,
            "The provider asks for a replacement because of a value that did not change.");
      }
      return false;
    }
    List<AttributePath> causes =
        change.replacingPaths().stream()
            .filter(path -> !isInside(root.find(path)) && !isLateDefault(path, change))
            .toList();
    if (causes.isEmpty()) {
      return false;
    } else if (causes.stream().map(root::find).anyMatch(field::equals)) {
      return true;
    }
    PlannedChange unchanged = questions.plan(from.state(), from.config());
    if (!unchanged.replacingPaths().isEmpty()) {
      throw Baselines.unstable(unchanged);
    } else if (causes.stream().map(root::find).noneMatch(field::isWithin)) {
      judgeSideEffect(causes.get(0), change);
    }
    return true;
  }

  /** The Plugin SDK stores a default of zero only along with another change, and then blames it. */
  private static boolean isLateDefault(AttributePath path, PlannedChange change) {
    Value planned = path.in(change.planned());
    return planned.isWhollyKnown()
        && PlannedValues.same(path.in(change.prior()), planned, change.legacyTypeSystem());
  }

  /**
   * A field inside this container gets its own verdict, so a replacement that it causes is ignored.
   */
  private boolean isInside(ProbedField other) {
    return !other.equals(field) && other.isWithin(field);
  }

  /** The change made the provider plan a new value for another attribute, which replaces. */
  private void judgeSideEffect(AttributePath cause, PlannedChange change) throws NoAnswer {
    if (root.find(cause).isInput()) {
      ProbeAnswer depends =
          new ProbeAnswer(
              Kind.DEPENDS_ON_VALUE,
              "A change makes the provider compute " + cause + " again, and only that replaces.");
      evidence.spoil(depends);
      throw new NoAnswer(depends.kind(), depends.detail());
    } else if (cause.in(change.prior()).isNull()) {
      throw new NoAnswer(
          Kind.UNSTABLE,
          "The provider asks for a replacement because of "
              + cause
              + ", which had no value in the trial.");
    }
  }

  private String describe(List<Value> values) {
    if (!field.isLeaf()) {
      return count(values) + (count(values) == 1 ? " element" : " elements");
    }
    return describe(first(values));
  }

  private static String describe(Value value) {
    if (value instanceof Value.Text text) {
      return JsonText.compact(text.value());
    } else if (value instanceof Value.Decimal number) {
      return number.value().toPlainString();
    } else if (value instanceof Value.Bool bool) {
      return String.valueOf(bool.value());
    } else if (value.isNull() || value.isUnknown()) {
      return value.isNull() ? "unset" : "an unknown value";
    }
    return value.children().stream()
        .map(FieldTrial::describe)
        .collect(Collectors.joining(", ", "[", "]"));
  }
}
