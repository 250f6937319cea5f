package dev.overbridge.schema;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What an earlier run of Overbridge left in a schema. */
public final class AddedMarks {
  /**
   * A mark that a record lists and that is still there.
   *
   * @param original the JSON text that the mark replaced, or null if it was inserted
   */
  public record Added(Property property, Mark mark, @Nullable String original) {}

  private final Map<String, PatchRecord> records = new LinkedHashMap<>();
  private final Map<Integer, Added> byOffset = new LinkedHashMap<>();

  AddedMarks(PulumiSchema schema) {
    for (Resource resource : schema.resources().values()) {
      PatchRecord record = resource.record();
      if (record != null) {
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
