package dev.overbridge.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.overbridge.testing.Cli;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each command's SARIF against the standard's own JSON Schema. */
class SarifTest {
  private static final String DEMO = "schemas/demo.schema.json";

  @TempDir static Path folder;
  private static Schema standard;

  @BeforeAll
  static void prepare() throws IOException {
    try (InputStream in = SarifTest.class.getResourceAsStream("/schema/sarif-schema-2.1.0.json")) {
      standard = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(in);
    }
    Cli.run(
        "apply", "--schema", DEMO, "--table=overrides/demo.yaml", "--out", folder + "/a b.json");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "apply --schema " + DEMO + " --table overrides/demo.yaml --check",
        "apply --schema " + DEMO + " --table overrides/github.yaml",
        "apply --schema missing.json --table overrides/demo.yaml",
        "apply",
        "audit --schema " + DEMO,
        "diff " + DEMO + " PATCHED"
      })
  void isValid(String line) {
    String[] args = (line + " --format sarif").split(" ", -1);
    args[2] = args[2].replace("PATCHED", folder + "/a b.json");
    JsonNode log = Cli.run((Object[]) args).json();

    assertThat(standard.validate(log)).isEmpty();
    for (JsonNode result : log.at("/runs/0/results")) {
      JsonNode place = result.at("/locations/0/physicalLocation");
      assertThat(place.at("/artifactLocation/uri").asText()).isNotEmpty();
      assertThat(place.at("/region/startLine").asInt()).isPositive();
    }
    ((ObjectNode) log.at("/runs/0/results/0")).put("level", "dire");
    assertThat(standard.validate(log)).isNotEmpty();
  }
}
