package dev.overbridge.relay;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.property.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds what an object has lost between two reads. Only what the program set counts, since a status
 * or a clock moves by itself, and what was added is no loss.
 */
final class Losses {
  private Losses() {}

  /** Returns the inputs that hold neither what they held nor what the program asked for. */
  static List<String> of(JsonNode inputs, JsonNode before, JsonNode after) {
    List<String> lost = new ArrayList<>();
    for (String name : Values.keys(inputs)) {
      JsonNode asked = Values.field(inputs, name);
      JsonNode now = Values.field(after, name);
      if (!Values.isBookkeeping(name)
          && !holds(now, Values.field(before, name), List.of(asked))
          && !holds(now, asked, List.of(asked))) {
        lost.add(name);
      }
    }
    return lost;
  }

  /** {@code asked} is what the program has at this place, in any element of the lists above it. */
  private static boolean holds(JsonNode whole, JsonNode part, List<JsonNode> asked) {
    JsonNode was = Values.revealed(part);
    JsonNode now = Values.revealed(whole);
    if (Values.isEmpty(was)) {
      return true;
    }
    if (was.isArray()) {
      List<JsonNode> inside = new ArrayList<>();
      asked.forEach(list -> inside.addAll(Values.elements(list)));
      List<JsonNode> left = Values.elements(now);
      Set<JsonNode> same = new HashSet<>(left);
      return Values.elements(was).stream()
          .allMatch(
              old -> same.contains(old) || left.stream().anyMatch(one -> holds(one, old, inside)));
    }
    if (!Values.isPlainObject(was)) {
      return Values.alike(was, now) || (Values.isZero(was) && Values.isZero(now));
    }
    for (String key : Values.keys(was)) {
      List<JsonNode> inside = new ArrayList<>();
      asked.forEach(object -> inside.add(Values.field(object, key)));
      inside.removeIf(Values::isNull);
      if (!inside.isEmpty() && !holds(now.path(key), was.path(key), inside)) {
        return false;
      }
    }
    return true;
  }
}
