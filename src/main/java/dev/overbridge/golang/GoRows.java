package dev.overbridge.golang;

import dev.overbridge.schema.Overrides;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.PropertyPath;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Shape;
import dev.overbridge.schema.TypeRef;
import dev.overbridge.table.Origin;
import dev.overbridge.table.ResolvedTable;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Writes the rows as the Go variable {@code overbridgeRows}. No two one-line fields are adjacent,
 * so gofmt has no columns to align.
 */
final class GoRows {
  private final PulumiSchema schema;
  private final ResolvedTable table;
  private final StringBuilder out = new StringBuilder();

  GoRows(PulumiSchema schema, ResolvedTable table) {
    this.schema = schema;
    this.table = table;
  }

  String render() {
    out.append("var overbridgeRows = map[string]*overbridgeRow{");
    if (!table.all().isEmpty()) {
      out.append('\n');
    }
    for (Map.Entry<String, Overrides> row : table.all().entrySet()) {
      row(row.getKey(), row.getValue());
    }
    return out.append("}\n").toString();
  }

  private void row(String token, Overrides row) {
    Set<String> reasons = new TreeSet<>();
    for (Origin origin : table.origins(token)) {
      if (!origin.reason().isBlank()) {
        reasons.add(GoText.comment("Reason", origin.reason()));
      }
    }
    for (String reason : reasons) {
      line(1, reason);
    }
    line(1, GoText.quoted(token) + ": {");
    if (row.deleteFirst()) {
      line(2, "deleteBeforeReplace: true,");
    }
    Shape inputs = schema.resource(token).inputs();
    paths("deleteBeforeReplaceFor", row.deleteFirstOn(), inputs);
    paths("forceNew", row.forceNew(), inputs);
    paths("replaceOnChanges", row.replaceOnChanges(), inputs);
    paths("ignoreWhenUnset", row.ignoreWhenUnset(), inputs);
    line(1, "},");
  }

  private void paths(String field, Set<PropertyPath> paths, Shape inputs) {
    if (paths.isEmpty()) {
      return;
    }
    line(2, field + ": []overbridgePath{");
    for (PropertyPath path : paths) {
      line(3, steps(path, inputs) + ",");
    }
    line(2, "},");
  }

  /** Follows the types, since a path alone does not tell a map's key from a block's field. */
  private String steps(PropertyPath path, Shape inputs) {
    StringJoiner steps = new StringJoiner(", ", "{", "}");
    Shape block = inputs;
    TypeRef type = null;
    for (PropertyPath.Step step : path.steps()) {
      boolean inMap = type != null && type.kind() == TypeRef.Kind.MAP;
      String key = GoText.quoted(step.key());
      steps.add(
          switch (step.kind()) {
            case KEY -> inMap ? "overbridgeKey(" + key + ")" : key;
            case EACH_ELEMENT -> "overbridgeEachElement";
            case EACH_KEY -> "overbridgeEachKey";
            case INDEX -> throw new IllegalArgumentException("a row has no positions: " + path);
          });
      type = type != null && type.isCollection() ? type.element() : typeOf(block, step.key());
      block = type == null ? null : schema.objectType(type);
    }
    return steps.toString();
  }

  private static @Nullable TypeRef typeOf(@Nullable Shape block, String field) {
    Property property = block == null ? null : block.get(field);
    return property == null ? null : property.type();
  }

  private void line(int depth, String text) {
    out.append("\t".repeat(depth)).append(text).append('\n');
  }
}
