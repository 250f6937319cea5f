package dev.overbridge.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;

/** Builds Jackson trees. Apart from {@link JsonValue}, so that Jackson loads only when used. */
final class JsonTrees {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
  private static final int MAX_DIGITS = 1000;

  private JsonTrees() {}

  static JsonNode of(JsonValue value) {
    return switch (value.kind()) {
      case OBJECT -> object(value);
      case ARRAY -> array(value);
      case STRING -> NODES.textNode(value.string());
      case NUMBER -> number(value);
      case BOOLEAN -> NODES.booleanNode(value.isTrue());
      case NULL -> NODES.nullNode();
      case MISSING -> NODES.missingNode();
    };
  }

  private static JsonNode object(JsonValue value) {
    ObjectNode object = NODES.objectNode();
    for (JsonValue member : value.entries()) {
      if (object.replace(member.key(), of(member)) != null) {
        // A tree is a user's own data, where a key may be part of a secret.
        throw member.error("This key is repeated.");
      }
    }
    return object;
  }

  private static JsonNode array(JsonValue value) {
    ArrayNode array = NODES.arrayNode();
    for (JsonValue element : value.elements()) {
      array.add(of(element));
    }
    return array;
  }

  /** Equal numbers give equal nodes, however they are written: 1, 1.0 and 1e0. */
  private static JsonNode number(JsonValue value) {
    String text = value.raw();
    int exponent = Math.max(text.indexOf('e'), text.indexOf('E'));
    if (text.length() > MAX_DIGITS || (exponent >= 0 && text.length() - exponent > 5)) {
      throw value.error("This number is too large.");
    }
    BigDecimal number = new BigDecimal(text).stripTrailingZeros();
    if (number.scale() > 0) {
      return new DecimalNode(number);
    }
    int bits = number.toBigInteger().bitLength();
    if (bits < Integer.SIZE) {
      return NODES.numberNode(number.intValue());
    }
    return bits < Long.SIZE
        ? NODES.numberNode(number.longValue())
        : NODES.numberNode(number.toBigInteger());
  }
}
