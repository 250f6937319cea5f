package dev.overbridge.behaviour;

import static dev.overbridge.testing.MadeUpSchema.token;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.Overbridge;
import dev.overbridge.files.Content;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.testing.Cli;
import dev.overbridge.testing.MadeUpSchema;
import dev.overbridge.testing.Models;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What follows from having one model, seen through the commands. */
class BehaviourTest {
  private static final String COMMAND = "provider/cmd/pulumi-resource-acme/";
  private static final String SCHEMA =
      new MadeUpSchema()
          .resource("Secret", "", "secretName!* value payload*")
          .resource("Token", "", "tokenName! value")
          .toString();

  @TempDir Path folder;

  @Test
  void theRecordSaysAllThatTheProbeSaid() throws IOException {
    Random random = new Random(13);
    List<String> inputs = List.of("environment", "secretName", "value", "scope");
    Set<String> seen = new TreeSet<>();
    write("table.yaml", "");
    for (int round = 0; round < 40; round++) {
      StringJoiner declared = new StringJoiner(" ");
      StringJoiner verdicts = new StringJoiner(",");
      StringJoiner reasons = new StringJoiner(",");
      for (String input : inputs) {
        declared.add(
            input + (input.equals("secretName") ? "!" : "") + (random.nextInt(4) == 0 ? "*" : ""));
        int verdict = random.nextInt(6);
        verdicts.add(
            "'%s': '%s'"
                .formatted(input, verdict < 2 ? "replace" : verdict < 4 ? "update" : "unknown"));
        if (verdict == 5) {
          reasons.add("'%s': {'reason': 'depends-on-value'}".formatted(input));
        }
      }
      write(
          "plain.json", new MadeUpSchema().resource("Secret", "", declared.toString()).toString());
      writeJson(
          "probed.json",
          "{'resources': {'acme_secret': {%s}}, 'reasons': {'acme_secret': {%s}}}"
              .formatted(verdicts, reasons));
      assertThat(
              run("apply --schema plain.json --table table.yaml --probed probed.json --out patched.json")
                  .status())
          .isZero();

      String given = "--schema plain.json --probed probed.json";
      assertThat(audit("--schema patched.json"))
          .as("%s %s", declared, verdicts)
          .isEqualTo(audit(given));
      for (String input : inputs) {
        String effect = plan(given, "acme_secret", input);
        assertThat(plan("--schema patched.json", "acme_secret", input))
            .as("%s of %s %s", input, declared, verdicts)
            .isEqualTo(effect);
        seen.add(effect);
      }
    }
    assertThat(seen).containsExactly("replace", "unknown", "update");
  }

  @Test
  void auditAndPlanUseOneIdentity() throws IOException {
    write(
        "schema.json",
        new MadeUpSchema().resource("Secret", "", "stage secretName! value!").toString());
    writeJson(
        "probed.json",
        "{'resources': {'acme_secret': {'stage': 'replace', 'secret_name': 'replace', 'value': 'replace'}}}");
    String flags = "--schema schema.json --probed probed.json";

    assertThat(audit(flags))
        .anyMatch(
            finding ->
                finding.contains("identity=[secretName, stage]")
                    || finding.contains("identity=[stage, secretName]"));
    assertThat(rules(planned(flags, "acme_secret", "stage"))).isEmpty();
    assertThat(rules(planned(flags, "acme_secret", "value"))).contains("create-first-same-object");
  }

  @Test
  void aForceNewOverrideReplacesNothing() throws IOException {
    write(COMMAND + "schema.json", SCHEMA);
    String schema = "--schema " + COMMAND + "schema.json";
    assertThat(audit(schema)).anyMatch(finding -> finding.startsWith("silent-loss"));
    assertThat(plan(schema, "acme_secret", "payload")).isEqualTo("replace");

    write(
        "provider/resources.go",
        """
        package acme

        var info = tfbridge.ProviderInfo{Resources: map[string]*tfbridge.ResourceInfo{
          "acme_secret": {Fields: map[string]*tfbridge.SchemaInfo{"payload": {ForceNew: tfbridge.True()}}},
        }}
        """);

    assertThat(audit(schema)).noneMatch(finding -> finding.startsWith("silent-loss"));
    assertThat(plan(schema, "acme_secret", "payload")).isEqualTo("update");

    // Upstream may have ForceNew too, and then the override was merely idle.
    writeJson("provider/probed.json", "{'resources': {'acme_secret': {'payload': 'replace'}}}");
    assertThat(plan(schema, "acme_secret", "payload")).isEqualTo("replace");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ""                                                        | ""           | unknown
          {}                                                        | ""           | update
          {'mux': {'resources': {'acme:index/token:Token': 0}}}     | ""           | update
          {'mux': {'resources': {'acme:index/token:Token': 1}}}     | ""           | unknown
          ""                                                        | tfbridge     | update
          {}                                                        | pf/tfbridge  | unknown
          """)
  void anUnmarkedInputUpdatesOnlyOnSdkV2(String metadata, String main, String effect)
      throws IOException {
    write(COMMAND + "schema.json", SCHEMA);
    writeJson(COMMAND + "bridge-metadata.json", metadata);
    if (!main.isEmpty()) {
      write(
          COMMAND + "main.go",
          """
          package main

          import "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/%s"

          func main() { tfbridge.Main(a, b, c, d) }
          """
              .formatted(main));
    }

    assertThat(plan("", "acme_token", "value")).isEqualTo(effect);
    assertThat(
            Overbridge.audit().directory(folder).run().unknownResources().contains(token("Token")))
        .isEqualTo(effect.equals("unknown"));
  }

  @ParameterizedTest
  @CsvSource({
    "acme_secret, 0",
    "acme:index/secret:Secret, 0",
    "acme:index:Secret, 0",
    "acme:Secret, 0",
    "Secret, 2",
    "acme_secrets, 2"
  })
  void aNameResolvesAlikeInATableAndInAPlan(String name, int status) throws IOException {
    write("schema.json", SCHEMA);
    write("table.yaml", "resources: {'" + name + "': {deleteBeforeReplace: true}}");

    Cli apply = run("apply --schema schema.json --table table.yaml --out out.json --format json");
    Cli plan = planned("--schema schema.json", name, "value");

    assertThat(List.of(apply.status(), plan.status())).containsOnly(status);
    if (status != 0) {
      assertThat(plan.json().at("/findings/0/message").asText())
          .isNotEmpty()
          .isEqualTo(apply.json().at("/findings/0/message").asText());
    }
  }

  @Test
  void eachAnswerSaysWhatItRestsOn() {
    String text = new MadeUpSchema().resource("Queue", "", "name~* size* note tier^").toString();
    ResourceBehaviour queue =
        Models.of(new PulumiSchema(JsonDocument.parse(Content.of("schema.json", text))))
            .of(token("Queue"));

    assertThat(queue.effect(PropertyPath.of("size")))
        .isEqualTo(new Answer<>(Effect.REPLACE, Basis.MARK));
    assertThat(queue.effect(PropertyPath.of("tier")).value()).isEqualTo(Effect.REPLACE);
    assertThat(queue.upstream(PropertyPath.of("tier")).value()).isEqualTo(Effect.UPDATE);
    assertThat(queue.framework()).isEqualTo(new Answer<>(Framework.SDK_V2, Basis.MARK));
    assertThat(queue.autoNamed()).isEqualTo(new Answer<>(Set.of("name"), Basis.INFERENCE));
    assertThat(queue.identity().basis()).isEqualTo(Basis.INFERENCE);
    assertThat(queue.bridgeDeletesFirst()).isEqualTo(new Answer<>(false, Basis.NOTHING));
  }

  @ParameterizedTest
  @CsvSource({
    "replaceOnChanges, region~, true",
    "forceNew, region~, false",
    "replaceOnChanges, region, false",
    "replaceOnChanges, region!, false",
    "replaceOnChanges, region~ size*, false"
  })
  void applyWritesNoMarkThatEveryEditWouldMatch(String key, String inputs, boolean withheld)
      throws IOException {
    write("schema.json", new MadeUpSchema().resource("Gateway", "", inputs).toString());
    write("table.yaml", "resources: {acme_gateway: {" + key + ": region}}");

    assertThat(
            rules(run("apply --schema schema.json --table table.yaml --format json"))
                .contains("computed-replace-on-changes"))
        .isEqualTo(withheld);
    assertThat(
            Files.readString(folder.resolve("schema.json"))
                .matches("(?s).*[rR]eplaceOnChanges\" ?: true.*"))
        .isEqualTo(!withheld);
  }

  @Test
  void applyWritesNoMarkOnABlockWithAComputedField() throws IOException {
    writeJson(
        "schema.json",
        """
        {'name': 'acme', 'resources': {'acme:index/gateway:Gateway': {
           'inputProperties': {'listener': {'$ref': '#/types/acme:index/L:L'}},
           'properties': {'listener': {'$ref': '#/types/acme:index/L:L'}}}},
         'types': {'acme:index/L:L': {'properties': {'port': {'type': 'integer'}, 'arn': {'type': 'string'}},
           'required': ['port'], 'language': {'nodejs': {'requiredOutputs': ['port', 'arn']}}}}}
        """);
    write("table.yaml", "resources: {acme_gateway: {replaceOnChanges: listener}}");

    assertThat(run("apply --schema schema.json --table table.yaml").out())
        .contains("fills in listener.arn", "is left out of the schema");
  }

  private List<String> audit(String flags) {
    JsonNode report = run("audit --format json " + flags).json();
    List<String> said = new ArrayList<>(List.of(report.get("counts").toString()));
    for (JsonNode finding : report.get("findings")) {
      said.add(
          "%s %s %s identity=%s"
              .formatted(
                  finding.get("rule").asText(),
                  finding.get("level"),
                  finding.get("message"),
                  finding.findPath("identity").valueStream().map(JsonNode::asText).toList()));
    }
    return said;
  }

  private String plan(String flags, String resource, String input) throws IOException {
    Cli plan = planned(flags, resource, input);
    return rules(plan).contains("plan-cannot-tell")
        ? "unknown"
        : plan.json().get("action").asText();
  }

  private Cli planned(String flags, String resource, String input) throws IOException {
    String name = resource.equals("acme_token") ? "tokenName" : "secretName";
    String others = input.equals(name) ? "" : "'" + name + "': 'n', ";
    writeJson("old.json", "{%s'%s': 'a'}".formatted(others, input));
    writeJson("new.json", "{%s'%s': 'b'}".formatted(others, input));
    return run(
        "plan --old old.json --new new.json --format json --resource " + resource + " " + flags);
  }

  private static List<String> rules(Cli run) {
    return run.json().get("findings").findValuesAsText("rule");
  }

  private Cli run(String line) {
    return Cli.runIn(folder, (Object[]) line.strip().split(" ", -1));
  }

  private void writeJson(String file, String text) throws IOException {
    write(file, text.replace('\'', '"'));
  }

  private void write(String file, String text) throws IOException {
    Files.createDirectories(folder.resolve(file).getParent());
    Files.writeString(folder.resolve(file), text);
  }
}
