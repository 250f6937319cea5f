package dev.overbridge.table;

import dev.overbridge.finding.Finding;
import java.util.List;

/**
 * What a table says of findings. {@link Waivers} applies it.
 *
 * @param ignored a warning for each level that cannot be set
 */
public record Policy(RuleLevels levels, List<Acceptance> acceptances, List<Finding> ignored) {
  static final Policy NONE = new Policy(RuleLevels.NONE, List.of(), List.of());
}
