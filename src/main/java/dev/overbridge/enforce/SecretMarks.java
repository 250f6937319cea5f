package dev.overbridge.enforce;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.property.Values;
import dev.overbridge.table.Directive;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import java.util.SortedSet;
import java.util.TreeSet;

/** Applies a row's {@code secret} to what a provider answers. Mirrors secret.go. */
public final class SecretMarks {
  private SecretMarks() {}

  /** Returns inputs or outputs in which each value at one of the row's paths is a secret. */
  public static JsonNode on(Row row, JsonNode values) {
    JsonNode marked = values;
    for (Directive directive : row.of(RowKey.SECRET)) {
      Rewrite wrap =
          new Rewrite(
              directive.path().withoutTrailingElements(),
              (value, none) -> Values.isSecret(value) ? value : Values.secret(value));
      marked = wrap.of(marked, Values.NULL);
    }
    return marked;
  }

  /** Returns the top-level properties in which the row's secrets lie. */
  public static SortedSet<String> outputs(Row row) {
    SortedSet<String> names = new TreeSet<>();
    row.of(RowKey.SECRET).forEach(directive -> names.add(directive.path().topLevel()));
    return names;
  }
}
