package dev.overbridge.adopt;

import java.util.ArrayList;
import java.util.List;

/**
 * What {@code init} does to one file.
 *
 * @param purpose what the change is for, or why there is none
 * @param diff the lines to show, each led by {@code +}, {@code -} or {@code @@}
 */
public record FileChange(String file, Action action, String purpose, List<String> diff) {
  /** Whether the file is new, changed or left alone. */
  public enum Action {
    CREATE,
    EDIT,
    KEEP
  }

  public static FileChange created(String file, String purpose, String text) {
    return new FileChange(file, Action.CREATE, purpose, marked("+", text));
  }

  public static FileChange kept(String file, String why) {
    return new FileChange(file, Action.KEEP, why, List.of());
  }

  static List<String> marked(String sign, String text) {
    List<String> lines = new ArrayList<>();
    for (String line : text.lines().toList()) {
      lines.add(sign + line);
    }
    return lines;
  }
}
