package dev.overbridge.golang;

import dev.overbridge.property.PropertyPath;
import dev.overbridge.table.Directive;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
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
  private static final String ON = ": true,";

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
    Map<String, List<Directive>> fields = fields(row);
    if (fields.isEmpty()) {
      return;
    }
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
    for (Map.Entry<String, List<Directive>> field : fields.entrySet()) {
      field(field.getKey(), field.getValue());
    }
    line(1, "},");
  }

  /** Returns the directives by their field of {@code overbridgeRow}. */
  private static Map<String, List<Directive>> fields(Row row) {
    Map<String, List<Directive>> fields = new LinkedHashMap<>();
    for (RowKey key : RowKey.values()) {
      for (Directive directive : key.actsInProvider() ? row.of(key) : List.<Directive>of()) {
        String name = fieldName(directive);
        List<Directive> directives = fields.getOrDefault(name, new ArrayList<>());
        directives.add(directive);
        fields.put(name, directives);
      }
    }
    return fields;
  }

  private static String fieldName(Directive directive) {
    // Go keeps the word default for itself.
    String key = directive.key() == RowKey.DEFAULT ? "defaults" : directive.key().key();
    return switch (directive.condition()) {
      case NEVER -> key + "False";
      case ALWAYS ->
          directive.key().form() == RowKey.Form.ORDER && !directive.paths().isEmpty()
              ? key + "For"
              : key;
      case ADDED -> "forceNewWhenAdded";
      case REMOVED -> "forceNewWhenRemoved";
      case CLASH -> key + "WhenClash";
      case IGNORE_CASE -> key + "IgnoreCase";
      case IGNORE_TRAILING_DOT -> key + "IgnoreTrailingDot";
      case JSON -> key + "JSON";
      case UNORDERED -> key + "Unordered";
      case DURATION -> key + "Duration";
    };
  }

  private void field(String name, List<Directive> directives) {
    Directive first = directives.get(0);
    RowKey.Form form = first.key().form();
    if (first.paths().isEmpty()) {
      if (out.indexOf(ON, out.length() - ON.length() - 1) >= 0) {
        out.append('\n');
      }
      line(2, name + (form == RowKey.Form.GROUP ? ": []overbridgePath{}," : ON));
      return;
    }
    if (form == RowKey.Form.VALUES) {
      line(2, name + ": []overbridgeDefault{");
      for (Directive directive : directives) {
        line(
            3,
            "{overbridgePath"
                + steps(directive.path())
                + ", "
                + literal(directive.givenValue())
                + "},");
      }
      line(2, "},");
      return;
    }
    line(2, name + (form == RowKey.Form.GROUPS ? ": [][]overbridgePath{" : ": []overbridgePath{"));
    for (Directive directive : directives) {
      List<String> paths = new ArrayList<>();
      for (PropertyPath path : directive.paths()) {
        paths.add(steps(path));
      }
      String all = String.join(", ", paths);
      line(3, (form == RowKey.Form.GROUPS ? "{" + all + "}" : all) + ",");
    }
    line(2, "},");
  }

  private static String literal(Object value) {
    if (value instanceof BigDecimal number) {
      return "float64(" + number.toPlainString() + ")";
    }
    return value instanceof String text ? GoText.quoted(text) : value.toString();
  }

  private static String steps(PropertyPath path) {
    StringJoiner steps = new StringJoiner(", ", "{", "}");
    for (int i = 0; i < path.steps().size(); i++) {
      PropertyPath.Step step = path.steps().get(i);
      String key = GoText.quoted(step.key());
      steps.add(
          switch (step.kind()) {
            case KEY -> path.isMapKey(i) ? "overbridgeKey(" + key + ")" : key;
            case EACH_ELEMENT ->
                step.isSelector()
                    ? "overbridgeWhere{" + key + ", " + GoText.quoted(step.value()) + "}"
                    : "overbridgeEachElement";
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
