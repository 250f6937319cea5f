package dev.overbridge.plan.preview;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.identity.Spellings;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.table.Condition;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The modes of a row's {@code compare} under which two values at a path are equal. */
record Respelling(PropertyPath path, List<Condition> modes) {
  private static final List<Condition> MODES =
      List.of(
          Condition.DURATION,
          Condition.IGNORE_CASE,
          Condition.IGNORE_TRAILING_DOT,
          Condition.JSON,
          Condition.UNORDERED);

  private static final Map<Condition, String> DIFFERENCES =
      Map.of(
          Condition.DURATION,
          "the unit of time",
          Condition.IGNORE_CASE,
          "letter case",
          Condition.IGNORE_TRAILING_DOT,
          "a final dot",
          Condition.JSON,
          "JSON layout",
          Condition.UNORDERED,
          "order");

  /** Returns no more modes than it takes, or null if the values are alike or really differ. */
  static @Nullable Respelling of(PropertyPath path, JsonNode one, JsonNode other) {
    if (!agree(MODES, one, other) || Values.alike(one, other)) {
      return null;
    }
    List<Condition> needed = new ArrayList<>(MODES);
    for (Condition mode : MODES) {
      List<Condition> fewer = new ArrayList<>(needed);
      fewer.remove(mode);
      needed = agree(fewer, one, other) ? fewer : needed;
    }
    // With no unit on either side, 010 and 10 are more likely two names than one duration.
    if (needed.contains(Condition.DURATION)
        && one.isValueNode()
        && (one.asText() + other.asText()).matches("[-.\\d]*")) {
      return null;
    }
    return new Respelling(path.anyIndex().withoutTrailingElements(), needed);
  }

  private static boolean agree(List<Condition> modes, JsonNode one, JsonNode other) {
    Spellings spellings = Spellings.ofValue(modes);
    return Values.alike(spellings.canonical(one), spellings.canonical(other));
  }

  /** Returns what differs, to follow "only in". */
  String difference() {
    return Words.list(modes.stream().map(DIFFERENCES::get).toList(), "and");
  }

  /** Returns the modes as the value of an entry of {@code compare}. */
  Object words() {
    List<String> words = modes.stream().map(Condition::word).toList();
    return words.size() == 1 ? words.get(0) : words;
  }
}
