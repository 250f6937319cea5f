package dev.overbridge.schema;

import dev.overbridge.json.JsonValue;
import dev.overbridge.json.References;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.List;

/**
 * The type of a property.
 *
 * @param name a primitive's name, a named type's token or an external reference; otherwise empty
 * @param parts the element type of an array or map, or the alternatives of a union
 */
public record TypeRef(Kind kind, String name, List<TypeRef> parts) {
  static final String LOCAL = "#/types/";
  private static final String PROVIDER = "#/provider";
  private static final TypeRef ANY = new TypeRef(Kind.ANY, "", List.of());
  private static final TypeRef STRING = new TypeRef(Kind.PRIMITIVE, "string", List.of());

  /** What a type is. */
  public enum Kind {
    PRIMITIVE,
    ARRAY,
    MAP,
    /** An object or enum under this schema's {@code types}. */
    NAMED,
    UNION,
    /** An asset, an archive, a resource, or a type of another package. */
    EXTERNAL,
    ANY
  }

  static TypeRef read(JsonValue json) {
    String reference = json.get("$ref").stringOrNull();
    if (reference != null) {
      if (reference.startsWith(LOCAL)) {
        String token = References.decode(reference).substring(LOCAL.length());
        return new TypeRef(Kind.NAMED, token, List.of());
      }
      boolean any = reference.equals("pulumi.json#/Any") || reference.equals("pulumi.json#/Json");
      return any
          ? ANY
          : new TypeRef(Kind.EXTERNAL, isOwnProvider(reference) ? PROVIDER : reference, List.of());
    }
    List<TypeRef> alternatives = new ArrayList<>();
    for (JsonValue alternative : json.get("oneOf").elements()) {
      alternatives.add(read(alternative));
    }
    if (!alternatives.isEmpty()) {
      return new TypeRef(Kind.UNION, "", alternatives);
    }
    String type = json.get("type").stringOr("");
    return switch (type) {
      case "" -> ANY;
      case "array" -> new TypeRef(Kind.ARRAY, "", List.of(read(json.get("items"))));
      case "object" -> {
        JsonValue values = json.get("additionalProperties");
        yield new TypeRef(Kind.MAP, "", List.of(values.isPresent() ? read(values) : STRING));
      }
      default -> new TypeRef(Kind.PRIMITIVE, type, List.of());
    };
  }

  /** Returns whether a reference is to the package's own provider, in either of its spellings. */
  public static boolean isOwnProvider(String reference) {
    return reference.equals(PROVIDER)
        || References.decode(reference).startsWith("#/resources/pulumi:providers:");
  }

  public boolean isCollection() {
    return kind == Kind.ARRAY || kind == Kind.MAP;
  }

  /** Returns the element type of an array or map. */
  public TypeRef element() {
    return parts.get(0);
  }

  /** Returns the type inside any arrays and maps. */
  public TypeRef innermost() {
    return isCollection() ? element().innermost() : this;
  }

  /** Returns {@code path} with a wildcard for each array and map around {@link #innermost}. */
  public PropertyPath throughCollections(PropertyPath path) {
    if (!isCollection()) {
      return path;
    }
    return element().throughCollections(kind == Kind.ARRAY ? path.eachElement() : path.eachKey());
  }

  /** Returns a description such as "list of string". */
  @Override
  public String toString() {
    return switch (kind) {
      case ARRAY -> "list of " + element();
      case MAP -> "map of " + element();
      case UNION -> Words.list(parts, "or");
      case ANY -> "any";
      case PRIMITIVE, NAMED, EXTERNAL -> name;
    };
  }
}
