package dev.overbridge.bridge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A Pulumi schema as one entry for each token and each property, so that two can be compared. */
final class SchemaEntries {
  private static final List<String> COMPARED =
      List.of("type", "$ref", "items", "additionalProperties", "secret", "willReplaceOnChanges");

  /** A property, or with an empty name the token itself. */
  record Key(String token, String part, String name) {}

  record Entry(JsonNode spec, boolean required) {}

  private final Map<Key, Entry> entries = new HashMap<>();

  private SchemaEntries() {}

  static Map<Key, Entry> of(JsonNode schema) {
    SchemaEntries all = new SchemaEntries();
    all.add("config", "variables", schema.path("config"), "variables", "defaults");
    Map<String, JsonNode> resources = new TreeMap<>(Map.of("provider", schema.path("provider")));
    schema.path("resources").forEachEntry(resources::put);
    resources.forEach(
        (token, resource) -> {
          all.add(token, "properties", resource);
          all.add(token, "inputProperties", resource, "inputProperties", "requiredInputs");
          all.add(token, "stateInputs", resource.path("stateInputs"));
        });
    schema
        .path("functions")
        .forEachEntry(
            (token, function) -> {
              all.add(token, "inputs", function.path("inputs"));
              all.add(token, "outputs", function.path("outputs"));
            });
    schema.path("types").forEachEntry((token, type) -> all.add(token, "fields", type));
    return all.entries;
  }

  private void add(String token, String part, JsonNode object) {
    add(token, part, object, "properties", "required");
  }

  private void add(String token, String part, JsonNode holder, String key, String requiredKey) {
    entries.put(new Key(token, "", ""), new Entry(null, false));
    List<String> required = new ArrayList<>();
    holder.path(requiredKey).forEach(name -> required.add(name.asText()));
    holder
        .path(key)
        .forEachEntry(
            (name, spec) ->
                entries.put(
                    new Key(token, part, name),
                    new Entry(
                        ((ObjectNode) spec).deepCopy().retain(COMPARED), required.contains(name))));
  }
}
