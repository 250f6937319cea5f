package dev.overbridge.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.AuditResult;
import dev.overbridge.Diff;
import dev.overbridge.Overbridge;
import dev.overbridge.PlanResult;
import dev.overbridge.Source;
import dev.overbridge.finding.Finding;
import dev.overbridge.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * On real schemas, audit, diff and plan give one answer for an input: replace, update or unknown.
 */
class AgreementIT {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int ROUNDS = 3;
  private static final int RESOURCES_A_ROUND = 25;

  @ParameterizedTest
  @CsvSource({
    "providers/azuread, replace update", "providers/github, replace update",
        "providers/hcloud, replace unknown update",
    "providers/kafka, replace", "providers/openstack, replace update",
        "providers/pagerduty, replace unknown update",
    "providers/postgresql, replace update", "providers/random, unknown",
        "releases/postgresql-3.8.0, replace update",
    "releases/gitlab-tf-16.4.1, replace unknown update"
  })
  void theCommandsAgree(String folder, String expected) throws IOException {
    Path file = Shared.schema(folder);
    Path metadata = file.resolveSibling("bridge-metadata.json");
    Source names = Files.exists(metadata) ? Source.of(metadata) : null;
    AuditResult audit = Overbridge.audit().schema(Source.of(file)).run();
    Random random = new Random(folder.hashCode());
    Set<String> seen = new TreeSet<>();

    for (int round = 0; round < ROUNDS; round++) {
      JsonNode schema = JSON.readTree(file.toFile());
      Map<String, List<String>> paths = sample(schema, random);
      List<Finding> upgrade = diffWithNewDefaults(schema, paths, names);
      paths.forEach(
          (token, path) -> {
            String planned = plan(file, schema, token, path);
            String dotted = String.join(".", path).replace(".[*]", "[*]");
            assertThat(byDiff(upgrade, token, dotted))
                .as("diff of %s %s", token, dotted)
                .isEqualTo(planned);
            assertThat(allowedByAudit(audit, token, dotted))
                .as("audit of %s %s", token, dotted)
                .contains(planned);
            seen.add(planned);
          });
    }
    assertThat(seen).contains(expected.split(" ", -1));
  }

  @Test
  void aProviderOnSdkV2AloneHasNoUnknowns() {
    assertThat(
            Overbridge.audit()
                .schema(Source.of(Shared.schema("providers/github")))
                .run()
                .unknownResources())
        .isEmpty();
  }

  @Test
  void aMuxedProviderHasOnlyThoseOfThePluginFramework() throws IOException {
    JsonNode servers =
        JSON.readTree(Shared.path("providers/pagerduty/bridge-metadata.json").toFile())
            .at("/mux/resources");

    assertThat(
            Overbridge.audit()
                .schema(Source.of(Shared.schema("providers/pagerduty")))
                .run()
                .unknownResources())
        .isNotEmpty()
        .allMatch(token -> servers.path(token).asInt() == 1);
  }

  /** Picks one string of each of some resources, at the top or in a block. */
  private static Map<String, List<String>> sample(JsonNode schema, Random random) {
    List<Map.Entry<String, JsonNode>> resources =
        new ArrayList<>(schema.get("resources").properties());
    Collections.shuffle(resources, random);
    Map<String, List<String>> chosen = new LinkedHashMap<>();
    for (Map.Entry<String, JsonNode> resource : resources) {
      List<List<String>> paths = new ArrayList<>();
      collect(schema, resource.getValue().path("inputProperties"), List.of(), paths);
      if (!paths.isEmpty()
          && chosen.size() < RESOURCES_A_ROUND
          && !resource.getValue().has("deprecationMessage")) {
        chosen.put(resource.getKey(), paths.get(random.nextInt(paths.size())));
      }
    }
    return chosen;
  }

  private static void collect(
      JsonNode schema, JsonNode properties, List<String> parent, List<List<String>> paths) {
    for (Map.Entry<String, JsonNode> property : properties.properties()) {
      List<String> path = new ArrayList<>(parent);
      path.add(property.getKey());
      JsonNode declared = property.getValue();
      if (declared.path("type").asText().equals("string")
          && !declared.has("default")
          && !declared.has("secret")) {
        paths.add(path);
      } else if (parent.isEmpty()) {
        if (declared.has("items")) {
          path.add("[*]");
        }
        collect(schema, inside(schema, declared), path, paths);
      }
    }
  }

  private static JsonNode inside(JsonNode schema, JsonNode declared) {
    String reference =
        (declared.has("items") ? declared.get("items") : declared).path("$ref").asText();
    return schema.path("types").path(reference.replace("#/types/", "")).path("properties");
  }

  private static ObjectNode declaration(JsonNode schema, String token, List<String> path) {
    JsonNode top = schema.get("resources").get(token).get("inputProperties").get(path.get(0));
    return (ObjectNode)
        (path.size() == 1 ? top : inside(schema, top).get(path.get(path.size() - 1)));
  }

  /** A changed default makes diff say what a change of that input does. */
  private static List<Finding> diffWithNewDefaults(
      JsonNode schema, Map<String, List<String>> paths, Source metadata) {
    List<Source> sides = new ArrayList<>();
    for (String value : List.of("a", "b")) {
      JsonNode copy = schema.deepCopy();
      paths.forEach((token, path) -> declaration(copy, token, path).put("default", value));
      sides.add(Source.of(value + ".json", copy.toString()));
    }
    Diff diff = Overbridge.diff(sides.get(0), sides.get(1));
    return (metadata == null ? diff : diff.metadata(metadata)).run().findings();
  }

  private static String byDiff(List<Finding> findings, String token, String path) {
    String message =
        findings.stream()
            .filter(
                f ->
                    f.rule().id().equals("default-changed")
                        && token.equals(f.resource())
                        && path.equals(f.path()))
            .findFirst()
            .orElseThrow()
            .message();
    return message.contains("is unknown")
        ? "unknown"
        : message.contains("replaces") ? "replace" : "update";
  }

  private static String plan(Path file, JsonNode schema, String token, List<String> path) {
    assertThat(declaration(schema, token, path)).isNotNull();
    PlanResult plan =
        Overbridge.plan()
            .schema(Source.of(file))
            .resource(token)
            .oldState(values(path, "a"))
            .newInputs(values(path, "b"))
            .run();
    boolean unknown =
        plan.findings().stream()
            .anyMatch(f -> f.message().startsWith("It is not known whether the provider replaces"));
    return unknown ? "unknown" : plan.resources().get(0).action();
  }

  private static Source values(List<String> path, String leaf) {
    String text = '"' + leaf + '"';
    for (int i = path.size() - 1; i >= 0; i--) {
      text =
          path.get(i).equals("[*]") ? "[" + text + "]" : "{\"" + path.get(i) + "\": " + text + "}";
    }
    return Source.of(leaf + ".json", text);
  }

  /**
   * An audit names the paths that put a resource at risk, and the resources that it cannot judge.
   */
  private static Set<String> allowedByAudit(AuditResult audit, String token, String path) {
    for (Finding finding : audit.findings()) {
      if (token.equals(finding.resource())
          && finding.details().get("triggers") instanceof List<?> triggers
          && triggers.contains(path)) {
        return Set.of("replace");
      }
    }
    return audit.unknownResources().contains(token)
        ? Set.of("unknown")
        : Set.of("replace", "update");
  }
}
