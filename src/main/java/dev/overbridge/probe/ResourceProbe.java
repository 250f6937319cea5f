package dev.overbridge.probe;

import dev.overbridge.plugin.Value;
import dev.overbridge.probe.Baselines.Fill;
import dev.overbridge.probe.ProbeAnswer.Kind;
import dev.overbridge.terraform.Block;
import dev.overbridge.terraform.CtyType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Answers for every input of one resource, the shallow ones first in case time runs out. */
final class ResourceProbe {
  private static final ProbeAnswer WRITE_ONLY =
      new ProbeAnswer(
          Kind.WRITE_ONLY, "A write-only value is not stored, so a plan shows no change.");

  /** What providers do with an object that has little or nothing in it. */
  private static final Set<Kind> EMPTY_OBJECT_TROUBLES =
      Set.of(Kind.SUPPRESSED, Kind.REFUSED, Kind.CRASHED);

  private final ProbedField root;
  private final ResourceQueries questions;
  private final ValueFinder finder;
  private final Baselines baselines;
  private final Map<ProbedField, ProbeAnswer> answers = new HashMap<>();

  /** Whether the resource is written with the Plugin SDK, as most are, until a plan tells. */
  private boolean legacy = true;

  ResourceProbe(Block resource, ResourceQueries questions) {
    this.root = ProbedField.root(resource);
    this.questions = questions;
    finder = new ValueFinder(questions);
    baselines = new Baselines(root, questions, finder);
  }

  SortedMap<String, ProbeAnswer> run() {
    Deque<ProbeScope> waiting = new ArrayDeque<>();
    enter(ProbeScope.outside(root), root, waiting);
    while (!waiting.isEmpty()) {
      ProbeScope scope = waiting.remove();
      List<ProbedField> inputs = scope.container().inputs().stream().filter(this::isAsked).toList();
      for (ProbedField input : inputs) {
        ProbeAnswer answer =
            input.isLeaf() ? probeLeaf(scope, input) : probeContainer(scope, input);
        answers.put(input, legacy && scope.crowded() ? SetElements.inCrowd(answer) : answer);
      }
      inputs.stream().filter(input -> !input.isLeaf()).forEach(in -> enter(scope, in, waiting));
    }
    if (legacy) {
      SetElements.qualify(answers);
    }
    SortedMap<String, ProbeAnswer> byPath = new TreeMap<>();
    answers.keySet().removeIf(field -> !isAsked(field));
    answers.forEach((field, answer) -> byPath.put(field.path(), answer));
    return byPath;
  }

  /** The Plugin SDK's timeouts block tells Terraform how long to wait, and is no attribute. */
  private boolean isAsked(ProbedField field) {
    return !(legacy && field.isWithinTimeouts());
  }

  /** Queues a container, or gives all within it the reason why it cannot be entered. */
  private void enter(ProbeScope outer, ProbedField container, Deque<ProbeScope> waiting) {
    if (container.inputs().isEmpty()) {
      return;
    }
    try {
      questions.requireTime();
      ProbeScope scope = new ScopeSearch(baselines, selecting(outer, container), container).run();
      legacy = scope.main().legacy();
      waiting.add(scope);
    } catch (NoAnswer e) {
      ProbeAnswer why = e.answer();
      container.inputsBelow().forEach(input -> answers.put(input, why));
    }
  }

  /** A block may count only while a sibling names it, as {@code type = "redirect"} does. */
  private ProbeScope selecting(ProbeScope outer, ProbedField container) {
    ProbeAnswer own = answers.get(container);
    if (own == null || (own.kind() != Kind.SUPPRESSED && own.kind() != Kind.REFUSED)) {
      return outer;
    }
    for (ProbedField sibling : outer.container().inputs()) {
      boolean isText = sibling.isLeaf() && sibling.attribute().type() == CtyType.Primitive.STRING;
      for (Value choice : isText ? finder.scalars(sibling) : List.<Value>of()) {
        if (choice instanceof Value.Text text && isNamedBy(container, text.value())) {
          Baseline main = outer.main();
          Baseline selected =
              new Baseline(
                  sibling.set(main.config(), choice),
                  sibling.set(main.state(), choice),
                  main.legacy());
          return new ProbeScope(outer.container(), selected, Map.of(), outer.crowded());
        }
      }
    }
    return outer;
  }

  private static boolean isNamedBy(ProbedField block, String choice) {
    String name = block.name().replaceFirst("_(config|configuration|settings|options)$", "");
    return name.replace("_", "").equalsIgnoreCase(choice.replaceAll("[-_ ]", ""));
  }

  private ProbeAnswer probeLeaf(ProbeScope scope, ProbedField leaf) {
    if (leaf.attribute().writeOnly()) {
      return WRITE_ONLY;
    }
    CtyType type = leaf.attribute().type();
    FieldTrial trial = new FieldTrial(root, leaf, questions, baselines);
    trial.walk(scope.main(), ValueSequences.ofLeaf(leaf.attribute(), finder.scalars(leaf)));
    if (!trial.evidence().sawEdit() && SampleValues.scalarOf(type) == CtyType.Primitive.STRING) {
      tryOtherShapes(scope, leaf, trial);
    }
    if (!trial.evidence().sawEdit()) {
      trial.walk(scope.main(), List.of(finder.value(leaf, 0), Value.UNKNOWN));
    }
    crossCheck(scope, trial, finder.value(leaf, 1));
    if (trial.evidence().answer().equals(ProbeAnswer.UPDATE)) {
      doubtUpdate(scope, leaf, trial);
    }
    return trial.evidence().answer();
  }

  /** A provider may replace only for values of the real form, which its description may name. */
  private void doubtUpdate(ProbeScope scope, ProbedField leaf, FieldTrial trial) {
    CtyType type = leaf.attribute().type();
    if (SampleValues.scalarOf(type) != CtyType.Primitive.STRING
        || !finder.scalars(leaf).equals(TextShape.WORD.examples())) {
      return;
    }
    for (TextShape shape : TextShape.hintedBy(leaf.name() + " " + leaf.attribute().description())) {
      if (TextShape.STRUCTURED.contains(shape)) {
        List<Value> values =
            shape.examples().stream().map(v -> SampleValues.around(type, v)).toList();
        trial.crossCheck(scope.main(), values, "");
      }
    }
  }

  /** For strings that pass validation, and that the plan then refuses or takes to be the same. */
  private void tryOtherShapes(ProbeScope scope, ProbedField leaf, FieldTrial trial) {
    String clues = leaf.name() + " " + trial.evidence().answer().detail();
    List<TextShape> shapes = new ArrayList<>(TextShape.hintedBy(clues));
    shapes.addAll(List.of(TextShape.WORD, TextShape.JSON, TextShape.INTEGER));
    for (TextShape shape : shapes.stream().distinct().toList()) {
      if (!trial.evidence().sawEdit() && !shape.examples().equals(finder.scalars(leaf))) {
        trial.walk(scope.main(), ValueSequences.ofLeaf(leaf.attribute(), shape.examples()));
      }
    }
  }

  private ProbeAnswer probeContainer(ProbeScope scope, ProbedField container) {
    if (container.attribute().writeOnly()) {
      return WRITE_ONLY;
    }
    ProbeAnswer sparse = probeContainer(scope, container, Fill.PINNED);
    if (!EMPTY_OBJECT_TROUBLES.contains(sparse.kind())) {
      return sparse;
    }
    ProbeAnswer full = probeContainer(scope, container, Fill.ALL_LEAVES);
    return legacy && container.isOrIsInSet() ? SetElements.inCrowd(full) : full;
  }

  private ProbeAnswer probeContainer(ProbeScope scope, ProbedField container, Fill fill) {
    FieldTrial trial = new FieldTrial(root, container, questions, baselines);
    Value first = baselines.object(container, fill, 0);
    Value second = baselines.object(container, fill, 1);
    trial.walk(scope.main(), ValueSequences.ofContainer(container, first, second));
    crossCheck(scope, trial, container.holding(List.of(first)));
    return trial.evidence().answer();
  }

  private static void crossCheck(ProbeScope scope, FieldTrial trial, Value value) {
    scope
        .others()
        .forEach(
            (fill, other) ->
                trial.crossCheck(
                    other,
                    List.of(value),
                    fill == Fill.ALL_LEAVES
                        ? " with every other attribute set"
                        : " with only the required attributes set"));
  }
}
