package dev.overbridge.probe;

import dev.overbridge.plugin.Diagnostic;
import dev.overbridge.plugin.Value;
import dev.overbridge.terraform.CtyType.Primitive;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Finds scalars for a resource's leaves that the provider's validators accept. */
final class ValueFinder {
  private static final int MOST_CHOICES = 12;

  private final ResourceQueries questions;
  private final Map<ProbedField, List<Value>> found = new HashMap<>();

  ValueFinder(ResourceQueries questions) {
    this.questions = questions;
  }

  /** At least two different scalars: all the choices of an enumeration, within reason. */
  List<Value> scalars(ProbedField leaf) {
    ProbedField parent = leaf.parent();
    if (!found.containsKey(leaf) && leaf.isInput() && parent != null) {
      survey(parent);
    }
    return found.computeIfAbsent(leaf, SampleValues::guess);
  }

  /** A whole value for a leaf, from its first or second scalar. */
  Value value(ProbedField leaf, int which) {
    return SampleValues.around(leaf.attribute().type(), scalars(leaf).get(which));
  }

  /** Tries the guesses for all of a container's leaves at once, and searches where they fail. */
  private void survey(ProbedField container) {
    List<ProbedField> leaves = container.inputs().stream().filter(ProbedField::isLeaf).toList();
    leaves.forEach(leaf -> found.put(leaf, SampleValues.guess(leaf)));
    Value skeleton = skeleton(container);
    List<Diagnostic> errors = new ArrayList<>();
    for (int which = 0; which < 2; which++) {
      Value config = skeleton;
      for (ProbedField leaf : leaves) {
        config = leaf.set(config, value(leaf, which));
      }
      errors.addAll(questions.errorsIn(config));
    }
    errors.removeIf(error -> !ValidatorHints.isAboutAValue(error));
    if (errors.isEmpty()) {
      return;
    }
    Set<Diagnostic> background = Set.copyOf(questions.errorsIn(skeleton));
    boolean someAreAnonymous =
        errors.stream()
            .filter(error -> !background.contains(error))
            .anyMatch(error -> leaves.stream().noneMatch(l -> ValidatorHints.mayConcern(error, l)));
    for (ProbedField leaf : leaves) {
      if (SampleValues.scalarOf(leaf.attribute().type()) != Primitive.BOOL
          && (someAreAnonymous
              || errors.stream().anyMatch(e -> ValidatorHints.mayConcern(e, leaf)))) {
        found.put(leaf, new Search(leaf, skeleton, background).run());
      }
    }
  }

  /** A configuration that reaches into a container. Validators pass over its unknown values. */
  private static Value skeleton(ProbedField container) {
    ProbedField parent = container.parent();
    Value outer = parent == null ? Value.NULL : skeleton(parent);
    return container.set(outer, skeletonOf(container));
  }

  private static Value skeletonOf(ProbedField field) {
    if (field.isLeaf()) {
      return Value.UNKNOWN;
    }
    Map<String, Value> required = new TreeMap<>();
    for (ProbedField input : field.inputs()) {
      if (input.attribute().required()) {
        required.put(input.name(), skeletonOf(input));
      }
    }
    return field.holding(List.of(Value.of(required)));
  }

  /** The search for one leaf, which tries each candidate on its own. */
  private final class Search {
    private final ProbedField leaf;
    private final Value skeleton;
    private final Set<Diagnostic> background;
    private final Set<Value> tried = new LinkedHashSet<>();
    private final List<Value> accepted = new ArrayList<>();
    private String complaint = "";

    Search(ProbedField leaf, Value skeleton, Set<Diagnostic> background) {
      this.leaf = leaf;
      this.skeleton = skeleton;
      this.background = background;
    }

    List<Value> run() {
      List<Value> guesses = SampleValues.guess(leaf);
      attempt(guesses, 2);
      if (accepted.size() < 2) {
        if (SampleValues.scalarOf(leaf.attribute().type()) == Primitive.NUMBER) {
          attempt(ValidatorHints.numbers(complaint), 3);
        } else {
          searchStrings();
        }
      }
      // Planning does not validate, so a rejected value still serves when there is no other.
      guesses.stream()
          .filter(guess -> !accepted.contains(guess))
          .limit(Math.max(0, 2 - accepted.size()))
          .toList()
          .forEach(accepted::add);
      return accepted;
    }

    private void searchStrings() {
      attempt(ValidatorHints.choices(complaint), MOST_CHOICES);
      if (!accepted.isEmpty()) {
        return;
      }
      attempt(ValidatorHints.choices(leaf.attribute().description()), MOST_CHOICES);
      TextShape.hintedBy(complaint).forEach(shape -> attempt(shape.examples(), 2));
      attempt(ValidatorHints.ofNamedLengths(complaint), 2);
      for (TextShape shape : TextShape.values()) {
        if (accepted.size() < 2 && accepts(shape.examples().get(0))) {
          attempt(shape.examples(), 2);
        }
      }
    }

    private void attempt(List<Value> candidates, int enough) {
      for (Value candidate : candidates.subList(0, Math.min(candidates.size(), 2 * MOST_CHOICES))) {
        if (accepted.size() < enough) {
          accepts(candidate);
        }
      }
    }

    private boolean accepts(Value scalar) {
      if (!tried.add(scalar)) {
        return false;
      }
      Value config = leaf.set(skeleton, SampleValues.around(leaf.attribute().type(), scalar));
      String errors =
          questions.errorsIn(config).stream()
              .filter(error -> !background.contains(error) && ValidatorHints.isAboutAValue(error))
              .map(Diagnostic::text)
              .sorted()
              .collect(Collectors.joining(". "));
      if (errors.isEmpty()) {
        accepted.add(scalar);
      } else if (complaint.isEmpty()) {
        complaint = errors;
      }
      return errors.isEmpty();
    }
  }
}
