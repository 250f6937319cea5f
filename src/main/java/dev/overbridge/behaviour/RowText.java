package dev.overbridge.behaviour;

import dev.overbridge.json.JsonText;
import java.util.List;
import java.util.regex.Pattern;

/** Paths as advice writes them in a row, so that they can be pasted into a table. */
public final class RowText {
  private static final Pattern PLAIN =
      Pattern.compile("(?!(?i:true|false|null|yes|no|on|off|y|n)$)[A-Za-z]\\w*");

  private RowText() {}

  public static String identity(List<?> paths) {
    return "identity: " + list(paths);
  }

  /** Returns one entry of {@code exclusive}. */
  public static String entry(List<?> paths) {
    return paths.size() == 1 ? scalar(paths.get(0)) : list(paths);
  }

  private static String list(List<?> paths) {
    return "[" + String.join(", ", paths.stream().map(RowText::scalar).toList()) + "]";
  }

  private static String scalar(Object path) {
    String text = path.toString();
    return PLAIN.matcher(text).matches() ? text : JsonText.compact(text);
  }
}
