package dev.overbridge.enforce;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Asks the provider's Diff about one path at a time: inquiry.go. Only the provider knows which
 * fields are computed, what their defaults are and which lists are sets.
 *
 * @param asked the provider's first request
 * @param reported the top-level keys that it reported
 */
record Inquiry(ProviderDiff provider, DiffRequest asked, List<String> reported) {
  /** The bridge records here how a state differs from upstream's form. That fits no other state. */
  private static final String RAW_STATE = "__pulumi_raw_state_delta";

  /** Returns whether the provider still reports a path's input when all else is as in the state. */
  boolean confirms(PropertyPath path, boolean edited, boolean evident) {
    String input = path.topLevel();
    JsonNode state = asked.state();
    JsonNode held = state.path(input);
    JsonNode value = new Graft(path).of(held, asked.newInputs().path(input), 1);
    JsonNode isolated = with(atRest(), input, value);
    if (isSilent(input, state, isolated)) {
      return false;
    }
    if (evident || (edited && !PathValues.holds(PathValues.plain(held), PathValues.plain(value)))) {
      return true;
    }
    // That report may be noise too, if something changes even at rest, such as a default that an
    // upgrade added.
    List<String> restless = ask(state, atRest());
    if (restless != null && restless.isEmpty()) {
      return true;
    }
    // Noise would go on once the state had the new value.
    return isSilent(input, stateWith(input, value), isolated);
  }

  /**
   * Returns whether the server would fill in an unset input. The Plugin Framework reports such an
   * input only beside another change, but reports the removal of a computed object all by itself.
   */
  boolean isComputed(String input) {
    JsonNode state = stateWith(input, Values.NULL);
    if (!isSilent(input, state, with(atRest(), input, Values.NULL))) {
      return false;
    }
    ObjectNode changing = Values.copyOfFields(asked.newInputs());
    for (String other : Values.keys(changing)) {
      if (!Values.isNull(changing.path(other))) {
        changing.set(other, Values.UNKNOWN);
      }
    }
    List<String> keys = ask(state, changing);
    return keys != null && keys.contains(input);
  }

  /** Returns the new inputs, with the state's value for each key that the provider reported. */
  private JsonNode atRest() {
    JsonNode inputs = asked.newInputs();
    for (String key : reported) {
      inputs = with(inputs, key, asked.state().path(key));
    }
    return inputs;
  }

  private JsonNode stateWith(String input, JsonNode value) {
    return with(with(asked.state(), RAW_STATE, Values.NULL), input, value);
  }

  /** Returns whether the provider answers, and does not report the input. */
  private boolean isSilent(String input, JsonNode state, JsonNode inputs) {
    List<String> keys = ask(state, inputs);
    return keys != null && !keys.contains(input);
  }

  /** Returns the keys that change, or null: a provider may refuse values that no program gave. */
  private @Nullable List<String> ask(JsonNode state, JsonNode inputs) {
    DiffAnswer answer =
        provider.diff(new DiffRequest(asked.oldInputs(), state, inputs, asked.ignoreChanges()));
    return answer == null ? null : answer.changed();
  }

  private static JsonNode with(JsonNode object, String name, JsonNode value) {
    ObjectNode copy = Values.copyOfFields(object);
    return Values.isNull(value) ? copy.without(name) : copy.set(name, value);
  }
}
