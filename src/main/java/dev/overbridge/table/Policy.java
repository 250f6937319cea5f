package dev.overbridge.table;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a table says of findings. {@link Waivers} applies it.
 *
 * @param once the entries that hold only for the change that adds them, once {@link #since} has
 *     been called
 * @param ignored a warning for each level that cannot be set
 */
public record Policy(
    RuleLevels levels, List<Acceptance> acceptances, List<Acceptance> once, List<Finding> ignored) {
  static final Policy NONE = new Policy(RuleLevels.NONE, List.of(), List.of(), List.of());

  /** Returns the policy for a comparison with a release whose table had some entries already. */
  Policy since(List<Acceptance> earlier) {
    List<Acceptance> inForce = new ArrayList<>();
    List<Finding> remarks = new ArrayList<>(ignored);
    for (Acceptance entry : acceptances) {
      inForce.add(earlier.stream().anyMatch(entry::saysTheSameAs) ? entry.thatMayBeIdle() : entry);
    }
    for (Acceptance entry : once) {
      if (earlier.stream().noneMatch(entry::saysTheSameAs)) {
        inForce.add(entry.thatMayBeIdle());
      } else {
        remarks.add(
            TableRules.UNUSED_ACCEPT
                .finding(
                    "This entry was for an earlier change, and waives nothing now. It can be deleted.")
                .withLevel(Level.NOTE)
                .at(entry.location()));
      }
    }
    return new Policy(levels, inForce, List.of(), remarks);
  }

  /** Returns both policies. Where both set a rule's level, the later wins. */
  Policy and(Policy later) {
    Map<String, Level> set = new HashMap<>(levels.levels());
    set.putAll(later.levels.levels());
    Set<String> off = new HashSet<>(levels.off());
    off.removeAll(later.levels.levels().keySet());
    off.addAll(later.levels.off());
    return new Policy(
        new RuleLevels(set, off),
        Stream.concat(acceptances.stream(), later.acceptances.stream()).toList(),
        Stream.concat(once.stream(), later.once.stream()).toList(),
        Stream.concat(ignored.stream(), later.ignored.stream()).toList());
  }
}
