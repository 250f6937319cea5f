package dev.overbridge.patch;

import dev.overbridge.json.JsonText;
import dev.overbridge.json.JsonValue;
import dev.overbridge.schema.Mark;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.Slot;
import java.util.List;

/**
 * What a member of the schema is to hold.
 *
 * @param value anything that {@link JsonText} writes. An empty list stands for no member, as tfgen
 *     leaves one out.
 */
record Setting(Slot slot, Object value) {
  static Setting mark(Property property, Mark mark) {
    return new Setting(property.slot(mark.key()), true);
  }

  boolean isEmptyList() {
    return value instanceof List<?> list && list.isEmpty();
  }

  /** Returns whether a value of the schema says the same, in whatever layout. */
  boolean isMetBy(JsonValue present) {
    if (!present.isPresent()) {
      return isEmptyList();
    }
    if (Boolean.TRUE.equals(value) && present.kind() == JsonValue.Kind.BOOLEAN) {
      return present.isTrue();
    }
    return JsonText.compact(value).equals(JsonText.compact(present.tree()));
  }
}
