package dev.overbridge.probe;

import dev.overbridge.probe.ProbeAnswer.Kind;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * The Plugin SDK sees an edit to an element of a set as one element going and another coming. So
 * any edit replaces if the element holds a replacing value, even one that no trial had set.
 */
final class SetElements {
  private SetElements() {}

  /**
   * Turns {@code replace} into unknown, for a trial that had to set optional values in the element.
   */
  static ProbeAnswer inCrowd(ProbeAnswer answer) {
    return answer.kind() != Kind.REPLACE
        ? answer
        : new ProbeAnswer(
            Kind.DEPENDS_ON_VALUE,
            "A change replaces when the set's element that holds it has optional values, and it could not be tried without them.");
  }

  /** Withdraws each {@code update} that holds only while some other field of its set is unset. */
  static void qualify(Map<ProbedField, ProbeAnswer> answers) {
    Map<ProbedField, List<ProbedField>> bySet =
        answers.keySet().stream()
            .filter(field -> field.enclosingSet() != null)
            .collect(Collectors.groupingBy(field -> Objects.requireNonNull(field.enclosingSet())));
    bySet.values().forEach(fields -> qualify(fields, answers));
  }

  private static void qualify(List<ProbedField> fields, Map<ProbedField, ProbeAnswer> answers) {
    List<ProbedField> replacing =
        fields.stream()
            .filter(field -> ProbeAnswer.REPLACE.equals(answers.get(field)))
            .sorted(Comparator.comparing(ProbedField::path))
            .toList();
    if (replacing.isEmpty()) {
      return;
    }
    ProbeAnswer depends =
        new ProbeAnswer(
            Kind.DEPENDS_ON_VALUE,
            "A change may replace when "
                + replacing.get(0).path()
                + " has a value in the same element of the set.");
    for (ProbedField field : fields) {
      // An update beside a replacing value shows that the set's hash leaves this field out.
      if (ProbeAnswer.UPDATE.equals(answers.get(field))
          && replacing.stream().noneMatch(other -> isAlwaysBeside(other, field))) {
        answers.put(field, depends);
      }
    }
  }

  private static boolean isAlwaysBeside(ProbedField other, ProbedField field) {
    ProbedField parent = other.parent();
    return other.attribute().required() && parent != null && field.isWithin(parent);
  }
}
