package dev.overbridge.diff;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.stack.StateValues;
import java.util.ArrayList;
import java.util.List;

/**
 * Looks along a path in a resource's state. A list may stand where the path has a single value, or
 * the reverse, as the state may be from either side of a MaxItemsOne flip.
 */
final class PathValues {
  private PathValues() {}

  static boolean mayBeSet(JsonNode properties, PropertyPath path) {
    for (JsonNode value : at(properties, path)) {
      if (!isAbsent(value)) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether an object that could hold the path lacks it, or may. */
  static boolean mayBeUnset(JsonNode properties, PropertyPath path) {
    List<PropertyPath.Step> steps = path.steps();
    for (JsonNode holder : at(properties, path.prefix(steps.size() - 1))) {
      if (isOpaque(holder)) {
        return true;
      }
      for (JsonNode value : step(holder, steps.get(steps.size() - 1))) {
        if (isAbsent(value)) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Returns the outputs at a path that the program cannot have set. The elements of a set come back
   * in any order, so it goes by count: more of them have a value than the program gave one.
   */
  static List<JsonNode> onlyInOutputs(JsonNode inputs, JsonNode outputs, PropertyPath path) {
    List<JsonNode> filled = new ArrayList<>();
    for (JsonNode value : at(outputs, path)) {
      if (!isEmpty(value)) {
        filled.add(value);
      }
    }
    int given = 0;
    for (JsonNode value : at(inputs, path)) {
      if (isOpaque(value)) {
        return List.of();
      }
      given += isAbsent(value) ? 0 : 1;
    }
    return filled.size() > given ? filled : List.of();
  }

  /** An encrypted or unknown value stands for all that may be inside it. */
  private static List<JsonNode> at(JsonNode properties, PropertyPath path) {
    List<JsonNode> values = List.of(properties);
    for (PropertyPath.Step step : path.steps()) {
      List<JsonNode> next = new ArrayList<>();
      for (JsonNode value : values) {
        next.addAll(isOpaque(value) ? List.of(value) : step(value, step));
      }
      values = next;
    }
    return values;
  }

  private static List<JsonNode> step(JsonNode holder, PropertyPath.Step step) {
    List<JsonNode> found = new ArrayList<>();
    if (isAbsent(holder)) {
      return found;
    }
    switch (step.kind()) {
      case KEY -> {
        for (JsonNode object : holder.isArray() ? holder : List.of(holder)) {
          found.add(object.path(step.key()));
        }
      }
      case INDEX -> found.add(holder.path(step.index()));
      case EACH_ELEMENT -> (holder.isArray() ? holder : List.of(holder)).forEach(found::add);
      case EACH_KEY -> holder.forEach(found::add);
    }
    found.replaceAll(StateValues::revealed);
    return found;
  }

  private static boolean isOpaque(JsonNode value) {
    return StateValues.isSecret(value) || StateValues.isUnknown(value);
  }

  private static boolean isAbsent(JsonNode value) {
    return value.isMissingNode() || value.isNull();
  }

  /** SDKv2 reads an unset input back as its type's zero value, and shows no diff for that. */
  private static boolean isEmpty(JsonNode value) {
    return switch (value.getNodeType()) {
      case ARRAY, OBJECT -> value.isEmpty() || isOpaque(value);
      case STRING -> value.textValue().isEmpty() || isOpaque(value);
      case NUMBER -> value.decimalValue().signum() == 0;
      case BOOLEAN -> !value.booleanValue();
      default -> true;
    };
  }
}
