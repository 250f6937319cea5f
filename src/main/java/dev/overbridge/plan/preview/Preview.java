package dev.overbridge.plan.preview;

import dev.overbridge.io.JsonDocument;
import dev.overbridge.io.JsonValue;
import dev.overbridge.plan.Action;
import dev.overbridge.plan.Order;
import dev.overbridge.stack.StackResource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The steps of a preview.
 *
 * @param failed whether it has errors, and so may stop short
 */
record Preview(List<Step> steps, boolean failed) {
  static Preview read(JsonDocument document) {
    JsonValue root = document.root();
    if (!root.isObject()
        || Stream.of("steps", "changeSummary", "diagnostics")
            .noneMatch(key -> root.get(key).isPresent())) {
      throw root.error("This is not the output of pulumi preview --json: it has no \"steps\".");
    }
    List<JsonValue> entries = root.get("steps").elements();
    Map<String, Integer> creations = new HashMap<>();
    for (int i = 0; i < entries.size(); i++) {
      if (entries.get(i).get("op").string().equals("create-replacement")) {
        creations.put(entries.get(i).get("urn").string(), i);
      }
    }
    List<Step> steps = new ArrayList<>();
    for (int i = 0; i < entries.size(); i++) {
      JsonValue entry = entries.get(i);
      Action action = action(entry.get("op").string());
      if (action != null) {
        StackResource before = action == Action.CREATE ? null : state(entry, "oldState");
        StackResource after = action == Action.DELETE ? null : state(entry, "newState");
        Integer created = creations.get(entry.get("urn").string());
        Order order =
            action == Action.REPLACE && before != null ? order(before, created, i) : Order.UNKNOWN;
        steps.add(new Step(action, entry, before, after, order));
      }
    }
    boolean failed =
        root.get("diagnostics").elements().stream()
            .anyMatch(d -> d.get("severity").stringOr("").equals("error"));
    return new Preview(steps, failed);
  }

  private static @Nullable Action action(String op) {
    return switch (op) {
      case "create" -> Action.CREATE;
      case "update" -> Action.UPDATE;
      case "replace" -> Action.REPLACE;
      case "delete" -> Action.DELETE;
      default -> null;
    };
  }

  private static StackResource state(JsonValue step, String key) {
    if (!step.get(key).isObject()) {
      throw step.error("This step has no \"" + key + "\".");
    }
    return StackResource.read(step.get(key));
  }

  /**
   * Without the replacement steps, the old state still shows what has run by then: a create marks
   * it for deletion, and a delete as awaiting its replacement.
   */
  private static Order order(StackResource before, @Nullable Integer createdAt, int replacedAt) {
    if (createdAt != null) {
      return createdAt < replacedAt ? Order.CREATE_FIRST : Order.DELETE_FIRST;
    }
    if (before.awaitsDeletion()) {
      return Order.CREATE_FIRST;
    }
    return before.json().get("pendingReplacement").isTrue() ? Order.DELETE_FIRST : Order.UNKNOWN;
  }
}
