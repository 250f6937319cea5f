package dev.overbridge.plan.wrapper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.overbridge.bridge.BridgeMetadata;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.files.Content;
import dev.overbridge.finding.Location;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonText;
import dev.overbridge.plan.value.Layout;
import dev.overbridge.plan.value.Layouts;
import dev.overbridge.plan.value.Secrets;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.table.Condition;
import dev.overbridge.table.Directive;
import dev.overbridge.table.Origin;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Holds the Java twin to the cases that the Go file is held to. */
class PathCasesTest {
  private final JsonNode cases = read();

  @TestFactory
  Stream<DynamicTest> decidesAsTheGoFileDoes() {
    assertThat(cases.get("diff")).hasSizeGreaterThan(100);
    return Values.elements(cases.get("diff")).stream()
        .map(c -> dynamicTest(c.get("name").asText(), () -> checkDiff(c)));
  }

  @TestFactory
  Stream<DynamicTest> keepsWhatTheGoFileKeeps() {
    assertThat(cases.get("unset")).hasSizeGreaterThan(20);
    return Values.elements(cases.get("unset")).stream()
        .map(c -> dynamicTest(c.get("name").asText(), () -> checkUnset(c)));
  }

  private void checkDiff(JsonNode c) {
    JsonNode provider = c.get("provider");
    Map<PropertyPath, Boolean> detail = new HashMap<>();
    for (Map.Entry<String, JsonNode> entry : provider.path("detailedDiff").properties()) {
      PropertyPath path = PropertyPath.parseOrNull(entry.getKey());
      if (path != null) {
        detail.put(path, entry.getValue().asText().endsWith("-replace"));
      }
    }
    Set<String> replaces = new TreeSet<>(strings(provider.path("replaces")));
    DiffAnswer answer =
        new DiffAnswer(Set.copyOf(strings(provider.path("changed"))), Set.copyOf(replaces), detail);

    Enforcement verdict = new Enforcement(row(c), layout(), request(c), answer);

    verdict.replacing().forEach(directive -> replaces.add(directive.path().topLevel()));
    JsonNode expected = c.get("expect");
    assertThat(!replaces.isEmpty() ? "replace" : answer.changed().isEmpty() ? "same" : "update")
        .as(c.get("name").asText())
        .isEqualTo(expected.get("action").asText());
    assertThat(replaces).containsExactlyElementsOf(strings(expected.path("replaces")));
    assertThat(verdict.deletesFirst() || provider.path("deleteBeforeReplace").asBoolean())
        .as(c.get("name").asText())
        .isEqualTo(expected.path("deleteBeforeReplace").asBoolean());
  }

  private void checkUnset(JsonNode c) {
    DiffRequest asked = KeptUnset.amend(row(c), layout(), request(c));

    JsonNode expected = c.get("expect");
    JsonNode inputs = (expected.has("newInputs") ? expected : c).get("newInputs");
    assertThat(Values.canonical(asked.newInputs(), Layout.ANY))
        .as(c.get("name").asText())
        .isEqualTo(Values.canonical(new Secrets().reveal(inputs), Layout.ANY));
    assertThat(asked.ignoreChanges())
        .containsExactlyInAnyOrderElementsOf(
            PropertyPath.parseAll(
                strings((expected.has("ignoreChanges") ? expected : c).path("ignoreChanges"))));
  }

  private Layout layout() {
    Map<String, Object> schema =
        Map.of(
            "name", "cases",
            "types", cases.get("types"),
            "resources",
                Map.of("cases:index/it:It", Map.of("inputProperties", cases.get("inputs"))));
    PulumiSchema parsed =
        new PulumiSchema(JsonDocument.parse(Content.of("cases", JsonText.compact(schema))));
    return Layouts.of(
        new TerraformNames(parsed, BridgeMetadata.NONE),
        parsed.resource("cases:index/it:It"),
        null);
  }

  private static DiffRequest request(JsonNode c) {
    Secrets secrets = new Secrets();
    return new DiffRequest(
        secrets.reveal(c.get(c.hasNonNull("oldInputs") ? "oldInputs" : "oldOutputs")),
        secrets.reveal(c.get(c.has("oldOutputs") ? "oldOutputs" : "oldInputs")),
        secrets.reveal(c.get("newInputs")),
        PropertyPath.parseAll(strings(c.path("ignoreChanges"))));
  }

  private static Row row(JsonNode c) {
    JsonNode row = c.get("row");
    List<Directive> directives = new ArrayList<>();
    Origin origin = new Origin("", "", Location.NONE);
    for (RowKey key : RowKey.values()) {
      JsonNode value = row.path(key.key());
      for (PropertyPath path :
          value.asBoolean() ? List.of(PropertyPath.ROOT) : PropertyPath.parseAll(strings(value))) {
        directives.add(new Directive(key, path, Condition.ALWAYS, origin));
      }
    }
    return new Row(directives);
  }

  private static List<String> strings(JsonNode array) {
    return Values.elements(array).stream().map(JsonNode::asText).toList();
  }

  private static JsonNode read() {
    try (InputStream in = PathCasesTest.class.getResourceAsStream("/path-cases.json")) {
      // The protocol has an unknown for each type. Exports and previews write them all as one.
      String text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
      return new ObjectMapper()
          .readTree(
              text.replaceAll("\"\\p{XDigit}{8}(-\\p{XDigit}+){4}\"", Values.UNKNOWN.toString()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
