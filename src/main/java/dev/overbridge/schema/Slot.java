package dev.overbridge.schema;

import dev.overbridge.files.Content;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonValue;
import org.jspecify.annotations.Nullable;

/**
 * The place of one member of a declaration, whether or not the member is there.
 *
 * @param ownerPointer the declaration's JSON pointer: from the root in a type, and else from the
 *     resource
 * @param inProperty whether the declaration is a property's, and not a resource's or a type's
 */
public record Slot(JsonValue owner, String ownerPointer, String key, boolean inProperty) {
  public JsonValue value() {
    return owner.get(key);
  }

  public String pointer() {
    return ownerPointer + "/" + key;
  }

  /** Returns a text that tells it from every other slot of its document. */
  public String id() {
    return owner.offset() + key;
  }

  /** Returns another slot of the same declaration. */
  public Slot beside(String otherKey) {
    return new Slot(owner, ownerPointer, otherKey, inProperty);
  }

  /** Returns the value that it would have with this JSON text, or with none. */
  public JsonValue holding(@Nullable String json) {
    String object = json == null ? "{}" : "{\"" + key + "\":" + json + "}";
    return JsonDocument.parse(Content.of("The record's " + pointer(), object)).root().get(key);
  }
}
