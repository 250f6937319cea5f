package dev.overbridge.table;

import dev.overbridge.finding.Finding;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** A table's rows, matched to the resources and paths of one schema. */
public final class ResolvedTable {
  public static final ResolvedTable EMPTY = new ResolvedTable(Map.of(), List.of());

  private final Map<String, Row> rows;
  private final SortedMap<String, Row> holding = new TreeMap<>();
  private final List<Finding> findings;

  ResolvedTable(Map<String, Row> rows, List<Finding> findings) {
    this.rows = rows;
    this.findings = findings;
    for (Map.Entry<String, Row> row : rows.entrySet()) {
      if (!row.getValue().isEmpty()) {
        holding.put(row.getKey(), row.getValue());
      }
    }
  }

  /** Returns the row of every resource for which something holds, by token. */
  public SortedMap<String, Row> all() {
    return Collections.unmodifiableSortedMap(holding);
  }

  public Row of(String token) {
    return rows.getOrDefault(token, Row.NONE);
  }

  /** Returns these rows added to those that are compiled into a plugin, as under run. */
  public ResolvedTable onTopOf(ResolvedTable compiled) {
    Map<String, Row> both = new HashMap<>(compiled.rows);
    for (Map.Entry<String, Row> row : rows.entrySet()) {
      List<Directive> directives = new ArrayList<>(row.getValue().directives());
      directives.addAll(compiled.of(row.getKey()).directives());
      both.put(row.getKey(), new Row(directives));
    }
    return new ResolvedTable(both, findings);
  }

  /** Returns these rows, with what other rows say under {@code holdsData} in place of their own. */
  ResolvedTable withHoldsDataOf(ResolvedTable other) {
    Map<String, Row> amended = new HashMap<>(rows);
    other.rows.forEach(
        (token, row) -> {
          List<Directive> directives = new ArrayList<>(of(token).directives());
          directives.removeIf(directive -> directive.key() == RowKey.HOLDS_DATA);
          directives.addAll(row.of(RowKey.HOLDS_DATA));
          amended.put(token, new Row(directives));
        });
    return new ResolvedTable(amended, findings);
  }

  ResolvedTable without(Set<String> tokens) {
    Map<String, Row> rest = new HashMap<>(rows);
    rest.keySet().removeAll(tokens);
    return new ResolvedTable(rest, findings);
  }

  /** Returns the warnings about rows that are valid. */
  public List<Finding> findings() {
    return findings;
  }
}
