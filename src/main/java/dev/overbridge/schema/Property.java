package dev.overbridge.schema;

import dev.overbridge.json.JsonPointers;
import dev.overbridge.json.JsonValue;
import org.jspecify.annotations.Nullable;

/** A property of a resource, a function, an object type or the provider's configuration. */
public final class Property {
  private final String name;
  private final JsonValue json;
  private final Shape owner;
  private @Nullable TypeRef type;

  Property(String name, JsonValue json, Shape owner) {
    this.name = name;
    this.json = json;
    this.owner = owner;
  }

  public String name() {
    return name;
  }

  /** Returns the declaration, for its place and for rarer keys such as {@code default}. */
  public JsonValue json() {
    return json;
  }

  public TypeRef type() {
    if (type == null) {
      type = TypeRef.read(json);
    }
    return type;
  }

  public boolean isRequired() {
    return owner.required().contains(name);
  }

  public boolean isSecret() {
    return json.get("secret").isTrue();
  }

  /** Returns whether the mark is there, whoever wrote it. */
  public boolean has(Mark mark) {
    return json.get(mark.key()).isTrue();
  }

  public String description() {
    return json.get("description").stringOr("");
  }

  /** Returns the token of the type that declares this property, or null at the top level. */
  public @Nullable String ownerType() {
    return owner.typeToken();
  }

  /** Returns the properties of which it is one. */
  public Shape owner() {
    return owner;
  }

  public Slot slot(String key) {
    return new Slot(json, owner.pointer() + "/" + JsonPointers.escape(name), key, true);
  }
}
