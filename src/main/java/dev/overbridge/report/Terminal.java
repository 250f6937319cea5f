package dev.overbridge.report;

/** Styles text for a terminal, or leaves it plain. */
public enum Terminal {
  PLAIN,
  COLOR;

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

  /** Returns {@link #safe} text in a style. */
  public String paint(Style style, String text) {
    return this == PLAIN ? safe(text) : "\033[" + style.code + "m" + safe(text) + "\033[0m";
  }

  /**
   * Returns text on one line, with its control characters spelled out, so that it can neither drive
   * a terminal nor start a line that a CI runner would obey.
   */
  public static String safe(String text) {
    StringBuilder out = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\n' || c == '\t') {
        out.append(' ');
      } else if (Character.isISOControl(c)) {
        out.append("\\x").append(Integer.toHexString(0x100 | c).substring(1));
      } else {
        out.append(c);
      }
    }
    // The runner reads its older command syntax anywhere in a line.
    return out.toString().replace("##[", "## [");
  }
}
