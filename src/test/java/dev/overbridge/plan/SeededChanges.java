package dev.overbridge.plan;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.overbridge.property.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.yaml.snakeyaml.Yaml;

/** Random configurations for the demo and random providers, and random edits of them. */
final class SeededChanges {
  /**
   * The values to choose from, by resource and attribute. Null leaves one unset, and $ makes a name
   * unique. Under blocks, each of a few elements is drawn in the same way.
   */
  private static final String CHOICES =
      """
      demo_secret: {secret_name: [a$, b$], plaintext_value: [x, y]}
      demo_collaborator: {repository: [a$, b$], username: [kim], permission: [null, push, pull]}
      demo_organization_secret:
        {secret_name: [a$], visibility: [null, '', all], selected_repository_ids: [null, [], [1, 2], [2, 1], [3]]}
      demo_variable: {variable_name: [a$, b$], value: [null, '', x], description: [null, d]}
      demo_schedule:
        name: [a$]
        teams: [null, [dev], [dev, ops], [ops, dev]]
        labels: [null, {origin: api}]
        layer: {blocks: {user: [kim, lee], color: [null, red]}}
        shift: {blocks: {user: [kim, lee], color: [null, red]}}
      demo_firewall:
        name: [a$, a$, b$]
        tags: [null, {}, {env: dev}, {env: prod, a.b: ''}]
        rule: {blocks: {port: [null, 0, 80], note: [null, n]}}
        peer: {blocks: {address: [a, b, c], note: [null, n]}}
      demo_repository:
        name: [a$]
        template: [null, t]
        pages: [null, {cname: c}, {source: {branch: main}}, {cname: c, source: {branch: docs, path: p}}]
      demo_webhook: {repository: [a, b], url: [u, v]}
      demo_bucket: {bucket_name: [a$, a$, b$], versioning: [null, false, true], tags: [null, {a: x}, {a: x, n: '7'}, {a: x, b: y}]}
      demo_user: {login: [a$], full_name: [null, Kim], email: [null, kim@a, KIM@a, lee@a]}
      demo_token: {token_name: [a$, b$], value: [x, y]}
      demo_runner_group: {group_name: [a$, b$], repository_ids: [null, [], [1, 2], [2, 1]], owners: [null, [ops]]}
      demo_gateway:
        gateway_name: [a$, a$, b$]
        region: [null, eu, us]
        listener: {blocks: {port: [null, 80, 81], note: [null, n]}}
      random_string: {length: [8, 9], special: [null, true, false], numeric: [null, true, false], keepers: [null, {}, {a: x}]}
      random_password: {length: [8, 9], min_upper: [null, 0, 1], override_special: [null, '', '!']}
      random_id: {byte_length: [2, 4], prefix: [null, p], keepers: [null, {a: x}, {a: y}]}
      random_integer: {min: [1, 2], max: [9], seed: [null, s]}
      random_pet: {length: [null, 2, 3], separator: [null, '-', _], keepers: [null, {}]}
      random_shuffle: {input: [[a, b], [b, a]], result_count: [null, 1]}
      """;

  private static final Map<String, String> PLURALS =
      Map.of(
          "rule",
          "rules",
          "peer",
          "peers",
          "layer",
          "layers",
          "shift",
          "shifts",
          "listener",
          "listeners",
          "input",
          "inputs");
  private static final Set<String> MAPS = Set.of("tags", "labels", "keepers");
  private static final Set<String> SINGLE_BLOCKS = Set.of("pages", "source");

  /** A resource's configuration before and after, in Terraform's spelling. */
  record Edit(String type, String name, ObjectNode before, ObjectNode after) {}

  private final Random random;

  private SeededChanges(long seed) {
    random = new Random(seed);
  }

  static List<Edit> of(long seed, int perType) {
    SeededChanges changes = new SeededChanges(seed);
    Object yaml = new Yaml().load(CHOICES);
    JsonNode choices = Plans.JSON.valueToTree(yaml);
    List<Edit> edits = new ArrayList<>();
    for (Map.Entry<String, JsonNode> type : choices.properties()) {
      for (int i = 0; i < perType; i++) {
        String name = "r" + edits.size();
        ObjectNode before = changes.draw(type.getValue(), name);
        ObjectNode after = before.deepCopy();
        while (after.equals(before)) {
          List<String> keys = List.copyOf(Values.keys(type.getValue(), Values.NULL));
          for (int count = 1 + changes.random.nextInt(2); count > 0; count--) {
            String key = keys.get(changes.random.nextInt(keys.size()));
            after.set(key, changes.draw(type.getValue(), name).get(key));
          }
        }
        edits.add(new Edit(type.getKey(), name, before, after));
      }
    }
    return edits;
  }

  private ObjectNode draw(JsonNode choices, String name) {
    ObjectNode object = Values.object();
    for (Map.Entry<String, JsonNode> field : choices.properties()) {
      JsonNode options = field.getValue();
      if (options.has("blocks")) {
        ArrayNode blocks = object.putArray(field.getKey());
        IntStream.range(0, random.nextInt(3))
            .forEach(i -> blocks.add(draw(options.get("blocks"), name)));
      } else {
        JsonNode value = options.get(random.nextInt(options.size()));
        object.set(
            field.getKey(),
            value.isTextual() ? TextNode.valueOf(value.asText().replace("$", name)) : value);
      }
    }
    return object;
  }

  static ObjectNode withoutNulls(JsonNode configuration) {
    ObjectNode object = Values.object();
    configuration.properties().stream()
        .filter(field -> !field.getValue().isNull())
        .forEach(field -> object.set(field.getKey(), field.getValue()));
    return object;
  }

  /** Respells a configuration or a state, by rules that share no code with the product's. */
  static JsonNode toPulumi(JsonNode value) {
    if (value.isArray()) {
      return Values.array()
          .addAll(Values.elements(value).stream().map(SeededChanges::toPulumi).toList());
    }
    ObjectNode object = Values.object();
    for (Map.Entry<String, JsonNode> field : value.properties()) {
      String key = field.getKey();
      JsonNode inner = field.getValue();
      if (SINGLE_BLOCKS.contains(key) && inner.isArray()) {
        inner = inner.isEmpty() ? Values.NULL : inner.get(0);
      }
      object.set(
          key.equals("result") && inner.isArray() ? "results" : name(key),
          MAPS.contains(key) ? inner : toPulumi(inner));
    }
    return value.isObject() ? object : value;
  }

  static String name(String key) {
    return PLURALS.getOrDefault(
        key,
        Pattern.compile("_(.)").matcher(key).replaceAll(m -> m.group(1).toUpperCase(Locale.ROOT)));
  }
}
