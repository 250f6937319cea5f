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

  /** Returns the lines from the first that differs to the last. */
  static List<String> difference(String before, String after) {
    List<String> old = before.lines().toList();
    List<String> now = after.lines().toList();
    int most = Math.min(old.size(), now.size());
    int head = 0;
    while (head < most && old.get(head).equals(now.get(head))) {
      head++;
    }
    int tail = 0;
    while (head + tail < most
        && old.get(old.size() - 1 - tail).equals(now.get(now.size() - 1 - tail))) {
      tail++;
    }
    List<String> diff = new ArrayList<>(List.of("@@ line " + (head + 1)));
    old.subList(head, old.size() - tail).forEach(line -> diff.add("-" + line));
    now.subList(head, now.size() - tail).forEach(line -> diff.add("+" + line));
    return diff;
  }

  static List<String> marked(String sign, String text) {
    List<String> lines = new ArrayList<>();
    for (String line : text.lines().toList()) {
      lines.add(sign + line);
    }
    return lines;
  }
}
