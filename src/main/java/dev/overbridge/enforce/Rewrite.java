package dev.overbridge.enforce;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import java.util.function.BinaryOperator;

/**
 * Replaces the values at a path, in a copy. Mirrors rewrite.go.
 *
 * @param change takes a value that is there, and its counterpart in some other values, which may be
 *     missing
 */
record Rewrite(PropertyPath path, BinaryOperator<JsonNode> change) {
  /** Returns a rewrite of the objects that have the last step of a path as a field. */
  static Rewrite ofHolders(PropertyPath path, BinaryOperator<JsonNode> change) {
    return new Rewrite(
        path.prefix(path.steps().size() - 1),
        (holder, other) ->
            Values.isPlainObject(Values.revealed(holder))
                ? Values.asSecretAs(holder, change.apply(holder, other))
                : holder);
  }

  JsonNode of(JsonNode values, JsonNode others) {
    return of(values, others, 0);
  }

  private JsonNode of(JsonNode value, JsonNode other, int depth) {
    if (Values.isNull(value)) {
      return value;
    }
    if (depth == path.steps().size()) {
      return change.apply(value, other);
    }
    PropertyPath.Step step = path.steps().get(depth);
    JsonNode inside = Values.revealed(value);
    if (step.kind() == PropertyPath.Kind.EACH_ELEMENT && inside.isArray()) {
      int[] partners = Matching.selected(step, Values.elements(value), Values.elements(other));
      ArrayNode elements = Values.array();
      for (int i = 0; i < partners.length; i++) {
        JsonNode element = inside.get(i);
        JsonNode partner = Values.revealed(other).path(partners[i]);
        elements.add(
            PathValues.mayAdmit(step, element) ? of(element, partner, depth + 1) : element);
      }
      return Values.asSecretAs(value, elements);
    }
    if (!Values.isPlainObject(inside)) {
      return value;
    }
    ObjectNode fields = Values.copyOfFields(value);
    for (String name : Values.keys(value)) {
      if (step.selects(name)) {
        fields.set(name, of(inside.get(name), Values.field(other, name), depth + 1));
      }
    }
    return Values.asSecretAs(value, fields);
  }
}
