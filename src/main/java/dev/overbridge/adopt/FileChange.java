package dev.overbridge.adopt;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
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
    return new FileChange(
        file, Action.CREATE, purpose, text.lines().map(line -> "+" + line).toList());
  }

  public static FileChange kept(String file, String why) {
    return new FileChange(file, Action.KEEP, why, List.of());
  }

  static FileChange edited(String file, String purpose, String before, String after) {
    List<String> diff = new ArrayList<>();
    for (AbstractDelta<String> delta :
        DiffUtils.diff(before.lines().toList(), after.lines().toList()).getDeltas()) {
      diff.add("@@ line " + (delta.getSource().getPosition() + 1));
      delta.getSource().getLines().forEach(line -> diff.add("-" + line));
      delta.getTarget().getLines().forEach(line -> diff.add("+" + line));
    }
    return new FileChange(file, Action.EDIT, purpose, diff);
  }
}
