package dev.overbridge.plan;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.plan.value.Difference;
import dev.overbridge.plan.value.Secrets;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import java.util.List;

/**
 * One line of a plan. It holds no secret.
 *
 * @param edit add, delete or update
 * @param byProgram false if the provider makes the change of its own accord
 * @param replacedBy empty unless this change replaces the resource
 */
public record Change(
    PropertyPath path,
    String edit,
    JsonNode before,
    JsonNode after,
    boolean byProgram,
    List<Reason> replacedBy) {

  public static Change of(
      Difference difference, Secrets secrets, boolean byProgram, List<Reason> replacedBy) {
    PropertyPath path = difference.path();
    return new Change(
        secrets.mask(path),
        difference.kind(),
        secrets.mask(path, difference.before()),
        secrets.mask(path, difference.after()),
        byProgram,
        List.copyOf(replacedBy));
  }

  /** Returns a replacement that no property causes, under the key that the engine blames. */
  public static Change ofEngine(String key, Reason reason) {
    return new Change(
        PropertyPath.of(key), "update", Values.NULL, Values.NULL, true, List.of(reason));
  }

  public boolean replaces() {
    return !replacedBy.isEmpty();
  }

  /** Returns the kind as the engine's detailed diff has it, such as {@code update-replace}. */
  public String kind() {
    return replaces() ? edit + "-replace" : edit;
  }

  public String source() {
    return byProgram ? "program" : "provider";
  }

  /** Returns who makes the change and, if it replaces, by what rule. */
  public String cause() {
    List<String> reasons = replacedBy.stream().map(Reason::text).toList();
    return replaces() ? source() + "; replaces by " + String.join("; and by ", reasons) : source();
  }
}
