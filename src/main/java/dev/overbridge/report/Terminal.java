package dev.overbridge.report;

import org.jline.utils.AttributedString;

/**
 * Where text goes: a pipe, which gets one line a finding, or a screen, for which it is laid out.
 *
 * @param columns the width to wrap to, or 0 for a pipe
 * @param notes whether a screen shows notes, or only counts them
 */
public record Terminal(boolean color, int columns, boolean notes) {
  public static final Terminal PLAIN = new Terminal(false, 0, true);

  /** The styles in use, by their ANSI codes. */
  public enum Style {
    BOLD(1),
    DIM(2),
    RED(31),
    GREEN(32),
    YELLOW(33),
    MAGENTA(35),
    CYAN(36);

    private final int code;

    Style(int code) {
      this.code = code;
    }
  }

  public boolean isScreen() {
    return columns > 0;
  }

  /** Returns {@link #safe} text in a style. */
  public String paint(Style style, String text) {
    return color ? "\033[" + style.code + "m" + safe(text) + "\033[0m" : safe(text);
  }

  /** Returns a line of plain text, which a screen wraps. An indented one hangs further in. */
  public String line(String text) {
    String line = safe(text);
    int indent = line.length() - line.stripLeading().length();
    return wrap(line, indent == 0 ? 0 : indent + 2);
  }

  /**
   * Ends a line whose parts are already safe or painted. A screen breaks it at spaces, and indents
   * what follows a break by {@code hang}. A word is never cut, so a URN or a path can be copied.
   */
  public String wrap(String line, int hang) {
    if (!isScreen()) {
      return line + "\n";
    }
    StringBuilder out = new StringBuilder();
    int used = 0;
    int at = 0;
    while (at < line.length()) {
      int word = at;
      while (word < line.length() && line.charAt(word) == ' ') {
        word++;
      }
      int space = line.indexOf(' ', word);
      int end = space < 0 ? line.length() : space;
      int width = AttributedString.fromAnsi(line.substring(word, end)).columnLength();
      if (used > hang && width > 0 && used + word - at + width > columns) {
        out.append('\n').append(" ".repeat(hang));
        used = hang;
        at = word;
      }
      out.append(line, at, end);
      used += word - at + width;
      at = end;
    }
    return out.append('\n').toString();
  }

  /**
   * Returns text on one line, with its control characters spelled out, so that it can neither drive
   * a terminal, nor reorder what is shown, nor start a line that a CI runner would obey.
   */
  public static String safe(String text) {
    // The runner reads its older command syntax anywhere in a line.
    return ControlCharacters.spelled(text)
        .replace('\n', ' ')
        .replace('\t', ' ')
        .replace("##[", "## [");
  }
}
