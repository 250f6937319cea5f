package dev.overbridge.table;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a table sets under {@code rules}, by rule id.
 *
 * @param off the rules whose findings are dropped
 */
public record RuleLevels(Map<String, Level> levels, Set<String> off) {
  static final RuleLevels NONE = new RuleLevels(Map.of(), Set.of());

  /** Each of these means that the table does not hold, so the table has no say in them. */
  static final Set<String> FIXED =
      Set.of(
          BadInputException.RULE.id(),
          TableRules.INVALID.id(),
          TableRules.UNKNOWN_RESOURCE.id(),
          TableRules.UNKNOWN_PATH.id(),
          "out-of-date");

  /** Returns the level of a rule's findings, or {@code found} if the table sets none. */
  public Level of(Rule rule, Level found) {
    return levels.getOrDefault(rule.id(), found);
  }

  boolean isOff(Finding finding) {
    return off.contains(finding.rule().id());
  }

  /** Returns the findings at the table's levels, less those that are off. */
  public List<Finding> applyTo(List<Finding> findings) {
    List<Finding> set = new ArrayList<>();
    for (Finding finding : findings) {
      if (!isOff(finding)) {
        Level level = of(finding.rule(), finding.level());
        set.add(level == finding.level() ? finding : finding.withLevel(level));
      }
    }
    return set;
  }
}
