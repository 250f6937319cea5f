package dev.overbridge.trial;

import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** One step of a history, under a protection and under plain Pulumi. */
record Comparison(int index, Outcome guarded, Outcome plain) {
  Verdict verdict() {
    return Verdict.of(guarded, plain);
  }

  /** Returns the objects that a delete harmed under plain Pulumi. */
  Set<RemoteObject> atRisk() {
    return plain.ending().status() == 0 ? plain.harmedObjects() : Set.of();
  }

  /**
   * Returns those of them that the guard neither saved nor mended. A mend does not restore data.
   */
  Set<RemoteObject> unmended() {
    return guarded.harms().stream()
        .filter(harm -> harm.sort() != Harm.Sort.DATA_LOST)
        .map(Harm::object)
        .filter(atRisk()::contains)
        .collect(Collectors.toSet());
  }

  /** Returns one line, which names the harm and the findings. */
  String summary() {
    return "step %d %s %s: %s %s %s%s"
        .formatted(
            index,
            guarded.step().edits(),
            verdict(),
            guarded.harms(),
            guarded.withoutDelete(),
            new TreeSet<>(guarded.ending().findings()),
            Boolean.FALSE.equals(guarded.wayBack()) ? ", and up --refresh is no way back" : "");
  }
}
