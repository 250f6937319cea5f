package dev.overbridge.table;

import dev.overbridge.json.JsonValue;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.TypeRef;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The values that a row gives to a property: each a String, a Boolean or a BigDecimal. */
public final class Scalars {
  /** JSON's numbers. YAML has others, such as 0644 and 1:30, which are more often meant as text. */
  private static final Pattern NUMBER =
      Pattern.compile("-?(0|[1-9]\\d{0,30})(\\.\\d{1,30})?([eE][+-]?\\d{1,2})?");

  private Scalars() {}

  /** Returns the number that a text spells, or else null. */
  public static @Nullable BigDecimal number(String text) {
    return NUMBER.matcher(text).matches() ? new BigDecimal(text).stripTrailingZeros() : null;
  }

  /** Returns null for a list, a map or a missing value. */
  public static @Nullable Object of(JsonValue value) {
    return switch (value.kind()) {
      case STRING -> value.string();
      case BOOLEAN -> value.isTrue();
      case NUMBER -> number(value.raw());
      case OBJECT, ARRAY, NULL, MISSING -> null;
    };
  }

  static Object read(JsonValue value) {
    Object scalar = of(value);
    if (scalar == null) {
      throw value.error("This should be a text, a number or a switch. Generate the schema again.");
    }
    return scalar;
  }

  /** Returns whether a property of a type can have a value. */
  public static boolean fits(PulumiSchema schema, TypeRef type, Object value) {
    if (type.kind() == TypeRef.Kind.UNION) {
      return type.parts().stream().anyMatch(part -> fits(schema, part, value));
    }
    if (type.kind() == TypeRef.Kind.NAMED) {
      return choices(schema, type).contains(value);
    }
    return switch (type.name()) {
      case "string" -> value instanceof String;
      case "boolean" -> value instanceof Boolean;
      case "number" -> value instanceof BigDecimal;
      // Pulumi's integers have 32 bits.
      case "integer" ->
          value instanceof BigDecimal number
              && number.scale() <= 0
              && number.toBigInteger().bitLength() < Integer.SIZE;
      default -> false;
    };
  }

  /** Returns the values of an enum, and none for any other type. */
  static List<Object> choices(PulumiSchema schema, TypeRef type) {
    List<Object> values = new ArrayList<>();
    JsonValue declaration =
        type.kind() == TypeRef.Kind.NAMED ? schema.typeIndex().get(type.name()) : null;
    for (JsonValue choice :
        declaration == null ? List.<JsonValue>of() : declaration.get("enum").elements()) {
      Object value = of(choice.get("value"));
      if (value != null) {
        values.add(value);
      }
    }
    return values;
  }
}
