package dev.overbridge.report;

/**
 * Where text goes: a pipe, which gets one line a finding, or a screen, for which it is laid out.
 *
 * @param columns the width to wrap to, or 0 for a pipe
 * @param notes whether a screen shows notes, or only counts them
 */
public record Terminal(boolean color, int columns, boolean notes) {
  public static final Terminal PLAIN = new Terminal(false, 0, true);
  public static final Terminal COLOR = new Terminal(true, 0, true);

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
      int width = width(line, word, end);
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
   * Returns the columns that text takes: none for a style or an accent, and two for a wide sign.
   */
  private static int width(String text, int from, int to) {
    int width = 0;
    int at = from;
    while (at < to) {
      int c = text.codePointAt(at);
      at = c == '\033' ? Math.max(at, text.indexOf('m', at)) + 1 : at + Character.charCount(c);
      if (c != '\033' && Character.getType(c) != Character.NON_SPACING_MARK) {
        width += isWide(c) ? 2 : 1;
      }
    }
    return width;
  }

  /** Chinese, Japanese and Korean scripts, full-width forms and emoji. */
  private static boolean isWide(int c) {
    return (c >= 0x2e80 && c <= 0xd7a3) || (c >= 0xff01 && c <= 0xff60) || c >= 0x1f300;
  }

  /**
   * Returns text on one line, with its control characters spelled out, so that it can neither drive
   * a terminal, nor reorder what is shown, nor start a line that a CI runner would obey.
   */
  public static String safe(String text) {
    // The runner reads its older command syntax anywhere in a line.
    return Controls.spelled(text).replace('\n', ' ').replace('\t', ' ').replace("##[", "## [");
  }
}
