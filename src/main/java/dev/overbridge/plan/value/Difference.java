package dev.overbridge.plan.value;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;

/**
 * One place where two states differ. The last index of an addition counts in the new array, and
 * every other index in the old one.
 */
public record Difference(PropertyPath path, JsonNode before, JsonNode after) {
  /** Returns the engine's name for it: add, delete or update. */
  public String kind() {
    return Values.isNull(before) == Values.isNull(after)
        ? "update"
        : Values.isNull(before) ? "add" : "delete";
  }
}
