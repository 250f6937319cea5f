package dev.overbridge.table;

import dev.overbridge.property.PropertyPath;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds text that is valid YAML, but not what its writer meant. */
final class YamlPitfalls {
  /** A path up to the next space or comma that is outside a step in quotes. */
  private static final Pattern ONE_PATH =
      Pattern.compile("(?:[\\[=]\"(?:[^\"\\\\]|\\\\.)*+\"]|[^\\s\\h,])++");

  private YamlPitfalls() {}

  /**
   * Returns what to write instead, if the text may be several paths whatever the schema says: it
   * has a comma or a list's dash outside {@code ["..."]}, or a space in the name of its input. A
   * space further on may be part of a map's key, and is judged when the path meets the schema.
   *
   * @param quoted whether the whole path is in quotes, which shows that a space is meant
   * @param folded whether YAML joined it from several lines, as it does a misindented list
   */
  static @Nullable String pathsRunTogether(String text, boolean quoted, boolean folded) {
    List<String> paths = new ArrayList<>();
    Matcher matcher = ONE_PATH.matcher(text);
    if (text.isEmpty() || matcher.matches()) {
      return null;
    }
    boolean hasDash = false;
    for (matcher.reset(); matcher.find(); ) {
      String path = matcher.group();
      if (path.equals("-")) {
        hasDash = folded;
      } else {
        paths.add(path.contains("[") ? "'" + path.replace("'", "''") + "'" : path);
      }
    }
    PropertyPath whole = PropertyPath.parseOrNull(text);
    String message =
        "A path has a space or a comma here. For a list of paths, write " + paths + ".";
    boolean hasComma = matcher.replaceAll("").contains(",");
    if (whole == null || whole.isTopLevel()) {
      return quoted && !hasComma ? null : message;
    }
    if (!hasComma && (quoted || (!hasDash && !whole.topLevel().contains(" ")))) {
      return null;
    }
    // A path prints a key with a space in quotes, but not one with only a comma.
    String spelled = whole.toString().replaceAll("\\.([^.\\[\",]*+,[^.\\[\"]*+)(?!\")", "[\"$1\"]");
    return message + " For one key of a map, write " + spelled + ".";
  }

  /** Returns whether a block of text has a key as a row would, and not in a sentence. */
  static boolean holdsKey(String block, String key) {
    // A folded block has joined its lines, so there the key is known by what follows it.
    String value = "(?: +[^\\s\\[]++| +\\[.*])?(?: *$| +#| +- | +\\w+:)";
    return block.contains(key + ":")
        && Pattern.compile("(?m)(?:^|\\s)" + key + ":" + value).matcher(block).find();
  }
}
