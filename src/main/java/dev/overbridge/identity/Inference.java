package dev.overbridge.identity;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Weighs the evidence. */
final class Inference {
  private Inference() {}

  static @Nullable Identity of(Subject subject) {
    List<String> keys =
        subject.inputs().stream()
            .filter(name -> name.matches("(?i).*(name|id|repository)"))
            .toList();
    Outcome outcome =
        subject.token().matches(".*(Secret|Collaborator|Grant|Membership)")
            ? Outcome.LOSS
            : Outcome.DUPLICATE;
    return keys.isEmpty()
        ? null
        : new Identity(keys, List.of(), outcome, false, "the names of its inputs");
  }
}
