package dev.overbridge.enforce;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.property.Values;
import java.util.List;

/**
 * What the engine's Diff and Update requests have in common. Values are as the protocol has them,
 * with secrets wrapped.
 *
 * @param oldInputs null or missing from an engine too old to send them, and then the state stands
 *     in
 */
public record DiffRequest(
    JsonNode oldInputs, JsonNode state, JsonNode newInputs, List<String> ignoreChanges) {

  public DiffRequest {
    oldInputs = Values.isNull(oldInputs) ? state : oldInputs;
    ignoreChanges = List.copyOf(ignoreChanges);
  }

  @Override
  public String toString() {
    return "DiffRequest"; // Its values may be secret.
  }
}
