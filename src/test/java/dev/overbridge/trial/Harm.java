package dev.overbridge.trial;

import com.google.common.collect.Sets;
import java.util.Optional;
import java.util.Set;

/** A way in which an object is not as the program declares it. */
record Harm(RemoteObject object, Sort sort, String detail) {
  enum Sort {
    MISSING,
    DAMAGED,
    LEFT_IN_FORCE,
    DATA_LOST
  }

  static Optional<Harm> between(RemoteObject object, Set<String> wanted, Set<String> found) {
    if (wanted.equals(found)) {
      return Optional.empty();
    }
    Sort sort =
        found.isEmpty()
            ? Sort.MISSING
            : found.containsAll(wanted) ? Sort.LEFT_IN_FORCE : Sort.DAMAGED;
    String detail =
        "lacks " + Sets.difference(wanted, found) + ", and has " + Sets.difference(found, wanted);
    return Optional.of(new Harm(object, sort, detail));
  }

  @Override
  public String toString() {
    return object + " " + sort + ": " + detail;
  }
}
