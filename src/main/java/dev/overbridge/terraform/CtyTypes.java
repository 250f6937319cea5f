package dev.overbridge.terraform;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The JSON form of a type, such as {@code ["list","string"]}. */
public final class CtyTypes {

  private static final JsonFactory JSON = new JsonFactory();

  private CtyTypes() {}

  /**
   * Reads a type.
   *
   * @throws IllegalArgumentException if the bytes are not one
   */
  public static CtyType parse(byte[] json) {
    try (JsonParser parser = JSON.createParser(json)) {
      parser.nextToken();
      return read(parser);
    } catch (IOException e) {
      throw new IllegalArgumentException("not a Terraform type", e);
    }
  }

  /** Writes a type. */
  public static byte[] toJson(CtyType type) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JsonGenerator out = JSON.createGenerator(bytes)) {
      write(type, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** Reads the type that starts at the parser's current token, and stops on its last. */
  static CtyType read(JsonParser in) throws IOException {
    if (in.currentToken() == JsonToken.VALUE_STRING) {
      return switch (in.getText()) {
        case "string" -> CtyType.Primitive.STRING;
        case "number" -> CtyType.Primitive.NUMBER;
        case "bool" -> CtyType.Primitive.BOOL;
        case "dynamic" -> CtyType.Primitive.DYNAMIC;
        default -> throw notAType(in);
      };
    }
    if (in.currentToken() != JsonToken.START_ARRAY || in.nextToken() != JsonToken.VALUE_STRING) {
      throw notAType(in);
    }
    String kind = in.getText();
    in.nextToken();
    if (kind.equals("object")) {
      return readObject(in);
    }
    CtyType type =
        switch (kind) {
          case "list" -> new CtyType.ListOf(read(in));
          case "set" -> new CtyType.SetOf(read(in));
          case "map" -> new CtyType.MapOf(read(in));
          case "tuple" -> readTuple(in);
          default -> throw notAType(in);
        };
    in.nextToken();
    expect(in, JsonToken.END_ARRAY);
    return type;
  }

  private static CtyType readObject(JsonParser in) throws IOException {
    expect(in, JsonToken.START_OBJECT);
    Map<String, CtyType> attributes = new TreeMap<>();
    for (String name = in.nextFieldName(); name != null; name = in.nextFieldName()) {
      in.nextToken();
      attributes.put(name, read(in));
    }
    Set<String> optional = Set.of();
    if (in.nextToken() == JsonToken.START_ARRAY) {
      optional = new TreeSet<>();
      while (in.nextToken() == JsonToken.VALUE_STRING) {
        optional.add(in.getText());
      }
      expect(in, JsonToken.END_ARRAY);
      in.nextToken();
    }
    expect(in, JsonToken.END_ARRAY);
    return new CtyType.ObjectOf(attributes, optional);
  }

  private static CtyType readTuple(JsonParser in) throws IOException {
    expect(in, JsonToken.START_ARRAY);
    List<CtyType> elements = new ArrayList<>();
    while (in.nextToken() != JsonToken.END_ARRAY) {
      elements.add(read(in));
    }
    return new CtyType.TupleOf(elements);
  }

  private static void expect(JsonParser in, JsonToken token) throws JsonParseException {
    if (in.currentToken() != token) {
      throw notAType(in);
    }
  }

  private static JsonParseException notAType(JsonParser in) {
    return new JsonParseException(
        in,
        "expected a Terraform type, such as \"string\" or [\"list\", \"number\"]",
        in.currentTokenLocation());
  }

  private static void write(CtyType type, JsonGenerator out) throws IOException {
    if (type instanceof CtyType.Primitive primitive) {
      out.writeString(primitive.name().toLowerCase(Locale.ROOT));
      return;
    }
    out.writeStartArray();
    if (type instanceof CtyType.ListOf list) {
      out.writeString("list");
      write(list.element(), out);
    } else if (type instanceof CtyType.SetOf set) {
      out.writeString("set");
      write(set.element(), out);
    } else if (type instanceof CtyType.MapOf map) {
      out.writeString("map");
      write(map.element(), out);
    } else if (type instanceof CtyType.TupleOf tuple) {
      out.writeString("tuple");
      out.writeStartArray();
      for (CtyType element : tuple.elements()) {
        write(element, out);
      }
      out.writeEndArray();
    } else if (type instanceof CtyType.ObjectOf object) {
      out.writeString("object");
      out.writeStartObject();
      for (Map.Entry<String, CtyType> attribute : new TreeMap<>(object.attributes()).entrySet()) {
        out.writeFieldName(attribute.getKey());
        write(attribute.getValue(), out);
      }
      out.writeEndObject();
      if (!object.optional().isEmpty()) {
        String[] names = new TreeSet<>(object.optional()).toArray(new String[0]);
        out.writeArray(names, 0, names.length);
      }
    }
    out.writeEndArray();
  }
}
