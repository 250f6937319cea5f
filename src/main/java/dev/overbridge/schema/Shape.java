package dev.overbridge.schema;

import dev.overbridge.json.JsonValue;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A set of properties: a resource's inputs, say, or an object type. */
public final class Shape {
  private final JsonValue json;
  private final Slot requiredSlot;
  private final String pointer;
  private final @Nullable String typeToken;
  private @Nullable Map<String, Property> properties;
  private @Nullable Set<String> required;

  Shape(JsonValue json, Slot required, String pointer, @Nullable String typeToken) {
    this.json = json;
    this.requiredSlot = required;
    this.pointer = pointer;
    this.typeToken = typeToken;
  }

  /** Reads the {@code properties} and {@code required} of a declaration at {@code pointer}. */
  static Shape ofObject(JsonValue object, String pointer, @Nullable String typeToken) {
    return new Shape(
        object.get("properties"),
        new Slot(object, pointer, "required", false),
        pointer + "/properties",
        typeToken);
  }

  /** Returns the properties by name, in the order of the file. */
  public Map<String, Property> properties() {
    if (properties == null) {
      Map<String, Property> read = new LinkedHashMap<>();
      for (Map.Entry<String, JsonValue> member : json.members().entrySet()) {
        read.put(member.getKey(), new Property(member.getKey(), member.getValue(), this));
      }
      properties = Collections.unmodifiableMap(read);
    }
    return properties;
  }

  public @Nullable Property get(String name) {
    return properties().get(name);
  }

  public Set<String> required() {
    if (required == null) {
      required = Collections.unmodifiableSet(new LinkedHashSet<>(requiredSlot.value().strings()));
    }
    return required;
  }

  /** Returns the place of the list of those that are required. */
  public Slot requiredSlot() {
    return requiredSlot;
  }

  String pointer() {
    return pointer;
  }

  @Nullable String typeToken() {
    return typeToken;
  }
}
