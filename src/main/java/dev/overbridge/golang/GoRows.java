package dev.overbridge.golang;

import dev.overbridge.property.PropertyPath;
import dev.overbridge.table.Directive;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;

/**
 * Writes the rows as the Go variable {@code overbridgeRows}. No two one-line fields are adjacent,
 * so gofmt has no columns to align.
 */
final class GoRows {
  private final StringBuilder out = new StringBuilder();

  private GoRows() {}

  static String render(ResolvedTable table) {
    GoRows rows = new GoRows();
    for (Map.Entry<String, Row> row : table.all().entrySet()) {
      rows.row(row.getKey(), row.getValue());
    }
    return "var overbridgeRows = map[string]*overbridgeRow{"
        + (rows.out.isEmpty() ? "" : "\n")
        + rows.out
        + "}\n";
  }

  private void row(String token, Row row) {
    Set<String> reasons = new TreeSet<>();
    for (Directive directive : row.directives()) {
      if (!directive.origin().reason().isBlank()) {
        reasons.add(GoText.comment("Reason", directive.origin().reason()));
      }
    }
    for (String reason : reasons) {
      line(1, reason);
    }
    line(1, GoText.quoted(token) + ": {");
    for (RowKey key : RowKey.values()) {
      field(key, row.of(key));
    }
    line(1, "},");
  }

  private void field(RowKey key, List<Directive> directives) {
    if (directives.isEmpty()) {
      return;
    }
    if (directives.get(0).path().steps().isEmpty()) {
      line(2, key.key() + ": true,");
      return;
    }
    line(2, key.key() + (key.form() == RowKey.Form.PATHS ? "" : "For") + ": []overbridgePath{");
    for (Directive directive : directives) {
      line(3, steps(directive.path()) + ",");
    }
    line(2, "},");
  }

  private static String steps(PropertyPath path) {
    StringJoiner steps = new StringJoiner(", ", "{", "}");
    for (int i = 0; i < path.steps().size(); i++) {
      PropertyPath.Step step = path.steps().get(i);
      String key = GoText.quoted(step.key());
      steps.add(
          switch (step.kind()) {
            case KEY -> path.isMapKey(i) ? "overbridgeKey(" + key + ")" : key;
            case EACH_ELEMENT -> "overbridgeEachElement";
            case EACH_KEY -> "overbridgeEachKey";
            case INDEX -> throw new IllegalArgumentException("a row has no positions: " + path);
          });
    }
    return steps.toString();
  }

  private void line(int depth, String text) {
    out.append("\t".repeat(depth)).append(text).append('\n');
  }
}
