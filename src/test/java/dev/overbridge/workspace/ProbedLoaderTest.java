package dev.overbridge.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.overbridge.behaviour.Effect;
import dev.overbridge.behaviour.ProbedPaths;
import dev.overbridge.files.Content;
import dev.overbridge.plugin.FakeProvider;
import dev.overbridge.testing.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProbedLoaderTest {
  /** Users have files like this one in their repositories. It must never be edited. */
  private static final Path VERSION_1 = Path.of("src/test/resources/probe/version-1.json");

  private static final Path SCHEMA = Path.of("src/test/resources/probe/schema.json");
  private static final String DISK = "acme:index/disk:Disk";

  @TempDir Path folder;

  private List<String> applyArguments(Path schema, String rows, Path probed) throws IOException {
    Path table = Files.writeString(folder.resolve("t.yaml"), "version: 1\nresources: " + rows);
    return List.of(
        "apply",
        "--schema=" + schema,
        "--table=" + table,
        "--probed=" + probed,
        "--out=" + folder.resolve("out.json"),
        "--format=json");
  }

  private Cli apply(Path schema, String rows, Path probed) throws IOException {
    return Cli.run(applyArguments(schema, rows, probed).toArray());
  }

  @Test
  void laysVersion1OverASchema() {
    InputSource schema = InputSource.of(SCHEMA);
    LoadedSchema loaded =
        SchemaLoader.load(new Workspace(Settings.in(Path.of("")), List::of), schema);

    ProbedPaths probed = ProbedLoader.load(Content.read("probed", VERSION_1), loaded);

    assertThat(probed.of(DISK).entrySet())
        .map(String::valueOf)
        .containsExactlyInAnyOrder(
            "backup=UPDATE",
            "backup.window=REPLACE",
            "label=UPDATE",
            "mounts=UPDATE",
            "mounts[*].path=REPLACE",
            "name=REPLACE",
            "newer=UNKNOWN",
            "route=UPDATE",
            "route.*.nextHop=REPLACE",
            "sizeGb=DEPENDS_ON_VALUE",
            "token=UNKNOWN");
    assertThat(
            probed.tokens().stream()
                .filter(token -> !probed.of(token).containsValue(Effect.UNKNOWN)))
        .containsExactly("acme:index/note:Note");
  }

  @Test
  void applyMarksWhatReplacesAndNothingElse() throws IOException {
    assertThat(apply(SCHEMA, "{}", VERSION_1).status()).isZero();

    JsonNode patched = new ObjectMapper().readTree(folder.resolve("out.json").toFile());
    assertThat(patched.get("resources").get(DISK).get("inputProperties").properties())
        .filteredOn(input -> input.getValue().has("willReplaceOnChanges"))
        .map(input -> input.getKey())
        .containsExactly("label", "name");
    assertThat(patched.get("types").findValues("willReplaceOnChanges")).hasSize(3);
  }

  @Test
  void aMarkThatTheProviderBeliesIsAFindingUntilARowCoversIt() throws IOException {
    JsonNode findings = apply(SCHEMA, "{}", VERSION_1).json().get("findings");

    assertThat(findings.findValuesAsText("rule"))
        .containsExactly("false-replace-mark", "probed-resource-not-found");
    assertThat(findings.at("/1/message").asText()).endsWith("fits acme_unbridged.");
    assertThat(findings.at("/0/path").asText()).isEqualTo("label");
    assertThat(apply(SCHEMA, "{acme_disk: {forceNew: [label]}}", VERSION_1).out())
        .contains("findings")
        .doesNotContain("false-replace-mark");
  }

  @Test
  void aMarkFromADeletedRowIsTakenBackAndIsNoFinding() throws IOException {
    apply(SCHEMA, "{acme_note: {forceNew: [body]}}", VERSION_1);
    Path patched = Files.move(folder.resolve("out.json"), folder.resolve("patched.json"));

    assertThat(apply(patched, "{}", VERSION_1).json().get("findings").findValuesAsText("path"))
        .contains("label")
        .doesNotContain("body");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          []                                               | not the JSON that overbridge probe
          {"findings": []}                                 | not the JSON that overbridge probe
          {"name": "acme", "resources": {}}                | not the JSON that overbridge probe
          {"version": 2, "resources": {}}                  | reads version 1
          {"resources": {"acme_disk": {"name": "maybe"}}}  | replace, update or unknown
          {"resources": {"acme_disk": {"name": true}}}     | p.json:1:30
          {"resources": {"acme_disk": ["name"]}}           | p.json:1:16
          {"resources": {"other_box": {"a": "update"}}}    | Probe the provider that it bridges
          """)
  void refusesAFileThatIsNoProbeOfThisProvider(String json, String message) throws IOException {
    Cli run = apply(SCHEMA, "{}", Files.writeString(folder.resolve("p.json"), json));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
    assertThat(folder.resolve("out.json")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"resources": {}}
          {"resources": {"acme_gone": {"name": "replace"}}}
          {"resources": {"acme_disk": {"": "update", "..": "replace", "a.b.c": "replace"}}, "x": 1}
          """)
  void passesOverWhatTheSchemaLacks(String json) throws IOException {
    Cli run = apply(SCHEMA, "{}", Files.writeString(folder.resolve("p.json"), json));

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(folder.resolve("out.json")).hasSameBinaryContentAs(SCHEMA);
  }

  @Test
  void readingAProbeLoadsNothingOfThePluginProtocol() throws Exception {
    ProcessBuilder java =
        new ProcessBuilder(FakeProvider.java(), "-verbose:class", "-cp", FakeProvider.classPath());
    java.command().add("dev.overbridge.cli.Main");
    java.command().addAll(applyArguments(SCHEMA, "{}", VERSION_1));
    Path log = folder.resolve("classes");

    assertThat(java.redirectErrorStream(true).redirectOutput(log.toFile()).start().waitFor())
        .isZero();
    assertThat(log)
        .content()
        .contains("probe.ProbeFile ")
        .doesNotContain(" io.grpc.", " org.msgpack.", " com.google.protobuf.");
  }
}
