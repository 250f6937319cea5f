package dev.overbridge;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.overbridge.behaviour.Effect;
import dev.overbridge.behaviour.ProbedPaths;
import dev.overbridge.files.Content;
import dev.overbridge.finding.Format;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.InputPaths;
import dev.overbridge.schema.Mark;
import dev.overbridge.testing.RealProviders;
import dev.overbridge.testing.Shared;
import dev.overbridge.workspace.InputSource;
import dev.overbridge.workspace.LoadedSchema;
import dev.overbridge.workspace.ProbedLoader;
import dev.overbridge.workspace.SchemaLoader;
import dev.overbridge.workspace.Settings;
import dev.overbridge.workspace.Workspace;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the probe against the marks of the Pulumi releases that bridge the very same binaries. */
class ProbeReleasesIT {
  @TempDir Path folder;

  /** One input of a released schema. */
  private record Input(
      String token, PropertyPath path, boolean marked, boolean isFramework, Effect verdict) {
    boolean answered() {
      return verdict == Effect.REPLACE || verdict == Effect.UPDATE;
    }

    boolean disagrees() {
      return answered() && marked != (verdict == Effect.REPLACE);
    }
  }

  private String probe(String provider) throws IOException {
    return Overbridge.probe(RealProviders.offline(provider, folder))
        .timeout(Duration.ofMinutes(1))
        .resourceTimeout(Duration.ofMinutes(10))
        .run()
        .render(Format.JSON);
  }

  private List<Input> compare(String provider, String release) throws IOException {
    InputSource source = InputSource.of(Shared.schema("releases/" + release));
    LoadedSchema loaded =
        SchemaLoader.load(new Workspace(Settings.in(Path.of("")), List::of), source);
    ProbedPaths probed = ProbedLoader.load(Content.of(provider, probe(provider)), loaded);
    List<Input> inputs =
        loaded.schema().resources().keySet().stream()
            .flatMap(token -> inputs(loaded, token, probed))
            .toList();
    List<Input> top = topLevel(inputs);
    System.out.printf(
        Locale.ROOT,
        "%s: answered %d of %d top-level inputs, and %d of %d in all; %d differ from the marks%n",
        release,
        top.stream().filter(Input::answered).count(),
        top.size(),
        inputs.stream().filter(Input::answered).count(),
        inputs.size(),
        inputs.stream().filter(Input::disagrees).count());
    assertThat(top).hasSizeGreaterThan(100);
    return inputs;
  }

  private static Stream<Input> inputs(LoadedSchema loaded, String token, ProbedPaths probed) {
    return InputPaths.of(loaded.schema(), loaded.schema().resource(token)).entrySet().stream()
        .map(
            input ->
                new Input(
                    token,
                    input.getKey(),
                    input.getValue().has(Mark.WILL_REPLACE_ON_CHANGES),
                    loaded.names().metadata().isMuxedToFramework(token),
                    probed.of(token).getOrDefault(input.getKey(), Effect.UNKNOWN)));
  }

  private static List<Input> topLevel(List<Input> inputs) {
    return inputs.stream().filter(input -> input.path().isTopLevel()).toList();
  }

  @Test
  void github() throws IOException {
    List<Input> inputs = compare("github", "github-5.26.0");

    assertThat(inputs).filteredOn(Input::disagrees).isEmpty();
    assertThat(topLevel(inputs)).allMatch(Input::answered);
    assertThat(inputs)
        .filteredOn(input -> !input.answered())
        .map(input -> input.path().toString())
        .containsExactlyInAnyOrder(
            // Deprecated flags, of which the provider suppresses every change.
            "requiredPullRequestReviews.includeAdmins",
            "requiredStatusChecks.includeAdmins",
            // Outputs, which Pulumi's nested types do not tell from inputs.
            "labels[*].url",
            "pages.custom404",
            "pages.htmlUrl",
            "pages.status",
            "pages.url");
  }

  @Test
  void postgresql() throws IOException {
    List<Input> inputs = compare("postgresql", "postgresql-tf-1.26.0");

    assertThat(inputs).filteredOn(Input::disagrees).isEmpty();
    assertThat(inputs).allMatch(Input::answered);
  }

  @Test
  void azureadWhichPanicsUntilItIsConfigured() throws IOException {
    List<Input> inputs = compare("azuread", "azuread-tf-3.8.0");

    assertThat(inputs).filteredOn(Input::disagrees).isEmpty();
    assertThat(inputs).filteredOn(Input::answered).hasSizeGreaterThan(inputs.size() * 95 / 100);
  }

  @Test
  void gitlabDiffersOnlyWhereTheBridgeCannotSee() throws IOException {
    List<Input> inputs = compare("gitlab", "gitlab-tf-16.4.1");

    assertThat(inputs).filteredOn(Input::isFramework).noneMatch(Input::marked);
    assertThat(inputs).filteredOn(Input::disagrees).isNotEmpty().allMatch(Input::isFramework);
    assertThat(inputs)
        .filteredOn(Input::answered)
        .hasSizeGreaterThanOrEqualTo(inputs.size() * 97 / 100);
  }

  @Test
  void randomGetsBackTheMarksThatItLostWithThePluginFramework() throws IOException {
    ByteArrayOutputStream patched = new ByteArrayOutputStream();
    Overbridge.apply()
        .schema(Source.of(Shared.schema("releases/random-4.9.0")))
        .table(Source.of("table", "version: 1\nresources: {}"))
        .probed(Source.of("probed", probe("random")))
        .out(patched)
        .run();

    List<String> before =
        marks(new ObjectMapper().readTree(Shared.schema("releases/random-4.8.2").toFile()));
    assertThat(before).hasSizeGreaterThan(30);
    assertThat(marks(new ObjectMapper().readTree(patched.toByteArray()))).containsAll(before);
  }

  private static List<String> marks(JsonNode schema) {
    return schema.get("resources").properties().stream()
        .flatMap(
            resource ->
                resource.getValue().get("inputProperties").properties().stream()
                    .filter(input -> input.getValue().has("willReplaceOnChanges"))
                    .map(input -> resource.getKey() + " " + input.getKey()))
        .toList();
  }
}
