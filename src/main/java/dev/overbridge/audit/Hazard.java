package dev.overbridge.audit;

import dev.overbridge.behaviour.Basis;
import dev.overbridge.behaviour.Trigger;
import dev.overbridge.identity.Claim;
import dev.overbridge.identity.Identity;
import dev.overbridge.property.PropertyPath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One way in which a replacement that creates first collides with the old object. Either both have
 * the same identity, such as a secret's name, or both claim what only one can hold, such as a port.
 * Exactly one of {@code identity} and {@code claim} is given.
 *
 * @param keys the inputs that the two agree on
 * @param triggers the paths that replace it meanwhile; never empty
 * @param autoName a key that the bridge makes up afresh unless the program sets it
 * @param basis what the identity or the claim rests on
 */
record Hazard(
    @Nullable Identity identity,
    @Nullable Claim claim,
    List<PropertyPath> keys,
    List<Trigger> triggers,
    @Nullable String autoName,
    boolean confident,
    Basis basis) {

  boolean isDeclared() {
    return basis != Basis.INFERENCE;
  }

  /**
   * When a program sets an auto-named input itself, the bridge deletes first, but only for
   * upstream's replacements. One that a row adds still creates first, which is worth a warning even
   * if the identity is a guess.
   */
  boolean bypassesTheBridge() {
    return autoName != null && triggers.stream().anyMatch(t -> t.cause() == Trigger.Cause.ROW);
  }

  boolean isWorthAWarning() {
    return confident || bypassesTheBridge();
  }

  /** Returns triggers' paths, less those that lie under an earlier one. */
  static List<String> outermost(List<Trigger> triggers) {
    List<String> paths = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (Trigger trigger : triggers) {
      String path = trigger.path().toString();
      if (!liesUnder(path, seen) && seen.add(path)) {
        paths.add(path);
      }
    }
    return paths;
  }

  private static boolean liesUnder(String path, Set<String> others) {
    for (int i = 1; i < path.length(); i++) {
      if (".[".indexOf(path.charAt(i)) >= 0 && others.contains(path.substring(0, i))) {
        return true;
      }
    }
    return false;
  }
}
