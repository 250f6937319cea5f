package dev.overbridge.plan;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.Overbridge;
import dev.overbridge.Plan;
import dev.overbridge.PlanResult;
import dev.overbridge.Source;
import dev.overbridge.stack.Urns;
import dev.overbridge.testing.MadeUpSchema;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Builds a preview in the engine's form, from states that are JSON with single quotes. */
final class MadeUpPreview {
  private final ObjectNode root = Plans.JSON.createObjectNode();
  private final ArrayNode steps = root.putArray("steps");
  private final Plan plan = Overbridge.plan();

  static String urn(String type, String name) {
    return "urn:pulumi:s::p::" + MadeUpSchema.token(type) + "::" + name;
  }

  /** {@code more} is further members of the state. */
  static ObjectNode state(String type, String name, String id, String inputs, String... more) {
    ObjectNode state = object(String.join(",", more));
    state.put("urn", urn(type, name)).put("type", MadeUpSchema.token(type)).put("custom", true);
    state.set("inputs", object(inputs));
    return id.isEmpty() ? state : state.put("id", id);
  }

  private static ObjectNode object(String members) {
    try {
      return (ObjectNode) Plans.JSON.readTree("{" + members.replace('\'', '"') + "}");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Adds a step that has only a new state. */
  MadeUpPreview gain(String op, ObjectNode after) {
    add(op, after).set("newState", after);
    return this;
  }

  /** Adds a step that has only an old state. */
  MadeUpPreview lose(String op, ObjectNode before) {
    add(op, before).set("oldState", before);
    return this;
  }

  MadeUpPreview same(ObjectNode state) {
    return change("same", state, state, "");
  }

  MadeUpPreview change(String op, ObjectNode before, ObjectNode after, String members) {
    ObjectNode step = add(op, after).setAll(object(members));
    step.set("oldState", before);
    step.set("newState", after);
    return this;
  }

  MadeUpPreview createFirst(ObjectNode before, ObjectNode after, String key) {
    return change("replace", before.deepCopy().put("delete", true), after, blaming(key));
  }

  MadeUpPreview deleteFirst(ObjectNode before, ObjectNode after, String key) {
    return change(
        "replace", before.deepCopy().put("pendingReplacement", true), after, blaming(key));
  }

  private static String blaming(String key) {
    return key.isEmpty() ? "" : "'replaceReasons': ['" + key + "']";
  }

  private ObjectNode add(String op, ObjectNode state) {
    return steps.addObject().put("op", op).put("urn", state.get("urn").asText());
  }

  /** Counts unchanged resources, listed or not. */
  MadeUpPreview unchanged(int count) {
    root.putObject("changeSummary").put("same", count);
    return this;
  }

  MadeUpPreview stack(ObjectNode... resources) {
    ObjectNode export = Plans.JSON.createObjectNode().put("version", 3);
    export.putObject("deployment").putArray("resources").addAll(List.of(resources));
    plan.stack(Source.of("stack.json", export.toString()));
    return this;
  }

  /** Gives the one type a schema, in {@link MadeUpSchema}'s signs, and a row. */
  MadeUpPreview row(String type, String properties, String row) {
    plan.schema(
        Source.of("schema.json", new MadeUpSchema().resource(type, "", properties).toString()));
    return table(
        "version: 1\nresources:\n  \"%s\": {reason: Known., %s}\n"
            .formatted(MadeUpSchema.token(type), row));
  }

  MadeUpPreview table(String text) {
    plan.table(Source.of("t.yaml", text));
    return this;
  }

  Plan request() {
    return plan;
  }

  PlanResult run() {
    return plan.preview(Source.of("preview.json", root.toString())).run();
  }

  /**
   * Returns "name level rule" for each finding on a resource, and says if an erasure is in doubt.
   */
  List<String> findings() {
    return run().findings().stream()
        .filter(f -> !f.name().isEmpty())
        .map(
            f ->
                String.join(" ", Urns.name(f.name()), f.level().label(), f.rule().id())
                    + (f.message().matches(".*(may erase the|Its object may be erased).*")
                        ? ", perhaps"
                        : ""))
        .toList();
  }
}
