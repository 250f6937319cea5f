package dev.overbridge.trial;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One run, and what the server showed after it.
 *
 * @param harms those that a delete may have caused
 * @param withoutDelete those that a create or an update caused, which the guard does not prevent
 * @param blindTypes the types of the harmed objects, if a refresh saw none of the harm
 * @param wayBack after a guard's error, whether {@code up --refresh} then gave the right result
 */
record Outcome(
    Step step,
    Ending ending,
    List<Harm> harms,
    List<Harm> withoutDelete,
    Set<String> blindTypes,
    @Nullable Boolean wayBack) {

  boolean isRight() {
    return ending.status() == 0 && harms.isEmpty() && withoutDelete.isEmpty();
  }

  Set<RemoteObject> harmedObjects() {
    return harms.stream().map(Harm::object).collect(Collectors.toSet());
  }
}
