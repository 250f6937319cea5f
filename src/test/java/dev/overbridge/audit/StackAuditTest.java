package dev.overbridge.audit;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.testing.Cli;
import dev.overbridge.testing.MadeUpSchema;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code audit --stack} with the schema in a file, so that no Pulumi is needed. */
class StackAuditTest {
  private static final String SECRET = "demo:index/secret:Secret";
  private static final Path SCHEMA = Path.of("schemas/demo.schema.json").toAbsolutePath();

  @TempDir Path project;

  @BeforeEach
  void writeProject() throws IOException {
    Files.writeString(project.resolve("Pulumi.yaml"), "name: p\n");
  }

  private static String urn(String type, String name) {
    return "urn:pulumi:dev::p::" + type + "::" + name;
  }

  private static String entry(String type, String name, String more) {
    return "{'urn': '%s', 'type': '%s', 'custom': true%s}".formatted(urn(type, name), type, more);
  }

  private void stack(String... entries) throws IOException {
    String export = "{'version': 3, 'deployment': {'resources': [%s]}}";
    Files.writeString(
        project.resolve("stack.json"),
        export.formatted(String.join(",\n", entries)).replace('\'', '"'));
  }

  private Cli audit(Object... more) {
    List<Object> args =
        new ArrayList<>(List.of("audit", "--stack", "stack.json", "--schema", SCHEMA));
    args.addAll(List.of(more));
    return Cli.runIn(project, args.toArray());
  }

  private List<String> atRisk() {
    return audit("--format", "json").json().path("findings").findValuesAsText("name");
  }

  @Test
  void aHarmfulRowIsReportedOnceForATypeInTheStack() throws IOException {
    String imported = MadeUpSchema.importedBy("using the `app` and `secret_name`.", "a/b");
    Path schema = project.resolve("acme.json");
    Files.writeString(
        schema,
        new MadeUpSchema().resource("Secret", imported, "app!* secretName!* value$").toString());
    Files.writeString(
        project.resolve("overrides.yaml"),
        "version: 1\nresources:\n  acme_secret: {holdsData: true}\n  'acme_*': {deleteBeforeReplace: true}\n");
    String type = MadeUpSchema.token("Secret");
    stack(entry(type, "a", ""), entry(type, "b", ""));

    Cli run =
        Cli.runIn(
            project, "audit", "--stack", "stack.json", "--schema", schema, "--format", "json");

    assertThat(run.json().path("findings").findValuesAsText("rule"))
        .containsOnlyOnce("deletes-data-first");
  }

  @Test
  void anUpdateThatAbandonsItsObjectIsWarnedOfUntilARowReplaces() throws IOException {
    String type = "vault:ldap/authBackendUser:AuthBackendUser";
    Files.writeString(
        project.resolve("vault.json"),
        """
        {"name": "vault", "attribution": "[Provider](https://github.com/hashicorp/terraform-provider-vault)",
         "resources": {"%s": {"inputProperties": {"username": {"type": "string"}}}}}"""
            .formatted(type));
    stack(entry(type, "a", ""));
    Object[] audit = {
      "audit", "--stack", "stack.json", "--schema", "vault.json", "--format", "json"
    };
    String row = "vault_ldap_auth_backend_user: {forceNew: [username]}";

    assertThat(Cli.runIn(project, audit).out()).contains("object-abandoned", row);
    Files.writeString(project.resolve("overrides.yaml"), "resources:\n  " + row);
    assertThat(Cli.runIn(project, audit).out())
        .contains("findings")
        .doesNotContain("object-abandoned");
  }

  @Test
  void aMachineIsAtRiskOnlyWhileItHoldsAVolume() throws IOException {
    Path schema = project.resolve("acme.json");
    Files.writeString(
        schema, new MadeUpSchema().resource("Machine", "", "image* volumeIds[]").toString());
    String type = MadeUpSchema.token("Machine");
    stack(
        entry(type, "holds", ", 'inputs': {'volumeIds': ['v']}"),
        entry(type, "bare", ", 'inputs': {'image': 'x'}"));

    Cli run =
        Cli.runIn(
            project, "audit", "--stack", "stack.json", "--schema", schema, "--format", "json");

    assertThat(run.json().path("findings").findValuesAsText("name"))
        .containsExactly(urn(type, "holds"));
  }

  @Test
  void onlyTheResourcesThatAReplacementCouldHarmAreNamed() throws IOException {
    stack(
        entry(SECRET, "open", ", 'inputs': {'plaintextValue': 'CANARY'}"),
        entry(SECRET, "ignoresAnother", ", 'ignoreChanges': ['secretName']"),
        entry(SECRET, "protected", ", 'protect': true"),
        entry(SECRET, "retained", ", 'retainOnDelete': true"),
        entry(SECRET, "ignored", ", 'ignoreChanges': ['plaintextValue']"),
        entry(SECRET, "read", ", 'external': true"),
        entry(SECRET, "pending", ", 'delete': true"),
        entry("demo:index/bucket:Bucket", "safe", ""));

    assertThat(atRisk()).containsExactly(urn(SECRET, "open"), urn(SECRET, "ignoresAnother"));
    Cli run = audit();
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .contains("stack.json:2:", urn(SECRET, "open"), "{identity: [secretName]}")
        .contains("overbridge run", "Audited 6 resources of 1 provider: 2 at risk", "3 shielded")
        .doesNotContain("CANARY", "Collaborator");
  }

  @Test
  void whatCannotBeAuditedIsNeverCountedAsSafe() throws IOException {
    stack(
        entry("demo:index/gone:Gone", "a", ""),
        entry("demo:index/token:Token", "b", ""),
        entry("pulumi-nodejs:dynamic:Resource", "c", ""));

    Cli run = audit("--format", "json");

    assertThat(run.json().at("/counts/unknown").asInt()).isEqualTo(3);
    assertThat(run.json().at("/counts/nothingFound").asInt()).isZero();
  }

  @Test
  void theSuggestedTableAnswersTheFindingsOfTwoReleases() throws IOException {
    String type = "pulumi:providers:demo";
    stack(
        entry(type, "one", ", 'inputs': {'version': '1.0.0'}"),
        entry(type, "two", ", 'inputs': {'version': '2.0.0'}"),
        entry(SECRET, "a", ", 'provider': '" + urn(type, "one") + "::1'"),
        entry(SECRET, "b", ", 'provider': '" + urn(type, "two") + "::2'"));
    Path table = Files.createFile(project.resolve("overrides.yaml"));

    String suggested = audit("--suggest").out();
    Files.writeString(table, suggested);

    assertThat(suggested).containsOnlyOnce(SECRET).doesNotContain("Collaborator");
    assertThat(atRisk()).isEmpty();
    assertThat(audit().out())
        .contains("2 providers", "0 at risk", "hold only when you deploy with overbridge run");
  }

  @Test
  void aRowOfAnotherProviderIsAWarningAndAWrongPathAnError() throws IOException {
    stack(entry("demo:index/bucket:Bucket", "a", ""));
    Path table = project.resolve("overrides.yaml");

    Files.writeString(table, "version: 1\nresources:\n  acme_thing: {deleteBeforeReplace: true}\n");
    assertThat(audit().status()).isZero();
    assertThat(audit().out()).contains("overrides.yaml:3:3: warning");

    Files.writeString(table, "version: 1\nresources:\n  demo_bucket: {forceNew: [nope]}\n");
    assertThat(audit().status()).isEqualTo(2);
  }

  @Test
  void theSchemaOfAProviderThatTheStackLacksIsRefused() throws IOException {
    stack();

    assertThat(audit().err()).contains("the stack has no resource of that provider");
  }

  @Test
  void aPluginIsNamedByANameAndAVersionAlone() {
    for (String name : List.of("", "demo@", "--help", "../demo", "a.json", "demo@latest")) {
      Cli run = Cli.runIn(project, "audit", "--schema", "plugin:" + name);

      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err()).contains("Write plugin:NAME or plugin:NAME@VERSION");
    }
    assertThat(Cli.run("audit", "--schema", SCHEMA, "--table", "plugin:demo").err())
        .contains("Only a schema can come from plugin:");
  }

  @Test
  void writeAddsTheMissingRowOnceAndKeepsTheRest() throws IOException {
    String imported = MadeUpSchema.importedBy("using the `app` and `secret_name`.", "a/b");
    Files.writeString(
        project.resolve("acme.json"),
        new MadeUpSchema().resource("Secret", imported, "app!* secretName!* value$*").toString());
    String ours = "# Ours.\nresources:\n  acme_secret:\n    holdsData: false # Checked.\n";
    Path table = Files.writeString(project.resolve("overrides.yaml"), ours);
    stack(entry(MadeUpSchema.token("Secret"), "a", ""));
    Object[] write = {"audit", "--stack", "stack.json", "--schema", "acme.json", "--write"};

    Cli first = Cli.runIn(project, write);
    Cli second = Cli.runIn(project, write);

    assertThat(first.status()).as("%s", first).isZero();
    assertThat(first.out()).contains("Added to overrides.yaml: rows for 1 type");
    assertThat(second.out()).contains("There is no row to add");
    assertThat(table).content().isEqualTo(ours + "    identity: [app, secretName]\n");
  }

  @Test
  void aCompressedCheckpointAndAYamlSchemaAreRefusedByName() throws IOException {
    stack();
    try (OutputStream out =
        new GZIPOutputStream(Files.newOutputStream(project.resolve("dev.json.gz")))) {
      Files.copy(project.resolve("stack.json"), out);
    }
    Files.writeString(project.resolve("schema.yaml"), "name: acme\nresources: {}\n");

    assertThat(Cli.runIn(project, "audit", "--stack", "dev.json.gz").err())
        .contains("compressed with gzip")
        .doesNotContain("Not valid JSON");
    assertThat(Cli.runIn(project, "audit", "--schema", "schema.yaml").err())
        .contains("This file is YAML")
        .doesNotContain("Not valid JSON");
  }

  @Test
  void aStacksNameIsNotTakenForAnExport() {
    assertThat(Cli.runIn(project, "audit", "--stack", "prod").err()).contains("-- --stack prod");
    assertThat(Cli.runIn(project, "plan", "--stack", "prod").err()).contains("-- --stack NAME");
  }

  @Test
  void providersOfUnknownRiskShareOneFinding() throws IOException {
    stack(
        entry("pulumi-nodejs:dynamic:Resource", "a", ""),
        entry("pulumi-python:dynamic:Resource", "b", ""));

    JsonNode findings =
        Cli.runIn(project, "audit", "--stack", "stack.json", "--format", "json")
            .json()
            .path("findings");

    assertThat(findings.findValuesAsText("message"))
        .singleElement()
        .asString()
        .contains("2 resources of pulumi-nodejs and pulumi-python");
  }

  @Test
  void theBuiltInTablesShowWhatARenameOrARemovalHarms() throws IOException {
    String policy = "vault:index/policy:Policy";
    String key = "vault:transit/secretBackendKey:SecretBackendKey";
    schemaOf(
        "vault",
        Map.of(
            policy,
            "'name': {'type': 'string'}, 'namespace': {'type': 'string'}",
            key,
            "'name': {'type': 'string'}"));
    stack(
        entry(policy, "readers", ""),
        entry(key, "orders", ""),
        entry(key, "kept", ", 'protect': true"));

    assertThat(
            Cli.runIn(project, "audit", "--stack", "stack.json", "--schema", "schema.json").out())
        .containsPattern("of 1 resource: readers\\..*rename-erases")
        .containsPattern("of 1 resource: orders\\..*removal-loses-data");
  }

  @Test
  void aFilesNewContentErasesIt() throws IOException {
    String file = "local:index/file:File";
    String replacing = "{'type': 'string', 'willReplaceOnChanges': true}";
    schemaOf("local", Map.of(file, "'filename': %1$s, 'content': %1$s".formatted(replacing)));
    stack(entry(file, "motd", ""));

    assertThat(
            Cli.runIn(project, "audit", "--stack", "stack.json", "--schema", "schema.json").out())
        .containsPattern("motd: Changing content erases the object.*silent-loss");
  }

  private void schemaOf(String provider, Map<String, String> inputs) throws IOException {
    List<String> resources = new ArrayList<>();
    inputs.forEach(
        (token, properties) ->
            resources.add("'%s': {'inputProperties': {%s}}".formatted(token, properties)));
    String schema =
        "{'name': '%1$s', 'attribution': '(https://github.com/hashicorp/terraform-provider-%1$s)', 'resources': {%2$s}}";
    Files.writeString(
        project.resolve("schema.json"),
        schema.formatted(provider, String.join(", ", resources)).replace('\'', '"'));
  }
}
