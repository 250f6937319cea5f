package dev.overbridge.table;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a table says of findings. {@link Waivers} applies it.
 *
 * @param ignored a warning for each level that cannot be set
 */
public record Policy(RuleLevels levels, List<Acceptance> acceptances, List<Finding> ignored) {
  static final Policy NONE = new Policy(RuleLevels.NONE, List.of(), List.of());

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
        Stream.concat(ignored.stream(), later.ignored.stream()).toList());
  }
}
