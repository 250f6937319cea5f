package dev.overbridge.enforce;

import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * An answer to Diff.
 *
 * @param hasChanges whether it says that something changes, which it may do without naming a key
 * @param changed the top-level keys that change
 * @param detail the detailed diff, by path as the protocol spells it; the Plugin Framework gives
 *     none
 */
public record DiffAnswer(
    boolean hasChanges,
    List<String> changed,
    List<String> replaces,
    List<String> stables,
    Map<String, PropertyDiff> detail,
    boolean deleteBeforeReplace) {

  /** Returns an answer that names whatever changes, and says no more. */
  public static DiffAnswer of(
      Collection<String> changed, Collection<String> replaces, Map<String, PropertyDiff> detail) {
    boolean hasChanges = !changed.isEmpty() || !detail.isEmpty();
    return new DiffAnswer(
        hasChanges, List.copyOf(changed), List.copyOf(replaces), List.of(), detail, false);
  }

  boolean isReplacement() {
    return !replaces.isEmpty() || detail.values().stream().anyMatch(PropertyDiff::replaces);
  }

  DiffAnswer deletingFirst() {
    return new DiffAnswer(hasChanges, changed, replaces, stables, detail, true);
  }
}
