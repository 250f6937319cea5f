package dev.overbridge.plan;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.json.JsonText;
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
  private static final int MAX_SHOWN = 200;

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

  /** Returns a change's value as one line of text, cut if it is long. */
  public static String show(JsonNode value) {
    String text =
        JsonText.compact(value)
            .replace("\"[secret]\"", "[secret]")
            .replace("\"[unknown]\"", "[unknown]");
    return text.codePointCount(0, text.length()) <= MAX_SHOWN
        ? text
        : text.substring(0, text.offsetByCodePoints(0, MAX_SHOWN)) + "...";
  }

  public boolean replaces() {
    return !replacedBy.isEmpty();
  }

  /** Returns whether the engine replaces for this of its own accord. */
  public boolean isOfEngine() {
    return replacedBy.stream().anyMatch(reason -> reason.by().equals("engine"));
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
    return replaces()
        ? source() + "; replacement forced by " + String.join("; and by ", reasons)
        : source();
  }
}
