package dev.overbridge.table;

import dev.overbridge.json.JsonPointers;
import dev.overbridge.json.JsonValue;
import dev.overbridge.schema.Mark;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import dev.overbridge.schema.Shape;
import dev.overbridge.schema.Slot;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What an earlier run of Overbridge left in a schema. */
public final class Records {
  /**
   * A member that a record says Overbridge wrote.
   *
   * @param original the JSON text that stood there, or null if it was inserted
   */
  public record Added(Slot slot, @Nullable String original) {}

  private static final Set<String> FLAG_KEYS =
      Set.of("secret", "replaceOnChanges", "willReplaceOnChanges");
  private static final Set<String> VALUE_KEYS = Set.of("default", "deprecationMessage", "language");
  private static final Set<String> TYPE_KEYS = Set.of("required", "language");
  private static final Set<String> RESOURCE_KEYS =
      Set.of("required", "requiredInputs", "aliases", "deprecationMessage");

  private final Map<String, PatchRecord> records = new LinkedHashMap<>();
  private final Map<String, Added> bySlot = new LinkedHashMap<>();

  public Records(PulumiSchema schema) {
    for (Resource resource : schema.resources().values()) {
      JsonValue json = resource.json().get("language").get(PatchRecord.KEY);
      if (json.isPresent()) {
        PatchRecord record = PatchRecord.read(json, schema, resource);
        records.put(resource.token(), record);
        for (String pointer : record.added()) {
          Slot slot = slotAt(schema, resource, pointer);
          if (slot != null && slot.pointer().equals(pointer)) {
            bySlot.put(slot.id(), new Added(slot, record.original().get(pointer)));
          }
        }
      }
    }
  }

  /** Returns null for a pointer to something that is gone, or that Overbridge never writes. */
  private static @Nullable Slot slotAt(PulumiSchema schema, Resource resource, String pointer) {
    String[] steps = pointer.split("/", -1);
    String key = steps[steps.length - 1];
    if (steps.length == 2) {
      return RESOURCE_KEYS.contains(key) ? resource.slot(key) : null;
    }
    if (steps.length < 4) {
      return null;
    }
    Shape shape =
        switch (steps[1]) {
          case "inputProperties" -> resource.inputs();
          case "stateInputs" -> resource.stateInputs();
          case "properties" -> resource.outputs();
          default -> schema.objectType(JsonPointers.unescape(steps[2]));
        };
    if (shape == null) {
      return null;
    }
    if (steps.length == 4 && pointer.startsWith("#")) {
      return TYPE_KEYS.contains(key) ? shape.requiredSlot().beside(key) : null;
    }
    Property property = shape.get(JsonPointers.unescape(steps[steps.length - 2]));
    if (property == null) {
      return null;
    }
    boolean isThere =
        VALUE_KEYS.contains(key) || (FLAG_KEYS.contains(key) && property.json().get(key).isTrue());
    return isThere ? property.slot(key) : null;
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
    return property.has(mark) && !bySlot.containsKey(property.slot(mark.key()).id());
  }

  public Collection<Added> all() {
    return Collections.unmodifiableCollection(bySlot.values());
  }

  /** Returns what stood in a slot before any patch, which may be a missing value. */
  public JsonValue unpatched(Slot slot) {
    Added added = bySlot.get(slot.id());
    return added == null ? slot.value() : slot.holding(added.original());
  }
}
