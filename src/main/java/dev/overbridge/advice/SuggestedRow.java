package dev.overbridge.advice;

import dev.overbridge.behaviour.ObjectFacts;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.table.RowKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One resource type's part of a suggested table. Only {@link Advice} makes one. */
public final class SuggestedRow {
  private static final String HEAD =
      """
      # Suggested by overbridge audit, worst first. Nothing here deletes an object.
      # An identity lists the inputs that name the remote object, so that a delete which would erase
      # it is skipped. It is given only where all of those inputs are known. Check it against upstream.
      # Deleting first is commented out: it is the last resort, for a create that the server refuses.
      # %s
      version: 1
      resources:
      """
          .formatted(Advice.COST_OF_DELETING_FIRST);

  private final ObjectFacts type;
  private final String reason;
  private final @Nullable List<PropertyPath> identity;
  private final Map<String, Object> lastResort;

  SuggestedRow(
      ObjectFacts type,
      String reason,
      @Nullable List<PropertyPath> identity,
      Map<String, Object> lastResort) {
    this.type = type;
    this.reason = reason;
    this.identity = identity;
    this.lastResort = lastResort;
  }

  /** Returns a whole table. */
  public static String table(List<SuggestedRow> rows) {
    return HEAD + rows.stream().map(SuggestedRow::yaml).collect(Collectors.joining("\n"));
  }

  /** Returns the part of it that is not commented out, or null. */
  public @Nullable NewRow toWrite() {
    return identity == null
        ? null
        : NewRow.of(
            type,
            reason,
            Map.of(RowKey.IDENTITY.key(), identity.stream().map(PropertyPath::toString).toList()));
  }

  private String yaml() {
    String key = RowYaml.value(type.rowName()) + ":";
    if (identity == null && lastResort.isEmpty()) {
      return "  ## " + key + " no row is known to be safe.\n  ##   " + RowYaml.value(reason) + "\n";
    }
    String indent = identity == null ? "  # " : "  ";
    List<String> lines = new ArrayList<>();
    lines.add(indent + key);
    lines.add(indent + "  " + RowYaml.entry("reason", reason));
    if (identity != null) {
      lines.add(indent + "  " + RowYaml.entry(RowKey.IDENTITY.key(), identity));
    }
    if (!lastResort.isEmpty()) {
      lines.add("  ##  Only if the create is refused, and the object holds nothing that you need:");
      lastResort.forEach((each, value) -> lines.add("  #   " + RowYaml.entry(each, value)));
    }
    return String.join("\n", lines) + "\n";
  }
}
