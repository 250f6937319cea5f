package dev.overbridge.behaviour.inference;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.behaviour.inference.Identity.Match;
import dev.overbridge.stack.StateValues;
import java.util.HashSet;
import java.util.Set;

/** Input values as the engine writes them, in a preview or an export. */
final class InputValues {
  private InputValues() {}

  static Match compare(Identity identity, JsonNode before, JsonNode after) {
    Match match = Match.SAME;
    for (String key : identity.keys()) {
      match = weaker(match, equal(value(before, key), value(after, key)));
    }
    for (String set : identity.sets()) {
      match = weaker(match, overlap(value(before, set), value(after, set)));
    }
    return match;
  }

  private static JsonNode value(JsonNode inputs, String name) {
    return StateValues.revealed(inputs.path(name));
  }

  private static Match equal(JsonNode before, JsonNode after) {
    if (isHidden(before) || isHidden(after)) {
      return Match.POSSIBLY_SAME;
    }
    // An id that was a number in one release of a provider is a string in the next.
    boolean same =
        before.equals(after)
            || (isEmpty(before) && isEmpty(after))
            || (before.isValueNode()
                && after.isValueNode()
                && before.asText().equals(after.asText()));
    return same ? Match.SAME : Match.DIFFERENT;
  }

  /** An empty set tends to mean "all of them", so it overlaps any other. */
  private static Match overlap(JsonNode before, JsonNode after) {
    if (isEmpty(before) || isEmpty(after)) {
      return Match.SAME;
    }
    Set<JsonNode> old = new HashSet<>();
    for (JsonNode element : before) {
      old.add(element);
    }
    if (before.isArray() && after.isArray()) {
      for (JsonNode element : after) {
        if (!isHidden(element) && old.contains(element)) {
          return Match.SAME;
        }
      }
    }
    return equal(before, after);
  }

  private static boolean isHidden(JsonNode value) {
    if (StateValues.isSecret(value) || StateValues.isUnknown(value)) {
      return true;
    }
    for (JsonNode child : value) {
      if (isHidden(child)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isEmpty(JsonNode value) {
    return value.isMissingNode()
        || value.isNull()
        || "".equals(value.textValue())
        || (value.isContainerNode() && value.isEmpty());
  }

  private static Match weaker(Match a, Match b) {
    return a.compareTo(b) >= 0 ? a : b;
  }
}
