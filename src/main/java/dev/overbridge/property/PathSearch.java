package dev.overbridge.property;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the values at a path with wildcards. It accepts a list where the path expects a single
 * value, and the reverse, as the state may be from before the provider changed a field's
 * MaxItemsOne.
 */
public final class PathSearch {
  private final JsonNode properties;
  private final Map<PropertyPath, Boolean> known = new HashMap<>();

  public PathSearch(JsonNode properties) {
    this.properties = properties;
  }

  /** Returns whether any element of the arrays on a path's way has a value there, other than []. */
  public boolean has(PropertyPath path) {
    return known.computeIfAbsent(
        path.anyIndex(),
        wide ->
            at(properties, wide).stream()
                .anyMatch(value -> !Values.isNull(value) && !(value.isArray() && value.isEmpty())));
  }

  /**
   * Returns the values at a path, and a missing one for each object that lacks its last step. An
   * encrypted or unknown value stands for all that may be inside it.
   */
  public static List<JsonNode> at(JsonNode properties, PropertyPath path) {
    List<JsonNode> values = List.of(properties);
    for (PropertyPath.Step step : path.steps()) {
      List<JsonNode> next = new ArrayList<>();
      for (JsonNode value : values) {
        next.addAll(Values.isOpaque(value) ? List.of(value) : step(value, step));
      }
      values = next;
    }
    return values;
  }

  private static List<JsonNode> step(JsonNode holder, PropertyPath.Step step) {
    List<JsonNode> found = new ArrayList<>();
    if (Values.isNull(holder)) {
      return found;
    }
    switch (step.kind()) {
      case KEY -> {
        for (JsonNode object : holder.isArray() ? holder : List.of(holder)) {
          found.add(object.path(step.key()));
        }
      }
      case INDEX -> found.add(holder.path(step.index()));
      case EACH_ELEMENT -> {
        for (JsonNode element : holder.isArray() ? holder : List.of(holder)) {
          if (step.admits(element)) {
            found.add(element);
          } else if (Values.isOpaque(Values.revealed(element))
              || Values.isOpaque(Values.revealed(Values.field(element, step.key())))) {
            // Whether it is selected is not known, and so neither is what the path leads to.
            found.add(Values.UNKNOWN);
          }
        }
      }
      case EACH_KEY -> holder.forEach(found::add);
    }
    found.replaceAll(Values::revealed);
    return found;
  }
}
