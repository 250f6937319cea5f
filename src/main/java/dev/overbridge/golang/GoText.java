package dev.overbridge.golang;

/** Puts people's text into Go source so that it stays text. */
final class GoText {
  private GoText() {}

  /** Returns a string literal. */
  static String quoted(String text) {
    StringBuilder out = new StringBuilder("\"");
    for (int c : text.codePoints().toArray()) {
      if (c == '"' || c == '\\') {
        out.append('\\').appendCodePoint(c);
      } else if (isVisible(c)) {
        out.appendCodePoint(c);
      } else {
        // Go has no escape for half of a surrogate pair, and its JSON reader gives U+FFFD for one.
        int escaped = Character.getType(c) == Character.SURROGATE ? 0xFFFD : c;
        out.append(String.format(escaped > 0xFFFF ? "\\U%08x" : "\\u%04x", escaped));
      }
    }
    return out.append('"').toString();
  }

  /**
   * Returns a comment of one line. The label keeps the text from the start of the comment, where Go
   * reads directives such as {@code go:generate} and {@code +build}.
   */
  static String comment(String label, String text) {
    StringBuilder line = new StringBuilder();
    for (int c : text.codePoints().toArray()) {
      line.appendCodePoint(isVisible(c) ? c : ' ');
    }
    return ("// " + label + ": " + line).replaceAll(" +", " ").strip();
  }

  /** Goes by fixed ranges, not by Unicode's categories, so that every JDK writes the same file. */
  private static boolean isVisible(int c) {
    return !Character.isISOControl(c)
        && !(c >= 0x2000 && c <= 0x200F) // Spaces, joiners and direction marks.
        && !(c >= 0x2028 && c <= 0x202F) // Line separators and direction overrides.
        && !(c >= 0x205F && c <= 0x206F)
        && !(c >= 0xD800 && c <= 0xDFFF)
        && "\u00A0\u1680\u3000\uFEFF".indexOf(c) < 0;
  }
}
