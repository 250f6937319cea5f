package dev.overbridge.table;

import dev.overbridge.json.JsonPointers;
import dev.overbridge.json.JsonValue;
import dev.overbridge.schema.Mark;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import dev.overbridge.schema.Shape;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What an earlier run of Overbridge left in a schema. */
public final class Records {
  /**
   * A mark that a record lists and that is still there.
   *
   * @param original the JSON text that the mark replaced, or null if it was inserted
   */
  public record Added(Property property, Mark mark, @Nullable String original) {}

  private final Map<String, PatchRecord> records = new LinkedHashMap<>();
  private final Map<Integer, Added> byOffset = new LinkedHashMap<>();

  public Records(PulumiSchema schema) {
    for (Resource resource : schema.resources().values()) {
      JsonValue json = resource.json().get("language").get(PatchRecord.KEY);
      if (json.isPresent()) {
        PatchRecord record = PatchRecord.read(json, schema, resource);
        records.put(resource.token(), record);
        for (String pointer : record.added()) {
          add(schema, resource, pointer, record.original().get(pointer));
        }
      }
    }
  }

  private void add(PulumiSchema schema, Resource resource, String pointer, @Nullable String was) {
    String[] steps = pointer.split("/", -1);
    if (steps.length < 4) {
      return;
    }
    Shape shape =
        switch (steps[1]) {
          case "inputProperties" -> resource.inputs();
          case "stateInputs" -> resource.stateInputs();
          case "properties" -> resource.outputs();
          default -> schema.objectType(JsonPointers.unescape(steps[2]));
        };
    Property property =
        shape == null ? null : shape.get(JsonPointers.unescape(steps[steps.length - 2]));
    for (Mark mark : Mark.values()) {
      if (property != null && property.has(mark) && property.pointer(mark).equals(pointer)) {
        byOffset.put(offset(property, mark), new Added(property, mark, was));
      }
    }
  }

  /** Returns the record of each patched resource, by token. */
  public Map<String, PatchRecord> records() {
    return Collections.unmodifiableMap(records);
  }

  public Row row(String token) {
    PatchRecord record = records.get(token);
    return record == null ? Row.NONE : record.row();
  }

  /** Returns the recorded rows. They have no reasons. */
  public ResolvedTable rows() {
    Map<String, Row> rows = new HashMap<>();
    for (Map.Entry<String, PatchRecord> record : records.entrySet()) {
      rows.put(record.getKey(), record.getValue().row());
    }
    return new ResolvedTable(rows, List.of());
  }

  /** Returns whether a property has a mark that came with the schema, not from Overbridge. */
  public boolean isOwn(Property property, Mark mark) {
    return property.has(mark) && find(property, mark) == null;
  }

  public Collection<Added> all() {
    return Collections.unmodifiableCollection(byOffset.values());
  }

  public @Nullable Added find(Property property, Mark mark) {
    return property.has(mark) ? byOffset.get(offset(property, mark)) : null;
  }

  private static int offset(Property property, Mark mark) {
    return property.json().get(mark.key()).offset();
  }
}
