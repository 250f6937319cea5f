package dev.overbridge.report;

import java.util.HexFormat;

/** Characters that act on a terminal, or on the order in which text is shown. */
final class ControlCharacters {
  private ControlCharacters() {}

  /** Returns text with each of them spelled out. Line feeds and tabs stay. */
  static String spelled(String text) {
    return replaced(text, false);
  }

  /** Returns JSON of the same value, which is also harmless to print in a CI runner's log. */
  static String escapedInJson(String json) {
    return replaced(json, true).replace("##[", "#\\u0023[");
  }

  private static String replaced(String text, boolean json) {
    StringBuilder out = new StringBuilder();
    int plainFrom = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if ((c < ' ' || c > '~') && isControl(c)) {
        String hex = HexFormat.of().toHexDigits(c);
        out.append(text, plainFrom, i);
        out.append(json || c > 0xff ? "\\u" + hex : "\\x" + hex.substring(2));
        plainFrom = i + 1;
      }
    }
    return plainFrom == 0 ? text : out.append(text, plainFrom, text.length()).toString();
  }

  private static boolean isControl(char c) {
    return (Character.isISOControl(c) && c != '\n' && c != '\t')
        // Direction marks, line separators, embeddings and overrides, and isolates.
        || c == 0x061c
        || c == 0x200e
        || c == 0x200f
        || (c >= 0x2028 && c <= 0x202e)
        || (c >= 0x2066 && c <= 0x2069);
  }
}
