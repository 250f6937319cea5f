package dev.overbridge.plan;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.overbridge.Overbridge;
import dev.overbridge.Plan;
import dev.overbridge.PlanResult;
import dev.overbridge.Result;
import dev.overbridge.Source;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Format;
import dev.overbridge.finding.Level;
import dev.overbridge.testing.RealProviders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs {@code plan} through the library, and spells its results for short assertions. */
final class Plans {
  static final Path DEMO = Path.of("schemas/demo.schema.json");
  static final Path TABLE = Path.of("src/it/tests/engine/demo.yaml");
  static final Path METADATA =
      Path.of("src/it/demo/provider/cmd/pulumi-resource-demo/bridge-metadata.json");
  static final Path FIXTURES = Path.of("src/test/resources/plan");
  static final ObjectMapper JSON = new ObjectMapper();
  static final List<String> CREATE_FIRST =
      List.of("create-replacement", "replace", "delete-replaced");
  static final List<String> DELETE_FIRST =
      List.of("delete-replaced", "replace", "create-replacement");

  private Plans() {}

  static Plan demo() {
    return Overbridge.plan().schema(Source.of(DEMO)).metadata(Source.of(METADATA));
  }

  static Plan demoWithTable() {
    return demo().table(Source.of(TABLE));
  }

  static Path demoBinary() {
    Path binary = RealProviders.tools().resolve("rig/bin/terraform-provider-demo");
    assertThat(binary).as("run src/it/install-tools").isExecutable();
    return binary;
  }

  /** Takes JSON with single quotes. */
  static Source json(String name, String text) {
    return Source.of(name, text.replace('\'', '"'));
  }

  static PlanResult change(Plan plan, String resource, String before, String after) {
    return plan.resource(resource)
        .oldState(json("old.json", before))
        .newInputs(json("new.json", after))
        .run();
  }

  static PlanResult.Resource only(PlanResult result) {
    assertThat(result.resources()).hasSize(1);
    return result.resources().get(0);
  }

  /** Returns "path kind source" for each change. */
  static List<String> changes(PlanResult.Resource resource) {
    return resource.changes().stream()
        .map(c -> c.path() + " " + c.kind() + " " + c.cause().split(";", -1)[0])
        .toList();
  }

  static List<String> changes(PlanResult result) {
    return changes(only(result));
  }

  /** Returns "level rule" for each of {@link #ofSteps}. */
  static List<String> findings(Result result) {
    return ofSteps(result).stream().map(f -> f.level().label() + " " + f.rule().id()).toList();
  }

  /** Returns the findings less the note on flags, which most previews get. */
  static List<Finding> ofSteps(Result result) {
    return result.findings().stream()
        .filter(f -> !(f.level() == Level.NOTE && f.message().contains("preview was made with")))
        .toList();
  }

  static String everyFormat(Result result) {
    return Stream.of(Format.values()).map(result::render).collect(Collectors.joining())
        + result.renderForTerminal(0, true, true);
  }

  static JsonNode read(Path file) {
    try {
      return JSON.readTree(file.toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
