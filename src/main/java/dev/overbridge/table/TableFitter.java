package dev.overbridge.table;

import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Location;
import dev.overbridge.finding.Rule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Fits one table to several providers, or to several versions of one. An old version need not have
 * all that a row names, so a row is at fault only if it fits none of those that it is meant for.
 */
public final class TableFitter {
  /** One version of a provider. Its {@code toString} is what messages call it. */
  public interface Provider {
    /** See {@link ResourceName#providerWords}. */
    Set<String> words();

    /** Returns its schema, which may be slow to get. It is asked for only if a row needs it. */
    TerraformNames names();
  }

  /**
   * The table against one provider.
   *
   * @param meant the names of the rows that are meant for it
   * @param rows those that fit whole, as half an identity would be worse than none. Of any other
   *     row only {@code holdsData} is kept, which has no path and guards against a loss.
   * @param partialRows every key and path that fits, for a command that enforces nothing
   * @param misses all that does not fit
   */
  public record Fit(
      Set<String> meant, ResolvedTable rows, ResolvedTable partialRows, List<Finding> misses) {}

  /**
   * @param missesByRow why each row that was left out does not fit
   * @param conflicts between rows that each fit
   */
  private record Outcome(
      Fit fit, Map<String, List<Finding>> missesByRow, List<Finding> conflicts) {}

  private record Loaded(TerraformNames names) implements Provider {
    @Override
    public Set<String> words() {
      return ResourceName.providerWords(names);
    }

    @Override
    public String toString() {
      return names.schema().document().name();
    }

    // A record's own equals and hashCode are slow to link, and every diff needs these.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Loaded that && names.equals(that.names);
    }

    @Override
    public int hashCode() {
      return names.hashCode();
    }
  }

  private final Table table;
  private final boolean shared;
  private final Map<String, Location> rowNames;
  private final Set<String> schemaless = new HashSet<>();
  private final Map<Provider, Outcome> outcomes = new LinkedHashMap<>();

  /** {@code shared} says whether the table may also have rows for other providers. */
  public TableFitter(Table table, boolean shared) {
    this.table = table;
    this.shared = shared;
    this.rowNames = table.rowNames();
  }

  public Fit fit(TerraformNames names) {
    return fit(new Loaded(names));
  }

  /** Fits the table to one more provider, or afresh to one that it has met. */
  public Fit fit(Provider provider) {
    Set<String> meant = new HashSet<>(rowNames.keySet());
    if (shared && !meant.isEmpty()) {
      Set<String> words = provider.words();
      meant.removeIf(name -> !new ResourceName(name).isFor(words));
    }
    table.requireWellFormed();
    Outcome outcome =
        meant.isEmpty()
            ? new Outcome(
                new Fit(meant, ResolvedTable.EMPTY, ResolvedTable.EMPTY, List.of()),
                Map.of(),
                List.of())
            : resolve(meant, provider.names());
    outcomes.put(provider, outcome);
    return outcome.fit();
  }

  /** Notes a package that has no schema, so that its rows do not count as left out. */
  public void takeAsWritten(String packageName) {
    schemaless.add(packageName);
  }

  private Outcome resolve(Set<String> meant, TerraformNames schema) {
    List<Finding> misses = new ArrayList<>();
    ResolvedTable partial = table.resolve(meant, schema, misses);
    if (misses.isEmpty()) {
      return new Outcome(new Fit(meant, partial, partial, misses), Map.of(), List.of());
    }
    Map<String, List<Finding>> missesByRow = new HashMap<>();
    for (String name : meant) {
      List<Finding> own = new ArrayList<>();
      table.resolve(Set.of(name), schema, own);
      // A row may fail alone and yet fit with the others: {when: clash} can take its identity from
      // a row with a glob.
      own.retainAll(misses);
      if (!own.isEmpty()) {
        missesByRow.put(name, own);
      }
    }
    Set<String> fitting = new HashSet<>(meant);
    fitting.removeAll(missesByRow.keySet());
    List<Finding> conflicts = new ArrayList<>();
    ResolvedTable rows = table.resolve(fitting, schema, conflicts);
    for (String name : missesByRow.keySet()) {
      // This row made an exception to a glob. With the row left out, the glob would apply and
      // delete first or skip a delete, so leave that out for this resource too.
      if (table.overrulesGlobs(name)) {
        rows = rows.without(schema.withLegacyCopies(name));
      }
    }
    rows = rows.withHoldsDataOf(partial);
    return new Outcome(new Fit(meant, rows, partial, misses), missesByRow, conflicts);
  }

  /** Returns what is wrong with the table, going by the providers so far. */
  public List<Finding> faults() {
    Set<Finding> faults = new LinkedHashSet<>();
    rowNames.keySet().forEach(name -> faults.addAll(faultsOf(name)));
    outcomes.values().forEach(outcome -> faults.addAll(outcome.conflicts()));
    return List.copyOf(faults);
  }

  public void throwFaults() {
    List<Finding> faults = faults();
    if (!faults.isEmpty()) {
      throw new BadInputException(faults);
    }
  }

  private List<Finding> faultsOf(String name) {
    // A row for any provider may fit one that is yet to come.
    if (new ResourceName(name).isForAnyProvider() || fitsAny(name)) {
      return List.of();
    }
    List<Finding> faults = new ArrayList<>();
    for (Outcome outcome : outcomes.values()) {
      faults.addAll(outcome.missesByRow().getOrDefault(name, List.of()));
    }
    return faults.isEmpty() ? misspeltProvider(new ResourceName(name)) : faults;
  }

  private boolean fitsAny(String name) {
    return isMeantFor(name, outcome -> !outcome.missesByRow().containsKey(name));
  }

  private boolean isMeantFor(String name, Predicate<Outcome> which) {
    return outcomes.values().stream()
        .anyMatch(outcome -> outcome.fit().meant().contains(name) && which.test(outcome));
  }

  private List<Finding> misspeltProvider(ResourceName name) {
    for (Provider provider : outcomes.keySet()) {
      for (String word : provider.words()) {
        ResourceName meant = name.correctedTo(word);
        if (!meant.equals(name) && !provider.names().named(meant.text()).isEmpty()) {
          return List.of(
              TableRules.UNKNOWN_RESOURCE
                  .finding(
                      "No provider is called " + name.provider() + ". Did you mean " + meant + "?")
                  .at(rowNames.getOrDefault(name.text(), Location.NONE)));
        }
      }
    }
    return List.of();
  }

  /** Returns a warning of a rule for each row that is not at fault, and yet was left out. */
  public List<Finding> leftOut(Rule rule) {
    List<Finding> findings = new ArrayList<>();
    for (Map.Entry<String, Location> row : rowNames.entrySet()) {
      String name = row.getKey();
      if (schemaless.contains(new ResourceName(name).provider())) {
        findings.addAll(needingASchema(name, rule));
      } else if (fitsAny(name)) {
        findings.addAll(missedVersions(name, rule));
      } else if (!outcomes.isEmpty() && faultsOf(name).isEmpty()) {
        String problem = name + " fits none of the providers in use, so it has no effect.";
        findings.add(rule.finding(problem).at(row.getValue()));
      }
    }
    findings.replaceAll(finding -> finding.withLevel(Level.WARNING));
    return findings;
  }

  private List<Finding> needingASchema(String name, Rule rule) {
    return table.rows().stream()
        .filter(row -> row.name().equals(name))
        .flatMap(row -> row.directives().stream())
        .filter(SchemalessRow::needsSchema)
        .map(
            directive ->
                rule.finding(
                        "%s has no schema, so this %s does not hold."
                            .formatted(name, directive.key().key()))
                    .at(directive.origin().location()))
        .toList();
  }

  private List<Finding> missedVersions(String name, Rule rule) {
    List<Finding> findings = new ArrayList<>();
    outcomes.forEach(
        (provider, outcome) -> {
          for (Finding miss : outcome.missesByRow().getOrDefault(name, List.of())) {
            if (!new ResourceName(name).isForAnyProvider()
                && !miss.rule().equals(TableRules.UNKNOWN_RESOURCE)) {
              String problem = name + " is left out for " + provider + ". " + miss.message();
              findings.add(rule.finding(problem).at(miss.location()));
            }
          }
        });
    return findings;
  }
}
