package dev.overbridge.enforce;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds out whether a reported change is real, by calling the provider's Diff again with other
 * values. Only the provider knows which fields are computed, what their defaults are and which
 * lists are sets. Mirrors followup.go.
 *
 * @param asked the provider's first request
 * @param reported the top-level keys that it reported
 */
record FollowUps(ProviderDiff provider, DiffRequest asked, List<String> reported) {
  /**
   * Returns whether the value at a path really changes. If the provider reports only {@code rules}
   * and the path is {@code rules[*].port}, it is asked again with the new ports and everything else
   * as the state has it.
   *
   * @param edited whether the program changed its value at the path
   * @param certain whether the values alone show a change, so that one report is enough
   */
  boolean confirms(PropertyPath path, boolean edited, boolean certain) {
    String input = path.topLevel();
    JsonNode state = asked.state();
    JsonNode stored = state.path(input);
    JsonNode value = new Graft(path).of(stored, asked.newInputs().path(input), 1);
    JsonNode isolated = with(withChangesUndone(), input, value);
    if (reportsNoChange(input, state, isolated)) {
      return false;
    }
    if (certain
        || (edited && !PathValues.includes(PathValues.plain(stored), PathValues.plain(value)))) {
      return true;
    }
    // The provider may report this input whatever it is sent, say for a default that an upgrade
    // added. If it reports nothing once every change is undone, that is ruled out.
    List<String> stillReported = ask(state, withChangesUndone());
    if (stillReported != null && stillReported.isEmpty()) {
      return true;
    }
    // Pretend that the update is done, by putting the new value in the state. A real change is then
    // no longer reported. If the input still is, the path was not the reason.
    return reportsNoChange(input, stateWith(input, value), isolated);
  }

  /**
   * Returns whether the server fills in an input that the program leaves unset. The Plugin
   * Framework gives such an input away: it does not report it while nothing else changes, and does
   * as soon as anything does. So both cases are tried. The state's value is left out, as removing a
   * computed object is reported even alone.
   */
  boolean isComputed(String input) {
    JsonNode state = stateWith(input, Values.NULL);
    if (!reportsNoChange(input, state, with(withChangesUndone(), input, Values.NULL))) {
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

  /** Returns the new inputs with every reported change undone, by taking the state's value. */
  private JsonNode withChangesUndone() {
    JsonNode inputs = asked.newInputs();
    for (String key : reported) {
      inputs = with(inputs, key, asked.state().path(key));
    }
    return inputs;
  }

  /** Drops the bridge's raw-state delta too, as it only fits the state that it came with. */
  private JsonNode stateWith(String input, JsonNode value) {
    return with(with(asked.state(), Values.RAW_STATE_DELTA, Values.NULL), input, value);
  }

  /** Returns false too if the provider fails to answer. */
  private boolean reportsNoChange(String input, JsonNode state, JsonNode inputs) {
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
