package dev.overbridge.patch;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.bridge.BridgeMetadata;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.files.Content;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonStyle;
import dev.overbridge.json.JsonText;
import dev.overbridge.schema.InputPaths;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import dev.overbridge.testing.Acme;
import dev.overbridge.testing.Cli;
import dev.overbridge.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Patches against what tfgen really wrote. */
class RealSchemasIT {
  private static final String MARK = "willReplaceOnChanges";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void reproducesARealCommit(boolean withMetadata) throws IOException {
    Path before = Shared.schema("releases/github-before-730");
    Path schema = withMetadata ? before : Files.copy(before, folder.resolve("before.json"));
    Path table =
        Files.writeString(
            folder.resolve("table.yaml"),
            """
            resources:
              github_actions_organization_secret: {forceNew: [selected_repository_ids]}
              github_codespaces_organization_secret: {forceNew: [selected_repository_ids]}
              github_dependabot_organization_secret: {forceNew: [selected_repository_ids]}
            """);
    Path out = folder.resolve("out.json");

    Cli run = Cli.run("apply", "--schema", schema, "--table", table, "--marks-only", "--out", out);

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(out).hasSameBinaryContentAs(Shared.schema("releases/github-after-730"));
  }

  @ParameterizedTest
  @CsvSource({
    "azuread, 258",
    "github, 222",
    "hcloud, 72",
    "kafka, 26",
    "openstack, 1023",
    "pagerduty, 39",
    "postgresql, 111",
    "random, 0"
  })
  void restoresEveryMarkThatInputsReach(String provider, int marks) throws IOException {
    String original = Files.readString(Shared.schema("providers/" + provider));
    JsonNode schema = Acme.parse(original);
    JsonNode stripped = schema.deepCopy();
    ObjectNode table = new ObjectMapper().createObjectNode();
    for (Map.Entry<String, JsonNode> resource : schema.get("resources").properties()) {
      ArrayNode paths =
          table.withObjectProperty("resources").putObject(resource.getKey()).putArray("forceNew");
      JsonNode copy = stripped.get("resources").get(resource.getKey());
      JsonNode inputs = resource.getValue().path("inputProperties");
      strip(schema, stripped, inputs, copy.path("inputProperties"), "", paths);
      inputs
          .fieldNames()
          .forEachRemaining(
              name -> copy.at("/stateInputs/properties").withObjectProperty(name).remove(MARK));
    }
    String bare = JsonText.of(stripped, JsonStyle.TFGEN);

    assertThat(count(original) - count(bare)).isEqualTo(marks);
    assertThat(Acme.apply(bare, table.toString(), true).text().equals(original)).isTrue();
    String recorded = Acme.apply(bare, table.toString(), false).text();
    assertThat(Acme.apply(recorded, "", false).text().equals(bare)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "azuread",
        "github",
        "hcloud",
        "kafka",
        "openstack",
        "pagerduty",
        "postgresql",
        "random"
      })
  void anEmptyTableUndoesEveryKeyOnEveryTextInput(String provider) throws IOException {
    String original = Files.readString(Shared.schema("providers/" + provider));
    PulumiSchema schema = new PulumiSchema(JsonDocument.parse(Content.of("s", original)));
    ObjectNode table = new ObjectMapper().createObjectNode();
    for (Resource resource : schema.resources().values()) {
      ObjectNode row = table.withObjectProperty("resources").putObject(resource.token());
      row.putArray("aliases").add(resource.token() + "Before");
      row.putArray("deprecated").add("Old.");
      InputPaths.of(schema, resource)
          .forEach(
              (path, input) -> {
                if (input.type().name().equals("string")) {
                  row.withArrayProperty("secret").add(path.toString());
                  row.withArrayProperty("deprecated").addObject().put(path.toString(), "Old.");
                  for (String key : List.of("default", "stateDefault", "csharpName")) {
                    row.withObjectProperty(key).put(path.toString(), "Text");
                  }
                }
              });
    }

    String patched = Acme.apply(original, table.toString(), false).text();

    assertThat(Acme.parse(patched).findValues("default"))
        .hasSizeGreaterThan(schema.resources().size());
    assertThat(Acme.apply(patched, table.toString(), false).text().equals(patched))
        .as("twice")
        .isTrue();
    assertThat(Acme.apply(patched, "", false).text().equals(original)).as("undone").isTrue();
  }

  private static void strip(
      JsonNode schema,
      JsonNode stripped,
      JsonNode shape,
      JsonNode copy,
      String prefix,
      ArrayNode paths) {
    for (Map.Entry<String, JsonNode> property : shape.properties()) {
      String path = prefix + property.getKey();
      if (property.getValue().path(MARK).asBoolean()) {
        paths.add(path);
        ((ObjectNode) copy.get(property.getKey())).remove(MARK);
      }
      String type = property.getValue().findPath("$ref").asText().replace("#/types/", "");
      strip(
          schema,
          stripped,
          schema.path("types").path(type).path("properties"),
          stripped.path("types").path(type).path("properties"),
          path + (property.getValue().has("additionalProperties") ? ".*." : "."),
          paths);
    }
  }

  private static int count(String schema) {
    return schema.split("\"" + MARK + "\"", -1).length - 1;
  }

  @Test
  void aTypeThatAnotherResourceSharesIsNotMarked() throws IOException {
    String original = Files.readString(Shared.schema("providers/github"));
    String table = "resources: {github_repository: {replaceOnChanges: pages.source.branch}}";

    Acme.Patched patched = Acme.apply(original, table, true);

    assertThat(patched.text().equals(original)).isTrue();
    assertThat(patched.findings("shared-type"))
        .singleElement()
        .satisfies(note -> assertThat(note.message()).contains(":RepositoryPages source.branch"));
  }

  @ParameterizedTest
  @CsvSource({
    "postgresql, postgresql_default_privileges, postgresql:index/defaultPrivileg:DefaultPrivileg",
    "openstack, openstack_bgpvpn_v2, openstack:index/bgpvpnV2:BgpvpnV2"
  })
  void legacyCopiesGetTheRow(String provider, String name, String legacy) throws IOException {
    String rows = "resources: {" + name + ": {deleteBeforeReplace: true}}";
    Path table = Files.writeString(folder.resolve("table.yaml"), rows);
    Path schema = Shared.schema("providers/" + provider);

    Cli run = Cli.run("apply", "--schema", schema, "--table", table, "--check", "--format=json");

    assertThat(run.json().get("changedResources"))
        .hasSize(2)
        .anyMatch(token -> token.asText().equals(legacy));
  }

  @ParameterizedTest
  @ValueSource(strings = {"azuread", "github", "hcloud", "kafka", "openstack", "pagerduty"})
  void theNamingRulesNeverPickAnotherResource(String provider) throws IOException {
    Path metadata = Shared.path("providers/" + provider + "/bridge-metadata.json");
    TerraformNames byRule =
        new TerraformNames(
            new PulumiSchema(
                JsonDocument.parse(Content.read("s", metadata.resolveSibling("schema.json")))),
            BridgeMetadata.NONE);
    int resolved = 0;
    for (Map.Entry<String, JsonNode> entry :
        Acme.parse(Files.readString(metadata)).at("/auto-aliasing/resources").properties()) {
      List<String> tokens = byRule.tokens(entry.getKey());
      if (tokens.size() == 1) {
        assertThat(tokens)
            .as(entry.getKey())
            .containsExactly(entry.getValue().get("current").asText());
        resolved++;
      }
    }
    assertThat(resolved).isGreaterThanOrEqualTo(4);
  }
}
