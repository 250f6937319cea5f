package dev.overbridge.relay;

import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Location;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.table.Table;
import dev.overbridge.table.TableRules;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One table's rows for each package that a run meets. A row is bad if it is meant for some of them
 * and fits none: the old version of a provider need not have every resource of the new.
 */
final class PackageRows {
  /**
   * The table against one package.
   *
   * @param rows less those that have any miss, as half an identity is worse than none
   * @param misses by the name of the row
   * @param conflicts between rows that each fit
   */
  private record Fit(
      Set<String> prefixes,
      Set<String> meant,
      ResolvedTable rows,
      Map<String, List<Finding>> misses,
      List<Finding> conflicts) {}

  private final Table table;
  private final Map<String, Location> names;
  private final PackageSource source;
  private final Map<PluginPackage, Fit> fits = new LinkedHashMap<>();

  PackageRows(Table table, PackageSource source) {
    this.table = table;
    this.names = table.rowNames();
    this.source = source;
  }

  boolean isEmpty() {
    return names.isEmpty();
  }

  /** Returns whether a row may be for a resource whose plugin cannot be asked. */
  synchronized boolean mayHaveRow(String token) {
    return names.keySet().stream()
        .filter(name -> !isTaken(name) || RowNames.isForAnyProvider(name) || isOf(name, token))
        .anyMatch(name -> RowNames.mayName(name, token));
  }

  private boolean isTaken(String name) {
    return fits.values().stream().anyMatch(fit -> fit.meant().contains(name));
  }

  private boolean isOf(String name, String token) {
    return fits.values().stream()
        .anyMatch(
            fit -> fit.meant().contains(name) && fit.prefixes().contains(RowNames.prefix(token)));
  }

  /** Returns a package's rows, or throws if the table is bad. */
  synchronized ResolvedTable of(PluginPackage plugin) {
    vet(List.of(plugin));
    Fit fit = fits.get(plugin);
    return fit == null ? ResolvedTable.EMPTY : fit.rows();
  }

  /** Resolves the table against packages that are used together, or throws if it is bad. */
  synchronized void vet(Collection<PluginPackage> plugins) {
    if (isEmpty()) {
      return;
    }
    for (PluginPackage plugin : plugins) {
      fits.computeIfAbsent(plugin, this::fit);
    }
    if (faults().isEmpty()) {
      return;
    }
    for (PluginPackage plugin : plugins) {
      if (source.forget(plugin)) {
        fits.put(plugin, fit(plugin));
      }
    }
    List<Finding> faults = faults();
    if (!faults.isEmpty()) {
      throw new BadInputException(faults);
    }
  }

  private Fit fit(PluginPackage plugin) {
    Set<String> prefixes = source.prefixes(plugin);
    Set<String> meant = new HashSet<>(names.keySet());
    meant.removeIf(name -> !RowNames.isFor(name, prefixes));
    Map<String, List<Finding>> misses = new HashMap<>();
    List<Finding> conflicts = new ArrayList<>();
    if (meant.isEmpty()) {
      return new Fit(prefixes, meant, ResolvedTable.EMPTY, misses, conflicts);
    }
    TerraformNames schema = source.names(plugin);
    ResolvedTable rows = table.only(meant).resolveWhatFits(schema, conflicts);
    if (!conflicts.isEmpty()) {
      for (String name : meant) {
        List<Finding> own = new ArrayList<>();
        table.only(Set.of(name)).resolveWhatFits(schema, own);
        // What a row lacks alone, another may give it.
        own.retainAll(conflicts);
        if (!own.isEmpty()) {
          misses.put(name, own);
        }
      }
      Set<String> fitting = new HashSet<>(meant);
      fitting.removeAll(misses.keySet());
      conflicts.clear();
      rows = table.only(fitting).resolveWhatFits(schema, conflicts);
      // What such a row took away must not come back: it would delete first, or skip a delete.
      for (String name : misses.keySet()) {
        rows = table.overrulesGlobs(name) ? rows.without(schema.withLegacyCopies(name)) : rows;
      }
    }
    return new Fit(prefixes, meant, rows, misses, conflicts);
  }

  private List<Finding> faults() {
    Set<Finding> faults = new LinkedHashSet<>();
    for (String name : names.keySet()) {
      // Such a row may be for a provider that is yet to come.
      if (!RowNames.isForAnyProvider(name) && !fitsAny(name)) {
        fits.values().forEach(fit -> faults.addAll(fit.misses().getOrDefault(name, List.of())));
        faults.addAll(isTaken(name) ? List.of() : misspelling(name));
      }
    }
    fits.values().forEach(fit -> faults.addAll(fit.conflicts()));
    return List.copyOf(faults);
  }

  private boolean fitsAny(String name) {
    return fits.values().stream()
        .anyMatch(fit -> fit.meant().contains(name) && !fit.misses().containsKey(name));
  }

  /** Finds a row that would fit a provider in use, but for a slip in that provider's name. */
  private List<Finding> misspelling(String name) {
    String written = RowNames.prefix(name);
    for (Map.Entry<PluginPackage, Fit> entry : fits.entrySet()) {
      for (String prefix : entry.getValue().prefixes()) {
        String meant = prefix + name.substring(written.length());
        if (isSlip(written, prefix) && !source.names(entry.getKey()).named(meant).isEmpty()) {
          return List.of(
              TableRules.UNKNOWN_RESOURCE
                  .finding("No provider is called " + written + ". Did you mean " + meant + "?")
                  .at(names.getOrDefault(name, Location.NONE)));
        }
      }
    }
    return List.of();
  }

  /** One letter is wrong, or two are swapped. Further apart are names such as github and gitlab. */
  private static boolean isSlip(String written, String name) {
    int shorter = Math.min(written.length(), name.length());
    int head = 0;
    while (head < shorter && written.charAt(head) == name.charAt(head)) {
      head++;
    }
    int tail = 0;
    while (head + tail < shorter
        && written.charAt(written.length() - 1 - tail) == name.charAt(name.length() - 1 - tail)) {
      tail++;
    }
    String one = written.substring(head, written.length() - tail);
    String other = name.substring(head, name.length() - tail);
    return Math.max(one.length(), other.length()) == 1
        || (one.length() == 2 && other.equals("" + one.charAt(1) + one.charAt(0)));
  }

  /** Returns, once a run is over, the warnings about rows that did not hold. */
  synchronized List<Finding> warnings() {
    List<Finding> warnings = new ArrayList<>();
    fits.values().forEach(fit -> warnings.addAll(fit.rows().findings()));
    for (Map.Entry<String, Location> row : names.entrySet()) {
      String name = row.getKey();
      if (!fits.isEmpty() && !fitsAny(name)) {
        String problem = name + " fits none of the providers that were used, so it did nothing.";
        warnings.add(RunRules.UNUSED.finding(problem).at(row.getValue()));
      } else if (!RowNames.isForAnyProvider(name)) {
        fits.forEach(
            (plugin, fit) -> {
              for (Finding miss : fit.misses().getOrDefault(name, List.of())) {
                if (!miss.rule().equals(TableRules.UNKNOWN_RESOURCE)) {
                  String problem = name + " did not hold for " + plugin + ". " + miss.message();
                  warnings.add(RunRules.UNUSED.finding(problem).at(miss.location()));
                }
              }
            });
      }
    }
    warnings.removeIf(finding -> !finding.level().isAtLeast(Level.WARNING));
    return warnings;
  }
}
