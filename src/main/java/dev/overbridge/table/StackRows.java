package dev.overbridge.table;

import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Location;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One table, fitted to each of a stack's providers. What is wrong shows only after the last. */
public final class StackRows {
  private final Table table;
  private final Map<Location, List<Finding>> misses = new LinkedHashMap<>();
  private final Set<Location> fitted = new HashSet<>();
  private int providers;

  public StackRows(Table table) {
    this.table = table;
  }

  /** Returns the rows that fit a provider, on top of those that are compiled into its plugin. */
  public ResolvedTable resolve(TerraformNames names, ResolvedTable compiled) {
    List<Finding> missed = new ArrayList<>();
    ResolvedTable own = table.resolveWhatFits(names, missed);
    providers++;
    for (Finding miss : missed) {
      misses.computeIfAbsent(miss.location(), absent -> new ArrayList<>()).add(miss);
    }
    for (String token : names.schema().resources().keySet()) {
      own.of(token).directives().forEach(directive -> fitted.add(directive.location()));
    }
    return own.onTopOf(compiled);
  }

  /**
   * Returns a warning for each row that names no provider's resource, as it may be meant for
   * another stack, and throws for a path that fits none.
   */
  public List<Finding> strays() {
    List<Finding> warnings = new ArrayList<>();
    List<Finding> faults = new ArrayList<>();
    misses.forEach(
        (place, found) -> {
          Finding miss = found.get(0);
          if (!miss.rule().equals(TableRules.UNKNOWN_RESOURCE)) {
            if (!miss.rule().equals(TableRules.UNKNOWN_PATH) || !fitted.contains(place)) {
              faults.add(miss);
            }
          } else if (found.size() >= providers) {
            Finding stray =
                providers == 1
                    ? miss
                    : miss.withMessage("This row names no resource of the stack's providers.");
            warnings.add(stray.withLevel(Level.WARNING));
          }
        });
    if (!faults.isEmpty()) {
      throw new BadInputException(faults);
    }
    return warnings;
  }
}
