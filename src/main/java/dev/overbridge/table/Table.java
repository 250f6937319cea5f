package dev.overbridge.table;

import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import dev.overbridge.text.Glob;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A table as written. Its faults are held back until it is resolved, so that one run reports those
 * of form and those of names together.
 */
public final class Table {
  public static final Table EMPTY = new Table(List.of(), Policy.NONE, List.of(), List.of());

  private static final int MAX_BYTES = 16 << 20;

  private final List<WrittenRow> rows;
  private final Policy policy;
  private final List<Finding> faults;
  private final List<Finding> warnings;

  Table(List<WrittenRow> rows, Policy policy, List<Finding> faults, List<Finding> warnings) {
    this.rows = rows;
    this.policy = policy;
    this.faults = faults;
    this.warnings = warnings;
  }

  /**
   * Reads YAML or JSON.
   *
   * @param ruleIds all that {@code rules} and {@code accept} may name; asked only if they name one
   */
  public static Table read(Content content, Supplier<Collection<String>> ruleIds) {
    if (content.bytes().length > MAX_BYTES) {
      throw new BadInputException(
          Location.of(content.name()), "The table is over the limit of 16 MiB.");
    }
    return new TableReader(content.name(), ruleIds).read(YamlNodes.read(content));
  }

  /** Returns several tables as one, or throws if any is malformed. */
  public static Table joined(List<Table> tables) {
    List<WrittenRow> rows = new ArrayList<>();
    List<Finding> faults = new ArrayList<>();
    List<Finding> warnings = new ArrayList<>();
    Policy policy = Policy.NONE;
    for (Table table : tables) {
      rows.addAll(table.rows);
      faults.addAll(table.faults);
      warnings.addAll(table.warnings);
      policy = policy.and(table.policy);
    }
    throwIfAny(faults);
    return new Table(rows, policy, faults, warnings);
  }

  /** Returns its rows in order, or throws if the table is malformed. */
  public List<WrittenRow> rows() {
    requireWellFormed();
    return List.copyOf(rows);
  }

  /** Returns the name of each row, as written, and where it first stands. */
  public Map<String, Location> rowNames() {
    Map<String, Location> names = new LinkedHashMap<>();
    for (WrittenRow row : rows) {
      names.putIfAbsent(row.name(), row.location());
    }
    return names;
  }

  /** Returns whether any row has {@code holdsData: true}. */
  public boolean saysSomethingHoldsData() {
    return rows.stream()
        .anyMatch(row -> Boolean.TRUE.equals(new Row(row.directives()).holdsData()));
  }

  /** Returns the table with what {@code --allow} says added to its {@code accept} entries. */
  public Table allowing(List<String> urns) {
    List<Acceptance> allowed = urns.stream().map(DataRule::allowing).toList();
    return new Table(
        rows,
        policy.and(new Policy(RuleLevels.NONE, allowed, List.of(), List.of())),
        faults,
        warnings);
  }

  /** Returns every {@code accept} entry that could be read, in force or not. */
  public List<Acceptance> allAcceptances() {
    return Stream.concat(policy.acceptances().stream(), policy.once().stream()).toList();
  }

  /** Returns the table for a comparison with a release whose table had these entries. */
  public Table since(List<Acceptance> earlier) {
    return new Table(rows, policy.since(earlier), faults, warnings);
  }

  /** Returns whether a row for one resource overrules a glob's deleteBeforeReplace or identity. */
  boolean overrulesGlobs(String name) {
    for (WrittenRow written : rows) {
      Row row = new Row(written.directives());
      if (written.name().equals(name)
          && !Glob.isPattern(name)
          && (row.identity() != null || row.refuses(RowKey.DELETE_BEFORE_REPLACE))) {
        return true;
      }
    }
    return false;
  }

  /** Matches every row to resources and paths, or throws with all of the table's faults. */
  public ResolvedTable resolve(TerraformNames names) {
    List<Finding> all = new ArrayList<>(faults);
    ResolvedTable resolved = new TableResolver(names, all, warnings).resolve(rows);
    throwIfAny(all);
    return resolved;
  }

  /** Resolves what fits of some rows, and adds a finding to {@code misses} for what does not. */
  ResolvedTable resolve(Set<String> rowNames, TerraformNames names, List<Finding> misses) {
    return new TableResolver(names, misses, warnings)
        .resolve(rows.stream().filter(row -> rowNames.contains(row.name())).toList());
  }

  /** Returns as much of a type's row as holds with no schema, given the inputs that it has. */
  public Row withoutSchema(String token, Set<String> inputs) {
    return SchemalessRow.of(rows, token, inputs);
  }

  /** Returns the same for a dynamic provider's type. Only a row that names its package counts. */
  public Row ofDynamic(String token, Set<String> inputs) {
    String own = new ResourceName(token).provider();
    List<WrittenRow> named =
        rows.stream().filter(row -> new ResourceName(row.name()).provider().equals(own)).toList();
    return SchemalessRow.of(named, token, inputs);
  }

  /** Returns {@code rules} and {@code accept}, or throws if the table is malformed. */
  public Policy policy() {
    requireWellFormed();
    return policy;
  }

  void requireWellFormed() {
    throwIfAny(faults);
  }

  private static void throwIfAny(List<Finding> faults) {
    if (!faults.isEmpty()) {
      // A fault in an anchor is met once for each alias.
      List<Finding> sorted = new ArrayList<>(new LinkedHashSet<>(faults));
      sorted.sort(
          Comparator.comparingInt((Finding fault) -> fault.location().line())
              .thenComparingInt(fault -> fault.location().column()));
      throw new BadInputException(sorted);
    }
  }
}
