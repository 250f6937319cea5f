package dev.overbridge.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.Overbridge;
import dev.overbridge.Source;
import dev.overbridge.finding.Format;
import dev.overbridge.identity.Identity;
import dev.overbridge.testing.Cli;
import dev.overbridge.testing.MadeUpSchema;
import dev.overbridge.workspace.InputSource;
import dev.overbridge.workspace.LoadedSchema;
import dev.overbridge.workspace.SchemaLoader;
import dev.overbridge.workspace.Settings;
import dev.overbridge.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeclaredIdentityTest {
  private static final String TOKEN = "acme:index/widget:Widget";
  private static final String LISTING =
      """
      {"format_version": "1.0", "provider_schemas": {"x.invalid/acme/acme": {
        "provider": {"block": {"attributes": {
          "region": {"type": "string", "optional": true},
          "tenant_id": {"type": "string", "optional": true}}}},
        "resource_schemas": {"acme_widget": {"block": {
          "attributes": {
            "name": {"type": "string", "required": true},
            "rack_slot": {"type": "string", "required": true},
            "region": {"type": "string", "optional": true, "computed": true},
            "serial": {"type": "string", "optional": true, "computed": true},
            "widget_arn": {"type": "string", "computed": true}},
          "block_types": {"condition": {"nesting_mode": "single",
            "block": {"attributes": {"title": {"type": "string", "required": true}}}}}}}},
        "resource_identity_schemas": {"acme_widget": {"version": 0, "attributes": {%s}}}}}}
      """;

  @TempDir Path folder;

  private Answer<@Nullable Identity> identityIn(String file) {
    Workspace workspace = new Workspace(Settings.in(folder), List::of);
    LoadedSchema loaded = SchemaLoader.load(workspace, InputSource.of(Path.of(file)));
    return workspace.behaviour(loaded, null).of(TOKEN).identity();
  }

  private static String keys(Answer<@Nullable Identity> answer) {
    Identity identity = answer.value();
    return identity == null || answer.basis() == Basis.INFERENCE
        ? "left to inference"
        : answer.basis() + " " + identity.keys();
  }

  private static String each(String names, String format) {
    return Arrays.stream(names.split(" ", -1))
        .filter(name -> !name.isEmpty())
        .map(format::formatted)
        .collect(Collectors.joining(","));
  }

  private void apply(String rows, String... flags) throws IOException {
    Files.writeString(folder.resolve("t.yaml"), "version: 1\nresources: " + rows);
    Cli run =
        Cli.runIn(
            folder, (Object[]) ("apply --table=t.yaml " + String.join(" ", flags)).split(" ", -1));
    assertThat(run.status()).as(run.err()).isZero();
  }

  private void probe(String required, String optional) throws IOException {
    Files.writeString(folder.resolve("bare.json"), LISTING.formatted(""));
    Files.writeString(
        folder.resolve("probed.json"),
        """
        {"resources": {"acme_widget": {}},
         "identities": {"acme_widget": {"required": [%s], "optional": [%s]}}}
        """
            .formatted(each(required, "\"%s\""), each(optional, "\"%s\"")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rack_slot  | ''                | DECLARED [rackSlot]
          rack_slot  | account_id region | DECLARED [rackSlot, region]
          ''         | account_id        | DECLARED []
          name       | condition_title   | DECLARED [name, condition]
          name tenant_id | ''            | DECLARED [name]
          name shelf | ''                | left to inference
          widget_arn | ''                | left to inference
          name       | widget_arn        | left to inference
          ''         | id                | left to inference
          serial     | ''                | left to inference
          ''         | ''                | left to inference
          """)
  void aListingAndTheRecordOfAProbeSayTheSame(String required, String optional, String expected)
      throws IOException {
    String parts =
        each(required, "\"%s\": {\"type\": \"string\", \"required_for_import\": true}")
            + (required.isEmpty() || optional.isEmpty() ? "" : ",")
            + each(optional, "\"%s\": {\"type\": \"string\", \"optional_for_import\": true}");
    Files.writeString(folder.resolve("listing.json"), LISTING.formatted(parts));
    probe(required, optional);
    apply("{}", "--schema=bare.json", "--probed=probed.json", "--out=patched.json");

    assertThat(keys(identityIn("listing.json"))).isEqualTo(expected);
    assertThat(keys(identityIn("patched.json"))).isEqualTo(expected);
  }

  /** Audits a resource whose key and size replace, and says what is found for its size. */
  private List<String> flagged(String key, String identity) throws IOException {
    Files.writeString(
        folder.resolve("s.json"),
        """
        {"name": "acme", "resources": {"acme:index/widget:Widget": {
          "requiredInputs": ["KEY", "size"],
          "inputProperties": {
            "KEY": {"type": "string", "willReplaceOnChanges": true},
            "size": {"type": "integer", "willReplaceOnChanges": true}}}}}
        """
            .replace("KEY", key));
    String declared = each(identity, "\"%s\"");
    Files.writeString(
        folder.resolve("p.json"),
        """
        {"resources": {"acme_widget": {}}, "identities": {"acme_widget": {"required": [%s]}}}
        """
            .formatted(declared));
    return Cli.runIn(folder, "audit", "--schema=s.json", "--probed=p.json", "--format=json")
        .json()
        .get("findings")
        .valueStream()
        .filter(finding -> finding.path("path").asText().equals("size"))
        .map(finding -> finding.get("level").asText() + " " + finding.get("basis").asText())
        .toList();
  }

  @Test
  void aRowThatLacksADeclaredInputIsAWarning() {
    String schema = new MadeUpSchema().resource("Box", "", "shelf!* label!* size*").toString();
    String probed =
        """
        {"resources": {"acme_box": {"size": "replace"}},
         "identities": {"acme_box": {"required": ["shelf", "label"], "optional": []}}}""";
    Function<String, String> audit =
        identity ->
            Overbridge.audit()
                .schema(Source.of("schema.json", schema))
                .probed(Source.of("probed.json", probed))
                .table(Source.of("t.yaml", "resources: {acme_box: {identity: " + identity + "}}"))
                .run()
                .render(Format.TEXT);

    assertThat(audit.apply("[label]"))
        .containsPattern("warning: .*lacks shelf.*identity-incomplete");
    assertThat(audit.apply("[shelf, label]")).doesNotContain("identity-incomplete");
  }

  @Test
  void itSettlesWhatAuditSuspectsAndFlagsNoMore() throws IOException {
    assertThat(flagged("name", "")).containsExactly("note guess");
    assertThat(flagged("name", "name")).containsExactly("note declaration");
    assertThat(flagged("name", "name size")).isEmpty();
    assertThat(flagged("colour", "colour")).isEmpty();
  }

  @Test
  void aRowOutranksItAndTheRecordGoesWithTheProbe() throws IOException {
    probe("rack_slot", "");
    apply("{}", "--schema=bare.json", "--out=plain.json");
    apply(
        "{acme_widget: {identity: [name]}}",
        "--schema=plain.json",
        "--probed=probed.json",
        "--out=patched.json");
    apply("{}", "--schema=patched.json", "--out=restored.json");

    assertThat(keys(identityIn("patched.json"))).isEqualTo("RECORD [name]");
    assertThat(folder.resolve("patched.json")).content().contains("probedIdentity");
    assertThat(folder.resolve("restored.json"))
        .hasSameBinaryContentAs(folder.resolve("plain.json"));
  }
}
