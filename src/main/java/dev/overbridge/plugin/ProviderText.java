package dev.overbridge.plugin;

import java.util.regex.Pattern;

/** Makes what another program wrote fit to stand in a message. */
public final class ProviderText {
  private static final Pattern GAPS = Pattern.compile("[\\s\\p{Cc}\\p{Cf}]+");
  private static final int EXCERPT_LENGTH = 200;

  private ProviderText() {}

  /** The text without line breaks or terminal controls. */
  static String oneLine(String text) {
    return GAPS.matcher(text).replaceAll(" ").strip();
  }

  /** The start of the text, on one line. */
  public static String excerpt(String text) {
    String line = oneLine(text);
    return line.codePointCount(0, line.length()) <= EXCERPT_LENGTH
        ? line
        : line.substring(0, line.offsetByCodePoints(0, EXCERPT_LENGTH)) + "...";
  }
}
