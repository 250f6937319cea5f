package dev.overbridge.terraform.probe;

import dev.overbridge.terraform.probe.Answer.Kind;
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

  /** Withdraws a {@code replace} that was only seen with optional values set in the element. */
  static Answer inCrowd(Answer answer) {
    return answer.kind() != Kind.REPLACE
        ? answer
        : new Answer(
            Kind.DEPENDS_ON_VALUE,
            "Replaces when its set element has optional values, and cannot be tried without.");
  }

  /** Withdraws each {@code update} that holds only while some other field of its set is unset. */
  static void qualify(Map<Field, Answer> answers) {
    Map<Field, List<Field>> bySet =
        answers.keySet().stream()
            .filter(field -> field.enclosingSet() != null)
            .collect(Collectors.groupingBy(field -> Objects.requireNonNull(field.enclosingSet())));
    bySet.values().forEach(fields -> qualify(fields, answers));
  }

  private static void qualify(List<Field> fields, Map<Field, Answer> answers) {
    List<Field> replacing =
        fields.stream()
            .filter(field -> Answer.REPLACE.equals(answers.get(field)))
            .sorted(Comparator.comparing(Field::path))
            .toList();
    if (replacing.isEmpty()) {
      return;
    }
    Answer depends =
        new Answer(
            Kind.DEPENDS_ON_VALUE,
            "May replace when " + replacing.get(0).path() + " is set in the same set element.");
    for (Field field : fields) {
      // An update beside a replacing value shows that the set's hash leaves this field out.
      if (Answer.UPDATE.equals(answers.get(field))
          && replacing.stream().noneMatch(other -> isAlwaysBeside(other, field))) {
        answers.put(field, depends);
      }
    }
  }

  private static boolean isAlwaysBeside(Field other, Field field) {
    Field parent = other.parent();
    return other.attribute().required() && parent != null && field.isWithin(parent);
  }
}
