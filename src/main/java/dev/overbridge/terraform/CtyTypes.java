package dev.overbridge.terraform;

import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonText;
import dev.overbridge.json.JsonValue;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The JSON form of a type, such as {@code ["list","string"]}. */
public final class CtyTypes {

  private CtyTypes() {}

  /**
   * Reads a type that a provider sent.
   *
   * @throws IllegalArgumentException if the bytes are not one
   */
  public static CtyType parse(byte[] json) {
    try {
      return read(JsonDocument.parse(new Content("type", json)).root());
    } catch (BadInputException e) {
      throw new IllegalArgumentException("not a Terraform type", e);
    }
  }

  /** Writes a type. */
  public static byte[] toJson(CtyType type) {
    return JsonText.compact(tree(type)).getBytes(StandardCharsets.UTF_8);
  }

  public static CtyType read(JsonValue json) {
    if (json.kind() == JsonValue.Kind.STRING) {
      return switch (json.string()) {
        case "string" -> CtyType.Primitive.STRING;
        case "number" -> CtyType.Primitive.NUMBER;
        case "bool" -> CtyType.Primitive.BOOL;
        case "dynamic" -> CtyType.Primitive.DYNAMIC;
        default -> throw notAType(json);
      };
    }
    List<JsonValue> parts = json.kind() == JsonValue.Kind.ARRAY ? json.elements() : List.of();
    if (parts.size() < 2) {
      throw notAType(json);
    }
    JsonValue content = parts.get(1);
    return switch (parts.get(0).string()) {
      case "list" -> new CtyType.ListOf(read(content));
      case "set" -> new CtyType.SetOf(read(content));
      case "map" -> new CtyType.MapOf(read(content));
      case "tuple" -> new CtyType.TupleOf(content.elements().stream().map(CtyTypes::read).toList());
      case "object" -> {
        Map<String, CtyType> attributes = new TreeMap<>();
        for (JsonValue attribute : content.entries()) {
          attributes.put(attribute.key(), read(attribute));
        }
        yield new CtyType.ObjectOf(
            attributes, parts.size() > 2 ? new TreeSet<>(parts.get(2).strings()) : Set.of());
      }
      default -> throw notAType(json);
    };
  }

  private static BadInputException notAType(JsonValue json) {
    return json.error("Expected a Terraform type, such as \"string\" or [\"list\", \"number\"].");
  }

  private static Object tree(CtyType type) {
    if (type instanceof CtyType.ListOf list) {
      return List.of("list", tree(list.element()));
    }
    if (type instanceof CtyType.SetOf set) {
      return List.of("set", tree(set.element()));
    }
    if (type instanceof CtyType.MapOf map) {
      return List.of("map", tree(map.element()));
    }
    if (type instanceof CtyType.TupleOf tuple) {
      return List.of("tuple", tuple.elements().stream().map(CtyTypes::tree).toList());
    }
    if (type instanceof CtyType.ObjectOf object) {
      Map<String, Object> attributes = new TreeMap<>();
      object.attributes().forEach((name, attribute) -> attributes.put(name, tree(attribute)));
      List<Object> parts = new ArrayList<>(List.of("object", attributes));
      if (!object.optional().isEmpty()) {
        parts.add(new TreeSet<>(object.optional()));
      }
      return parts;
    }
    return ((CtyType.Primitive) type).name().toLowerCase(Locale.ROOT);
  }
}
