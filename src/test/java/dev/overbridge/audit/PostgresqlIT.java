package dev.overbridge.audit;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.bridge.BridgeNaming;
import dev.overbridge.testing.Cli;
import dev.overbridge.testing.RealProviders;
import dev.overbridge.testing.Shared;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Replaces real PostgreSQL objects through OpenTofu and the real provider, and sets what becomes of
 * them beside what the audit says. Each case has a database and roles of its own, and its texts
 * write that name as {@code @}.
 */
class PostgresqlIT {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String SOURCE = "registry.opentofu.org/cyrilgdn/postgresql";

  private final List<JsonNode> cases = new ArrayList<>();
  @TempDir Path folder;

  PostgresqlIT() throws IOException {
    try (InputStream in = getClass().getResourceAsStream("/audit/postgresql-cases.json")) {
      JSON.readTree(in).forEach(cases::add);
    }
  }

  @Test
  void creatingFirstLosesOrCollidesAndDeletingFirstDoesNot() throws IOException {
    try (PostgresServer server = new PostgresServer(folder)) {
      assertThat(replaceAll(server, true)).containsExactlyEntriesOf(column("createFirst"));
      assertThat(replaceAll(server, false))
          .allSatisfy((name, outcome) -> assertThat(outcome).as(name).isEqualTo("fine"));
    }
  }

  @Test
  void theAuditSaysWhatTheCasesRecord() {
    Path schema = Shared.schema("releases/postgresql-tf-1.26.0");
    JsonNode findings =
        Cli.run("audit", "--schema", schema, "--format", "json").json().get("findings");
    Map<String, String> said = new LinkedHashMap<>();
    for (JsonNode each : cases) {
      String token = BridgeNaming.token("postgresql", each.get("type").asText());
      String input = BridgeNaming.camelCase(each.get("change").fieldNames().next());
      String verdict = "nothing";
      for (JsonNode finding : findings) {
        for (JsonNode trigger : finding.path("triggers")) {
          if (finding.get("resource").asText().equals(token) && trigger.asText().equals(input)) {
            verdict = finding.get("level").asText() + " " + finding.get("rule").asText();
          }
        }
      }
      said.put(label(each), verdict);
    }
    assertThat(said).containsExactlyEntriesOf(column("audit"));
  }

  /** Makes every case's object, changes them all, and returns what became of each. */
  private Map<String, String> replaceAll(PostgresServer server, boolean createFirst)
      throws IOException {
    String prefix = createFirst ? "c" : "d";
    Path work = Files.createDirectory(folder.resolve(prefix));
    server.sql("postgres", "CREATE DATABASE " + prefix + "_other");
    for (int i = 0; i < cases.size(); i++) {
      String name = prefix + i;
      server.sql("postgres", "CREATE DATABASE " + name);
      server.sql(
          name,
          own(
              "CREATE ROLE @; CREATE ROLE @_2; CREATE TABLE a (x int, y int); CREATE TABLE b ()",
              name,
              server));
      for (JsonNode sql : cases.get(i).path("setUp")) {
        server.sql(database(cases.get(i), name), own(sql.asText(), name, server));
      }
    }
    Applied first = apply(work, configuration(server, prefix, createFirst, false));
    assertThat(first.errors).isEmpty();
    Applied second = apply(work, configuration(server, prefix, createFirst, true));

    Map<String, String> outcomes = new LinkedHashMap<>();
    for (int i = 0; i < cases.size(); i++) {
      JsonNode each = cases.get(i);
      String name = prefix + i;
      String address = each.get("type").asText() + "." + name;
      assertThat(second.actions.get(address)).as(label(each)).isEqualTo("replace");
      String error = second.errors.get(address);
      if (error != null) {
        outcomes.put(label(each), error.contains("already exists") ? "refused" : error);
      } else {
        String database = database(each, name);
        String there =
            server.sql(database, own("SELECT " + each.get("check").asText(), name, server));
        outcomes.put(label(each), there.equals("t") ? "fine" : "lost");
      }
    }
    return outcomes;
  }

  private ObjectNode configuration(
      PostgresServer server, String prefix, boolean createFirst, boolean changed)
      throws IOException {
    ObjectNode root = JSON.createObjectNode();
    root.withObject("/terraform/required_providers/postgresql").put("source", SOURCE);
    root.withObject("/provider/postgresql")
        .put("host", "127.0.0.1")
        .put("port", server.port)
        .put("username", "postgres")
        .put("sslmode", "disable");
    for (int i = 0; i < cases.size(); i++) {
      JsonNode each = cases.get(i);
      ObjectNode inputs = each.get("inputs").deepCopy();
      if (changed) {
        inputs.setAll((ObjectNode) each.get("change"));
      }
      inputs.putObject("lifecycle").put("create_before_destroy", createFirst);
      root.withObject("/resource/" + each.get("type").asText())
          .set(prefix + i, JSON.readTree(own(inputs.toString(), prefix + i, server)));
    }
    return root;
  }

  /** By resource address, the planned action and any error. */
  private record Applied(Map<String, String> actions, Map<String, String> errors) {}

  private Applied apply(Path work, ObjectNode configuration) throws IOException {
    Files.writeString(work.resolve("main.tf.json"), configuration.toPrettyString());
    Files.writeString(
        work.resolve(".tofurc"),
        "provider_installation {\n dev_overrides {\n \"%s\" = \"%s\"\n }\n}\n"
            .formatted(SOURCE, RealProviders.binary("postgresql").getParent()));
    Path log = work.resolve("log.json");
    ProcessBuilder tofu =
        new ProcessBuilder(
            RealProviders.tofu().toString(),
            "apply",
            "-auto-approve",
            "-json",
            "-refresh=false",
            "-parallelism=1");
    tofu.environment().clear();
    tofu.environment().put("HOME", work.toString());
    PostgresServer.await(
        tofu.directory(work.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start());
    Applied applied = new Applied(new HashMap<>(), new HashMap<>());
    for (String line : Files.readAllLines(log)) {
      JsonNode event = JSON.readTree(line);
      if (event.path("type").asText().equals("planned_change")) {
        applied.actions.put(
            event.at("/change/resource/addr").asText(), event.at("/change/action").asText());
      } else if (event.path("@level").asText().equals("error")) {
        applied.errors.put(
            event.at("/diagnostic/address").asText(), event.path("@message").asText());
      }
    }
    return applied;
  }

  private static String own(String text, String name, PostgresServer server) {
    return text.replace("@other", name.charAt(0) + "_other")
        .replace("@port", String.valueOf(server.port))
        .replace("@", name);
  }

  /** Some resources can only live in the provider's own database. */
  private static String database(JsonNode each, String name) {
    return each.has("database") ? each.get("database").asText() : name;
  }

  private static String label(JsonNode each) {
    return each.get("type").asText() + " " + each.get("change");
  }

  private Map<String, String> column(String key) {
    Map<String, String> column = new LinkedHashMap<>();
    cases.forEach(each -> column.put(label(each), each.get(key).asText()));
    return column;
  }
}
