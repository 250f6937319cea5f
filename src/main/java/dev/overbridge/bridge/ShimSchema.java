package dev.overbridge.bridge;

import dev.overbridge.json.JsonValue;
import dev.overbridge.terraform.Attribute;
import dev.overbridge.terraform.Attribute.Flag;
import dev.overbridge.terraform.Block;
import dev.overbridge.terraform.CtyType;
import dev.overbridge.terraform.NestedBlock;
import dev.overbridge.terraform.Nesting;
import dev.overbridge.terraform.ResourceSchema;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Reads upstream's schema as {@code -get-provider-info} prints it. That form does not tell blocks
 * from attributes, so all become attributes, and it has no descriptions or schema versions.
 */
final class ShimSchema {

  /** In the order of their numbers. */
  private enum Kind {
    INVALID,
    BOOL,
    INT,
    FLOAT,
    STRING,
    LIST,
    MAP,
    SET,
    DYNAMIC
  }

  private static final Kind[] KINDS = Kind.values();

  private ShimSchema() {}

  static Map<String, ResourceSchema> schemas(JsonValue json) {
    Map<String, ResourceSchema> schemas = new TreeMap<>();
    json.members()
        .forEach((name, fields) -> schemas.put(name, new ResourceSchema(0, block(fields))));
    return schemas;
  }

  static Block block(JsonValue fields) {
    Map<String, Attribute> attributes = new TreeMap<>();
    fields.members().forEach((name, field) -> attributes.put(name, attribute(field)));
    return new Block(attributes, Map.of());
  }

  /** The field itself, or the items of its innermost collection. */
  static JsonValue innermost(JsonValue field) {
    JsonValue items = field.get("element").get("schema");
    return items.isPresent() ? innermost(items) : field;
  }

  static boolean isInteger(JsonValue field) {
    return kind(field) == Kind.INT;
  }

  private static Attribute attribute(JsonValue field) {
    Set<Flag> flags = EnumSet.noneOf(Flag.class);
    for (JsonValue part : field.entries()) {
      switch (part.key()) {
        case "required" -> SchemaListing.set(flags, Flag.REQUIRED, part);
        case "optional" -> SchemaListing.set(flags, Flag.OPTIONAL, part);
        case "computed" -> SchemaListing.set(flags, Flag.COMPUTED, part);
        case "sensitive" -> SchemaListing.set(flags, Flag.SENSITIVE, part);
        case "deprecated" -> flags.add(Flag.DEPRECATED);
        default -> {}
      }
    }
    NestedBlock nested = nested(field);
    return nested != null ? Attribute.of(nested, flags, "") : Attribute.of(type(field), flags, "");
  }

  /** A map whose element is a resource is one object. A map of objects has that as its items. */
  private static @Nullable NestedBlock nested(JsonValue field) {
    JsonValue element = field.get("element");
    JsonValue items = element.get("schema");
    boolean direct = holdsObject(field);
    if (!direct && !(items.isPresent() && kind(items) == Kind.MAP && holdsObject(items))) {
      return null;
    }
    Nesting nesting =
        switch (kind(field)) {
          case LIST -> Nesting.LIST;
          case SET -> Nesting.SET;
          default -> direct ? Nesting.SINGLE : Nesting.MAP;
        };
    return new NestedBlock(
        nesting,
        block((direct ? element : items.get("element")).get("resource")),
        SchemaListing.count(field.get("minItems")),
        SchemaListing.count(field.get("maxItems")));
  }

  /** An object without fields is printed as an empty element. */
  private static boolean holdsObject(JsonValue field) {
    JsonValue element = field.get("element");
    return element.isPresent() && !element.get("schema").isPresent();
  }

  private static CtyType type(JsonValue field) {
    NestedBlock nested = nested(field);
    if (nested != null) {
      return nested.type();
    }
    JsonValue items = field.get("element").get("schema");
    CtyType element = items.isPresent() ? type(items) : CtyType.Primitive.DYNAMIC;
    return switch (kind(field)) {
      case BOOL -> CtyType.Primitive.BOOL;
      case INT, FLOAT -> CtyType.Primitive.NUMBER;
      case STRING -> CtyType.Primitive.STRING;
      case LIST -> new CtyType.ListOf(element);
      case SET -> new CtyType.SetOf(element);
      case MAP -> new CtyType.MapOf(items.isPresent() ? element : CtyType.Primitive.STRING);
      case INVALID, DYNAMIC -> CtyType.Primitive.DYNAMIC;
    };
  }

  private static Kind kind(JsonValue field) {
    JsonValue type = field.get("type");
    long number = type.longOr(-1);
    if (number < 0 || number >= KINDS.length) {
      throw type.error("\"type\" should be a number from 0 to " + (KINDS.length - 1) + ".");
    }
    return KINDS[(int) number];
  }
}
