package dev.overbridge.diff;

import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.behaviour.Effect;
import dev.overbridge.bridge.BridgedProvider;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.finding.Location;
import dev.overbridge.json.JsonValue;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.table.Directive;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One side of a comparison.
 *
 * @param upstream what the schema was converted from, or null
 * @param table the rows of the table that fit this schema, whether or not they hold yet
 */
public record Release(
    Behaviour behaviour, @Nullable BridgedProvider upstream, ResolvedTable table) {

  TerraformNames names() {
    return behaviour.names();
  }

  PulumiSchema schema() {
    return behaviour.schema();
  }

  boolean isBare() {
    return behaviour.isBare();
  }

  Row row(String token) {
    return behaviour.rows().of(token);
  }

  Effect effect(String token, PropertyPath path) {
    return behaviour.of(token).effect(path).value();
  }

  /** Counts a row that is not applied yet, so that a suggested row settles its finding at once. */
  Row intendedRow(String token) {
    List<Directive> directives = new ArrayList<>(table.of(token).directives());
    directives.addAll(row(token).directives());
    return new Row(directives);
  }

  boolean ignoresWhenUnset(String token, PropertyPath path) {
    return intendedRow(token).covering(RowKey.IGNORE_WHEN_UNSET, path) != null;
  }

  /** Returns the default that a field came with, leaving aside what a row wrote. */
  JsonValue ownDefault(SchemaField field) {
    return behaviour.records().unpatched(field.property().slot("default"));
  }

  /** Returns a value's place. The lines of a converted schema are not those of any file. */
  Location locate(JsonValue value) {
    return upstream == null ? value.location() : file();
  }

  Location file() {
    return upstream == null
        ? Location.of(schema().document().name())
        : Location.of(upstream.upstream().source().file());
  }
}
