package dev.overbridge.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.HexFormat;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes JSON in a given style, from maps, collections, strings, numbers, booleans, null and
 * Jackson trees. Maps keep their order.
 */
public final class JsonText {
  /** JSON text that is written as it is. */
  public record Verbatim(String json) {}

  private final JsonStyle style;
  private final StringBuilder out;

  private JsonText(JsonStyle style, StringBuilder out) {
    this.style = style;
    this.out = out;
  }

  public static String compact(@Nullable Object value) {
    return of(value, JsonStyle.COMPACT);
  }

  public static String of(@Nullable Object value, JsonStyle style) {
    StringBuilder out = new StringBuilder();
    append(out, value, style, "");
    return out.toString();
  }

  /** Appends a value that starts on a line indented by {@code margin}. */
  public static void append(
      StringBuilder out, @Nullable Object value, JsonStyle style, String margin) {
    new JsonText(style, out).value(value, margin);
  }

  private void value(@Nullable Object value, String margin) {
    if (value instanceof String text) {
      string(text);
    } else if (value instanceof Verbatim text) {
      out.append(text.json());
    } else if (value instanceof Map<?, ?> map) {
      container('{', map.entrySet(), '}', margin);
    } else if (value instanceof Collection<?> list) {
      container('[', list, ']', margin);
    } else if (value instanceof Map.Entry<?, ?> member) {
      string(String.valueOf(member.getKey()));
      out.append(style.colon());
      value(member.getValue(), margin);
    } else if (value instanceof BigDecimal number) {
      out.append(number.toPlainString());
    } else if (value == null || value instanceof Boolean || value instanceof Number) {
      out.append(value);
    } else if (value instanceof JsonNode node) {
      tree(node, margin);
    } else {
      throw new IllegalArgumentException("not a JSON value: " + value.getClass());
    }
  }

  private void tree(JsonNode node, String margin) {
    switch (node.getNodeType()) {
      case OBJECT -> container('{', node.properties(), '}', margin);
      case ARRAY -> container('[', node, ']', margin);
      case NUMBER -> value(node.numberValue(), margin);
      case BOOLEAN -> value(node.booleanValue(), margin);
      case STRING -> string(node.textValue());
      default -> out.append("null");
    }
  }

  private void container(char open, Iterable<?> items, char close, String margin) {
    out.append(open);
    String inner = margin + style.indent();
    boolean empty = true;
    for (Object item : items) {
      out.append(empty ? "" : style.comma());
      lineBreak(inner);
      value(item, inner);
      empty = false;
    }
    if (!empty) {
      lineBreak(margin);
    }
    out.append(close);
  }

  private void lineBreak(String margin) {
    if (!style.newline().isEmpty()) {
      out.append(style.newline()).append(margin);
    }
  }

  private void string(String text) {
    out.append('"');
    int plainFrom = 0;
    for (int i = 0; i < text.length(); i++) {
      String escape = escape(text, i);
      if (escape != null) {
        out.append(text, plainFrom, i).append(escape);
        plainFrom = i + 1;
      }
    }
    out.append(plainFrom == 0 ? text : text.substring(plainFrom)).append('"');
  }

  private @Nullable String escape(String text, int at) {
    char c = text.charAt(at);
    return switch (c) {
      case '"' -> "\\\"";
      case '\\' -> "\\\\";
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      case '\t' -> "\\t";
      case '/' -> style.escapeSlash() ? "\\/" : null;
      case '<', '>', '&' -> style.escapeHtml() ? unicode(c) : null;
      case 0x2028, 0x2029 -> unicode(c);
      default ->
          c < ' ' || (c >= 0x80 && (style.escapeNonAscii() || isLoneSurrogate(text, at)))
              ? unicode(c)
              : null;
    };
  }

  private static boolean isLoneSurrogate(String text, int at) {
    char c = text.charAt(at);
    if (Character.isHighSurrogate(c)) {
      return at + 1 == text.length() || !Character.isLowSurrogate(text.charAt(at + 1));
    }
    return Character.isLowSurrogate(c)
        && (at == 0 || !Character.isHighSurrogate(text.charAt(at - 1)));
  }

  private static String unicode(char c) {
    return "\\u" + HexFormat.of().toHexDigits(c);
  }
}
