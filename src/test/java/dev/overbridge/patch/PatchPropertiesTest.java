package dev.overbridge.patch;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.testing.Acme;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random schemas, layouts and tables, checked against a plain edit of a Jackson tree. */
class PatchPropertiesTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final List<String> NAMES =
      List.of("type", "description", "properties", "language", "name", "items", "é/~");
  private static final int TYPES = 5;
  private static final int RESOURCES = 3;

  /** An input path, and the type that declares its last step, or null. */
  private record Site(String token, String path, String type, String name) {}

  static IntStream seeds() {
    return IntStream.range(0, 150);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void patchesAreExactRepeatableAndReversible(int seed) throws JsonProcessingException {
    Random random = new Random(seed);
    ObjectNode schema = schema(random);
    ObjectWriter layout = layout(random);
    String end = random.nextBoolean() ? "\n" : "";
    String original = layout.writeValueAsString(schema) + end;
    List<Site> sites = sites(schema);
    List<Site> forceNew = sample(sites, random);
    List<Site> replaceOnChanges = sample(sites, random);
    String table = table(forceNew, replaceOnChanges, random);

    String once = Acme.apply(original, table, false).text();
    String marksOnly = Acme.apply(original, table, true).text();

    assertThat(Acme.apply(once, table, false).text()).as("twice").isEqualTo(once);
    assertThat(Acme.apply(marksOnly, table, true).text()).as("twice").isEqualTo(marksOnly);
    assertThat(Acme.apply(once, "version: 1", false).text()).as("undone").isEqualTo(original);
    assertThat(Acme.apply(once, table, true).text()).as("record removed").isEqualTo(marksOnly);
    String other = table(sample(sites, random), sample(sites, random), random);
    assertThat(Acme.apply(Acme.apply(original, other, false).text(), table, false).text())
        .as("after another table")
        .isEqualTo(once);
    assertThat(layout.writeValueAsString(Acme.parse(once)) + end).as("layout").isEqualTo(once);

    mark(schema, sites, forceNew, "willReplaceOnChanges", "/inputProperties");
    mark(schema, sites, forceNew, "willReplaceOnChanges", "/stateInputs/properties");
    mark(schema, sites, replaceOnChanges, "replaceOnChanges", "/properties");
    assertThat(Acme.parse(marksOnly)).as("tree edit").isEqualTo(schema);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void patchesOfValuesAreRepeatableAndReversible(int seed) throws JsonProcessingException {
    Random random = new Random(seed);
    ObjectNode schema = schema(random);
    schema.get("resources").forEach(resource -> addValues((ObjectNode) resource, random));
    schema.get("types").forEach(type -> addValues((ObjectNode) type, random));
    String original = layout(random).writeValueAsString(schema);
    String table = tableOfValues(schema, random);

    String once = Acme.apply(original, table, false).text();
    String afterAnother = Acme.apply(original, tableOfValues(schema, random), false).text();

    assertThat(Acme.apply(once, table, false).text()).as("twice").isEqualTo(once);
    assertThat(Acme.apply(once, "version: 1", false).text()).as("undone").isEqualTo(original);
    assertThat(Acme.apply(afterAnother, table, false).text())
        .as("after another table")
        .isEqualTo(once);
  }

  /** Gives a declaration some of the members that a row rewrites, in any order. */
  private static void addValues(ObjectNode declaration, Random random) {
    List<String> keys =
        new ArrayList<>(List.of("required", "requiredInputs", "aliases", "deprecationMessage"));
    Collections.shuffle(keys, random);
    for (String key : keys.subList(0, random.nextInt(keys.size() + 1))) {
      switch (key) {
        case "aliases" -> declaration.putArray(key).add("p:index:Old");
        case "deprecationMessage" -> declaration.put(key, "Old.");
        default -> declaration.putArray(key).add(declaration.get("properties").fieldNames().next());
      }
    }
    for (JsonNode property : declaration.get("properties")) {
      switch (random.nextInt(6)) {
        case 0 -> ((ObjectNode) property).put("secret", random.nextBoolean());
        case 1 -> ((ObjectNode) property).put("default", "own");
        case 2 ->
            ((ObjectNode) property).putObject("language").putObject("python").put("mapCase", false);
        default -> {}
      }
    }
  }

  private static String tableOfValues(ObjectNode schema, Random random) {
    ObjectNode rows = JSON.createObjectNode();
    String text = random.nextBoolean() ? "own" : "Text";
    for (Site site : sample(sites(schema), random)) {
      ObjectNode row = rows.withObjectProperty(site.token);
      JsonNode shape =
          site.type == null
              ? schema.get("resources").get(site.token).get("inputProperties")
              : schema.get("types").get(site.type).get("properties");
      if (shape.get(site.name).path("type").asText().equals("string")) {
        row.withObjectProperty("default").put(site.path, text);
      }
      switch (random.nextInt(5)) {
        case 0 -> row.withArrayProperty("secret").add(site.path);
        case 1 -> row.withObjectProperty("csharpName").put(site.path, text);
        case 2 -> row.withArrayProperty("deprecated").add(text).addObject().put(site.path, text);
        case 3 -> row.withArrayProperty("aliases").add("p:index:" + text);
        default -> row.withArrayProperty("replaceOnChanges").add(site.path);
      }
    }
    return JSON.createObjectNode().set("resources", rows).toString();
  }

  private static void mark(
      ObjectNode schema, List<Site> all, List<Site> rows, String mark, String section) {
    for (Site row : rows) {
      if (row.type == null) {
        ((ObjectNode) schema.get("resources").get(row.token).at(section).get(row.name))
            .put(mark, true);
      } else if (all.stream()
          .filter(site -> row.type.equals(site.type) && row.name.equals(site.name))
          .allMatch(rows::contains)) {
        ((ObjectNode) schema.get("types").get(row.type).get("properties").get(row.name))
            .put(mark, true);
      }
    }
  }

  private static ObjectNode schema(Random random) {
    ObjectNode schema = JSON.createObjectNode().put("name", "p").put("description", "\"é\" {\n");
    for (int i = 0; i < TYPES; i++) {
      schema.withObjectProperty("types").putObject(type(i)).set("properties", shape(random, i + 1));
    }
    for (int i = 0; i < RESOURCES; i++) {
      ObjectNode resource = schema.withObjectProperty("resources").putObject("p:index/r:R" + i);
      ObjectNode shape = shape(random, 0);
      resource.set("properties", shape);
      switch (random.nextInt(6)) {
        case 0 -> resource.putObject("language");
        case 1 -> resource.putNull("language");
        case 2 -> resource.putObject("language").putObject("csharp");
        case 3 -> resource.putObject("language").putObject("python");
        default -> resource.put("type", "object");
      }
      resource.set("inputProperties", shape.deepCopy());
      resource.putObject("stateInputs").set("properties", shape.deepCopy());
    }
    return schema;
  }

  private static String type(int number) {
    return "p:index/T:T" + number;
  }

  private static ObjectNode shape(Random random, int firstType) {
    ObjectNode shape = JSON.createObjectNode();
    for (int count = 1 + random.nextInt(4); count > 0; count--) {
      ObjectNode property = shape.putObject(NAMES.get(random.nextInt(NAMES.size())));
      ObjectNode inner =
          switch (random.nextInt(4)) {
            case 0 -> property.put("type", "array").putObject("items");
            case 1 -> property.put("type", "object").putObject("additionalProperties");
            default -> property;
          };
      if (firstType < TYPES && random.nextInt(3) == 0) {
        inner.put("$ref", "#/types/" + type(random.nextInt(firstType, TYPES)));
      } else {
        inner.put("type", "string");
      }
      if (random.nextInt(5) == 0) {
        property.put("willReplaceOnChanges", random.nextBoolean());
      }
    }
    return shape;
  }

  private static List<Site> sites(ObjectNode schema) {
    List<Site> sites = new ArrayList<>();
    for (Map.Entry<String, JsonNode> resource : schema.get("resources").properties()) {
      walk(schema, resource.getKey(), resource.getValue().get("inputProperties"), "", null, sites);
    }
    return sites;
  }

  private static void walk(
      JsonNode schema, String token, JsonNode shape, String prefix, String type, List<Site> sites) {
    for (Map.Entry<String, JsonNode> property : shape.properties()) {
      String path = prefix + property.getKey();
      sites.add(new Site(token, path, type, property.getKey()));
      JsonNode reference = property.getValue().findValue("$ref");
      if (reference != null) {
        String inner = reference.asText().substring("#/types/".length());
        String step = property.getValue().has("additionalProperties") ? ".*." : ".";
        walk(
            schema,
            token,
            schema.get("types").get(inner).get("properties"),
            path + step,
            inner,
            sites);
      }
    }
  }

  private static List<Site> sample(List<Site> sites, Random random) {
    double share = random.nextDouble();
    return sites.stream().filter(site -> random.nextDouble() < share).toList();
  }

  private static String table(List<Site> forceNew, List<Site> replaceOnChanges, Random random) {
    Map<String, Map<String, Object>> rows = new TreeMap<>();
    for (int i = 0; i < RESOURCES; i++) {
      String token = "p:index/r:R" + i;
      rows.put(
          token,
          Map.of(
              "forceNew", paths(forceNew, token),
              "replaceOnChanges", paths(replaceOnChanges, token),
              "deleteBeforeReplace", random.nextBoolean()));
    }
    return JSON.valueToTree(Map.of("resources", rows)).toString();
  }

  private static Set<String> paths(List<Site> sites, String token) {
    Set<String> paths = new TreeSet<>();
    sites.stream().filter(site -> site.token.equals(token)).forEach(site -> paths.add(site.path));
    return paths;
  }

  private static ObjectWriter layout(Random random) {
    if (random.nextInt(4) == 0) {
      return JSON.writer();
    }
    String indent = List.of("  ", "    ", "\t").get(random.nextInt(3));
    DefaultIndenter indenter = new DefaultIndenter(indent, random.nextBoolean() ? "\n" : "\r\n");
    Separators separators =
        Separators.createDefaultInstance()
            .withObjectFieldValueSpacing(
                random.nextBoolean() ? Separators.Spacing.AFTER : Separators.Spacing.BOTH);
    return JSON.writer(
        new DefaultPrettyPrinter(separators)
            .withObjectIndenter(indenter)
            .withArrayIndenter(indenter));
  }
}
