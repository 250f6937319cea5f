package dev.overbridge.enforce;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the engine's Diff and Update requests have in common. Values are as the protocol has them,
 * with secrets wrapped.
 *
 * @param oldInputs null or missing if the engine is too old to send them, and then the state is
 *     used
 */
public record DiffRequest(
    JsonNode oldInputs, JsonNode state, JsonNode newInputs, List<String> ignoreChanges) {

  public DiffRequest {
    oldInputs = oldInputs.isObject() ? oldInputs : state;
    ignoreChanges = List.copyOf(ignoreChanges);
  }

  /**
   * Returns whether a path from a diff overlaps a row's path. {@code rules[2].port} overlaps {@code
   * rules[name=web].port} only if element 2 is named web, before or after.
   */
  public boolean meets(PropertyPath at, PropertyPath path) {
    return at.overlaps(path)
        && (!path.hasSelector()
            || Stream.of(oldInputs, state, newInputs)
                .anyMatch(values -> selects(values, at, path)));
  }

  private static boolean selects(JsonNode values, PropertyPath at, PropertyPath path) {
    JsonNode value = values;
    for (int i = 0; i < Math.min(at.steps().size(), path.steps().size()); i++) {
      PropertyPath.Step step = at.steps().get(i);
      if (step.isWildcard() || Values.isUnknown(value)) {
        return true;
      }
      boolean isElement = step.kind() == PropertyPath.Kind.INDEX;
      value =
          isElement ? Values.revealed(value).path(step.index()) : Values.field(value, step.key());
      if (isElement && !PathValues.mayAdmit(path.steps().get(i), value)) {
        return false;
      }
    }
    return true;
  }

  @Override
  public String toString() {
    return "DiffRequest"; // Its values may be secret.
  }
}
