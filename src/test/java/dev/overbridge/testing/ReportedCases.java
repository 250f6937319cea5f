package dev.overbridge.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;

/** Writes out the cases of reported-cases.yaml as schemas, and as previews in the engine's form. */
public final class ReportedCases {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final JsonNode CASES = load();

  private ReportedCases() {}

  private static JsonNode load() {
    try {
      Path file = Path.of("src/test/resources/reported-cases.yaml");
      LoaderOptions options = new LoaderOptions();
      options.setMaxAliasesForCollections(Integer.MAX_VALUE);
      return JSON.valueToTree(new Yaml(options).load(Files.readString(file)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static JsonNode all() {
    return CASES;
  }

  public static boolean hasSchema(String name) {
    return CASES.required(name).has("schema");
  }

  public static String token(String name) {
    return MadeUpSchema.token(CASES.required(name).required("type").asText());
  }

  public static Source schema(String name) {
    return Source.of("schema.json", schemaText(name));
  }

  public static String schemaText(String name) {
    String type = CASES.required(name).required("type").asText();
    JsonNode given = CASES.required(name).required("schema");
    JsonNode imported = given.path("importedBy");
    String description =
        given.path("description").asText("A thing.")
            + (imported.isEmpty()
                ? ""
                : "\n\n"
                    + MadeUpSchema.importedBy(imported.get(0).asText(), imported.get(1).asText()));
    MadeUpSchema schema =
        new MadeUpSchema().resource(type, description, given.required("properties").asText());
    for (Map.Entry<String, JsonNode> input : given.path("describe").properties()) {
      schema.describe(type, input.getKey(), input.getValue().asText());
    }
    if (given.has("pairs")) {
      schema.holdPairs(type, given.get("pairs").asText());
    }
    return schema.toString();
  }

  public static Source preview(String name) {
    return Source.of("preview.json", previewTree(name).toString());
  }

  /** The first step is the stack's own. */
  public static JsonNode previewTree(String name) {
    JsonNode given = CASES.required(name);
    ObjectNode preview = JSON.createObjectNode();
    ArrayNode steps = preview.putArray("steps");
    ObjectNode stack = steps.addObject().put("op", "same");
    stack.put("urn", "urn:pulumi:s::p::pulumi:pulumi:Stack::p-s");
    int same = 1 + given.path("unlisted").asInt();
    for (JsonNode step : given.required("steps")) {
      steps.add(step(step, step.path("type").asText(given.required("type").asText())));
      same += step.required("op").asText().equals("same") ? 1 : 0;
    }
    if (given.has("diagnostics")) {
      preview.set("diagnostics", given.get("diagnostics"));
    }
    preview.putObject("changeSummary").put("same", same);
    return preview;
  }

  private static ObjectNode step(JsonNode given, String type) {
    String token = type.contains(":") ? type : MadeUpSchema.token(type);
    String urn = "urn:pulumi:s::p::" + token + "::" + given.path("name").asText("it");
    String op = given.required("op").asText();
    boolean replaces = op.equals("replace") || op.equals("delete-first");
    ObjectNode step = JSON.createObjectNode().put("op", replaces ? "replace" : op).put("urn", urn);
    for (String side : new String[] {"old", "new"}) {
      if (given.has(side)) {
        ObjectNode state = step.putObject(side + "State");
        state.put("urn", urn).put("type", token).put("custom", true).set("inputs", given.get(side));
        copy(given.path(side + "State"), state);
      }
    }
    if (step.get("oldState") instanceof ObjectNode old) {
      String id = given.path("id").asText("5be01d77");
      ObjectNode outputs = old.put("id", id).putObject("outputs").put("id", id);
      copy(given.get("old"), outputs);
      copy(given.path("stored"), outputs);
      outputs.remove("__defaults");
      if (replaces) {
        old.put(op.equals("replace") ? "delete" : "pendingReplacement", true);
      }
    }
    if (given.has("reasons")) {
      step.set("replaceReasons", given.get("reasons"));
    }
    if (given.has("names")) {
      step.set("diffReasons", given.get("names"));
    }
    if (given.has("blames")) {
      String key = given.get("blames").asText();
      String kind = given.path("kind").asText("update") + (replaces ? "-replace" : "");
      step.putArray("diffReasons").add(key);
      step.putObject("detailedDiff").putObject(key).put("kind", kind).put("inputDiff", false);
      if (replaces) {
        step.putArray("replaceReasons").add(key);
      }
    }
    return step;
  }

  private static void copy(JsonNode from, ObjectNode to) {
    from.properties().forEach(member -> to.set(member.getKey(), member.getValue()));
  }
}
