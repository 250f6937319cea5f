package dev.overbridge.enforce;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Copies the values at one path from an input into the state's value. For {@code rules[*].port},
 * the result is the state's rules with the program's ports. Mirrors graft.go.
 */
record Graft(PropertyPath path) {
  /** Takes two values that lie {@code depth} steps along the path. The result may be missing. */
  JsonNode of(JsonNode state, JsonNode input, int depth) {
    if (depth == path.steps().size()) {
      return input;
    }
    if (Values.isNull(state) || Values.isNull(input)) {
      return has(state, depth) || has(input, depth) ? input : state;
    }
    JsonNode grafted =
        path.steps().get(depth).kind() == PropertyPath.Kind.EACH_ELEMENT
            ? elements(Values.elements(state), Values.elements(input), depth)
            : fields(state, input, depth);
    return Values.asSecretAs(state, Values.asSecretAs(input, grafted));
  }

  private boolean has(JsonNode value, int depth) {
    return PathValues.Search.ALL.find(value, path, depth).size() > 0;
  }

  private JsonNode fields(JsonNode state, JsonNode input, int depth) {
    ObjectNode grafted = Values.copyOfFields(state);
    for (String name : Values.keys(state, input)) {
      if (path.steps().get(depth).selects(name)) {
        Values.put(grafted, name, of(grafted.path(name), Values.field(input, name), depth + 1));
      }
    }
    return grafted;
  }

  /** Keeps the state's order, and puts new elements last. */
  private JsonNode elements(List<JsonNode> states, List<JsonNode> inputs, int depth) {
    JsonNode none = MissingNode.getInstance();
    List<JsonNode> partners = new ArrayList<>(Collections.nCopies(states.size(), none));
    PropertyPath.Step step = path.steps().get(depth);
    int[] inState = Matching.selected(step, inputs, states);
    for (int i = 0; i < inState.length; i++) {
      if (!step.admits(inputs.get(i))) {
        continue;
      }
      if (inState[i] < 0) {
        partners.add(inputs.get(i));
      } else {
        partners.set(inState[i], inputs.get(i));
      }
    }
    ArrayNode grafted = Values.array();
    for (int i = 0; i < partners.size(); i++) {
      JsonNode element = i < states.size() ? states.get(i) : none;
      if (i >= states.size() || step.admits(element)) {
        element = of(element, partners.get(i), depth + 1);
      }
      if (!element.isMissingNode()) {
        grafted.add(element);
      }
    }
    return grafted;
  }
}
