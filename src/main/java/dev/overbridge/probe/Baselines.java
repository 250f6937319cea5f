package dev.overbridge.probe;

import dev.overbridge.plugin.PlannedChange;
import dev.overbridge.plugin.Value;
import dev.overbridge.terraform.Attribute;
import dev.overbridge.terraform.CtyType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Makes up resources that a provider, asked to change nothing, would not replace. */
final class Baselines {
  /** Which inputs a made-up configuration sets. */
  enum Fill {
    REQUIRED,
    /** Also the scalars that the provider would otherwise work out, often from its own settings. */
    PINNED,
    ALL_LEAVES;

    boolean sets(ProbedField input) {
      Attribute attribute = input.attribute();
      if (attribute.required()) {
        return true;
      } else if (!input.isLeaf() || attribute.writeOnly()) {
        return false;
      }
      return this == ALL_LEAVES
          || (this == PINNED
              && attribute.computed()
              && !SampleValues.isCollection(attribute.type()));
    }
  }

  private static final int MOST_ROUNDS = 3;

  private final ProbedField root;
  private final ResourceQueries questions;
  private final ValueFinder finder;

  Baselines(ProbedField root, ResourceQueries questions, ValueFinder finder) {
    this.root = root;
    this.questions = questions;
    this.finder = finder;
  }

  /** An object for a container's configuration, from each leaf's first or second value. */
  Value object(ProbedField container, Fill fill, int which) {
    Map<String, Value> fields = new TreeMap<>();
    for (ProbedField input : container.inputs()) {
      if (fill.sets(input)) {
        fields.put(input.name(), value(input, fill, which));
      }
    }
    return Value.of(fields);
  }

  /** An input's configuration: a leaf's value, or a container with one object. */
  Value value(ProbedField input, Fill fill, int which) {
    return input.isLeaf()
        ? finder.value(input, which)
        : input.holding(List.of(object(input, fill, which)));
  }

  /** The outer baseline with one object in the container, as the provider would store it. */
  Baseline enter(Baseline outer, ProbedField container, Value object) throws NoAnswer {
    Value config = container.holding(List.of(object));
    Value whole = container.set(outer.config(), config);
    Value rich = stored(container, config, true);
    try {
      return settle(whole, container.set(outer.state(), rich));
    } catch (NoAnswer e) {
      // The provider may have choked on a made-up output.
      Value sparse = stored(container, config, false);
      if (sparse.equals(rich) || e.answer().kind() == ProbeAnswer.Kind.TIMED_OUT) {
        throw e;
      }
      return settle(whole, container.set(outer.state(), sparse));
    }
  }

  /** Applies the provider's defaults and normal forms until they no longer cause a replacement. */
  private Baseline settle(Value config, Value guess) throws NoAnswer {
    Value state = guess;
    for (int round = 1; ; round++) {
      PlannedChange change = questions.plan(state, config);
      Baseline next = after(change, config);
      if (change.replacingPaths().isEmpty()) {
        return next;
      } else if (round == MOST_ROUNDS) {
        throw unstable(change);
      }
      state = next.state();
    }
  }

  static NoAnswer unstable(PlannedChange unchanged) {
    return new NoAnswer(
        ProbeAnswer.Kind.UNSTABLE,
        "The provider replaces the resource when nothing changes, because of "
            + unchanged.replacingPaths().get(0)
            + ".");
  }

  /** The resource once a plan has been carried out. */
  Baseline after(PlannedChange change, Value config) {
    return new Baseline(
        config, known(root, change.planned(), change.prior()), change.legacyTypeSystem());
  }

  /** A field's first guess at its state: its configuration, and made-up values where computed. */
  private Value stored(ProbedField field, Value config, boolean withOutputs) {
    if (field.attribute().writeOnly()) {
      return Value.NULL;
    } else if (config.isNull()) {
      boolean madeUp = field.isId() || (withOutputs && field.attribute().computed());
      return madeUp ? madeUp(field) : config;
    } else if (field.isLeaf()) {
      return config;
    }
    List<Value> objects = new ArrayList<>();
    for (Value object : field.objectsIn(config)) {
      Map<String, Value> fields = new TreeMap<>();
      for (ProbedField child : field.children()) {
        fields.put(child.name(), stored(child, object.get(child.name()), withOutputs));
      }
      objects.add(Value.of(fields));
    }
    return field.holding(objects);
  }

  /** A planned value, with each unknown in it taken from the prior state or else made up. */
  private Value known(ProbedField field, Value planned, Value prior) {
    if (planned.isWhollyKnown()) {
      return planned;
    } else if (planned.isUnknown() || field.isLeaf()) {
      return prior.isNull() ? madeUp(field) : prior;
    }
    List<Value> before = field.objectsIn(prior);
    List<Value> objects = new ArrayList<>();
    for (Value object : field.objectsIn(planned)) {
      Value old = objects.size() < before.size() ? before.get(objects.size()) : Value.NULL;
      Map<String, Value> fields = new TreeMap<>();
      for (ProbedField child : field.children()) {
        fields.put(child.name(), known(child, object.get(child.name()), old.get(child.name())));
      }
      objects.add(Value.of(fields));
    }
    return field.holding(objects);
  }

  private Value madeUp(ProbedField field) {
    CtyType type = field.attribute().type();
    if (!field.isLeaf()) {
      return field.holding(List.of());
    }
    return SampleValues.isCollection(type)
        ? SampleValues.collection(type, List.of())
        : finder.value(field, 0);
  }
}
