package dev.overbridge.usecase;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.bridge.BridgeMetadata;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.files.Content;
import dev.overbridge.finding.Finding;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.plugin.FakeProvider;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.table.Table;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunAnalysesTest {
  private static final String SCHEMA =
      """
      {"name": "cloud", "resources": {"cloud:index/server:Server": {
        "inputProperties": {"name": {"type": "string"}, "size": {"type": "string"}},
        "requiredInputs": ["name", "size"]}}}""";

  @TempDir Path project;

  private List<Finding> harm(Path binary) {
    TerraformNames names =
        new TerraformNames(
            new PulumiSchema(JsonDocument.parse(Content.of("cloud", SCHEMA))), BridgeMetadata.NONE);
    Table table =
        Table.read(Content.of("t.yaml", "resources: {cloud_server: {identity: [size]}}"), List::of);
    String parameters = "{\"local\": {\"path\": \"" + project.relativize(binary) + "\"}}";
    RunAnalyses analyses = new RunAnalyses(project);
    return analyses.harmfulRows(
        analyses.model(
            names,
            table.resolve(names),
            "terraform-provider",
            parameters.getBytes(StandardCharsets.UTF_8)));
  }

  @Test
  void onTheDynamicBridgeARowIsHeldToTheIdentityThatTheBinaryDeclares() throws IOException {
    // It is never configured, so it makes no use of the port.
    assertThat(harm(FakeProvider.installCloud(project, 0)))
        .extracting(finding -> finding.rule().id())
        .containsExactly("identity-incomplete");
    assertThat(harm(project.resolve("missing"))).isEmpty();
  }
}
