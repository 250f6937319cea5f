package dev.overbridge.json;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** Reads JSON strings in UTF-8 bytes. Offsets named {@code open} are those of the opening quote. */
final class JsonStrings {
  private static final boolean[] SPECIAL = controlsAnd("\"\\");
  private static final boolean[] SPECIAL_OR_PERCENT = controlsAnd("\"\\%");

  private JsonStrings() {}

  private static boolean[] controlsAnd(String more) {
    boolean[] stops = new boolean[256];
    for (int c = 0; c < stops.length; c++) {
      stops[c] = c < ' ' || more.indexOf(c) >= 0;
    }
    return stops;
  }

  /** Returns the offset of the next quote, backslash or control character, or the array's end. */
  static int nextSpecial(byte[] bytes, int from) {
    // The hottest loop. It is measurably slower with the table as a parameter.
    for (int at = from; at < bytes.length; at++) {
      if (SPECIAL[bytes[at] & 0xff]) {
        return at;
      }
    }
    return bytes.length;
  }

  static int nextSpecialOrPercent(byte[] bytes, int from) {
    for (int at = from; at < bytes.length; at++) {
      if (SPECIAL_OR_PERCENT[bytes[at] & 0xff]) {
        return at;
      }
    }
    return bytes.length;
  }

  /** Returns the offset after the closing quote of a valid string. */
  static int end(byte[] bytes, int open) {
    int at = nextSpecial(bytes, open + 1);
    while (bytes[at] != '"') {
      at = nextSpecial(bytes, at + 2);
    }
    return at + 1;
  }

  /** Returns whether a valid string equals {@code ascii}, mostly without decoding it. */
  static boolean is(byte[] bytes, int open, String ascii) {
    for (int i = 0; ; i++) {
      byte b = bytes[open + 1 + i];
      if (b == '\\' || b < 0) {
        return decode(bytes, open).equals(ascii);
      }
      if (b == '"' || i == ascii.length()) {
        return b == '"' && i == ascii.length();
      }
      if (b != ascii.charAt(i)) {
        return false;
      }
    }
  }

  static String decode(byte[] bytes, int open) {
    int from = open + 1;
    int at = nextSpecial(bytes, from);
    String plain = new String(bytes, from, at - from, StandardCharsets.UTF_8);
    if (bytes[at] == '"') {
      return plain;
    }
    StringBuilder text = new StringBuilder(plain);
    while (bytes[at] != '"') {
      if (bytes[at + 1] == 'u') {
        text.append((char) HexFormat.fromHexDigits(JsonStyle.ascii(bytes, at + 2, at + 6)));
        from = at + 6;
      } else {
        text.append((char) unescape(bytes[at + 1]));
        from = at + 2;
      }
      at = nextSpecial(bytes, from);
      text.append(new String(bytes, from, at - from, StandardCharsets.UTF_8));
    }
    return text.toString();
  }

  /** Returns the character of a two-byte escape, or -1 if there is no such escape. */
  static int unescape(byte letter) {
    return switch (letter) {
      case '"', '\\', '/' -> letter;
      case 'b' -> '\b';
      case 'f' -> '\f';
      case 'n' -> '\n';
      case 'r' -> '\r';
      case 't' -> '\t';
      default -> -1;
    };
  }
}
