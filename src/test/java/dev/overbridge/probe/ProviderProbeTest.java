package dev.overbridge.probe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.plugin.FakeProvider;
import dev.overbridge.plugin.ProviderClient;
import dev.overbridge.plugin.Timeouts;
import dev.overbridge.probe.ProbeAnswer.Kind;
import dev.overbridge.probe.settings.Configurer;
import dev.overbridge.terraform.ProviderSchema;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProviderProbeTest {
  private static final List<Integer> PROGRESS = new ArrayList<>();

  @TempDir static Path folder;
  private static ProviderSchema schema;
  private static SortedMap<String, SortedMap<String, ProbeAnswer>> answers;

  @BeforeAll
  static void probeEverything() throws IOException {
    Path binary = FakeProvider.install(folder, 6, "unix");
    try (var client = ProviderClient.start(binary, new Timeouts(Duration.ofSeconds(12)))) {
      schema = client.schema();
      var resources = schema.resources().keySet();
      answers =
          ProviderProbe.run(
              client, Configurer.never(client), resources, 2, Duration.ofMinutes(5), PROGRESS::add);
    }
  }

  private static List<String> kinds(String resource) {
    return answers.get(resource).entrySet().stream()
        .map(entry -> entry.getKey() + " " + entry.getValue().kind().label())
        .toList();
  }

  private static String detail(String resource, String path) {
    return answers.get(resource).get(path).detail();
  }

  @Test
  void answersForEveryInputAndNoOutput() {
    assertThat(kinds("fake_plain"))
        .containsExactly(
            "anything update",
            "ignored suppressed",
            "name replace",
            "note update",
            "password write-only",
            "rule update",
            "rule.label update",
            "rule.port replace",
            "tags update",
            "zones replace");
  }

  @Test
  void aContainerThatReplacesOnAnyChangeDoesSoForItsFields() {
    assertThat(kinds("fake_nested"))
        .containsExactly("routes replace", "routes.label replace", "routes.port replace");
  }

  @Test
  void givesNoVerdictWhereReplacementDependsOnValues() {
    assertThat(kinds("fake_conditional"))
        .containsExactly(
            "authority depends-on-value",
            // It counts only while the tier is cold.
            "cold_config suppressed",
            "cold_config.vault replace",
            "encrypted depends-on-value",
            "image depends-on-value",
            "members depends-on-value",
            "owner depends-on-value",
            "pinned update",
            "size depends-on-value",
            "tier depends-on-value");
    assertThat(detail("fake_conditional", "size"))
        .isEqualTo("Replaces on 100 to 2, but updates on 2 to 100.");
    assertThat(detail("fake_conditional", "tier")).startsWith("Replaces on \"cold\" to \"warm\"");
    assertThat(detail("fake_conditional", "image")).contains("with every other attribute set");
  }

  @Test
  void triesASparserStateOtherValuesAndUnknownOnes() {
    assertThat(kinds("fake_picky"))
        .containsExactly("body update", "sealed refused", "token replace");
    assertThat(detail("fake_picky", "sealed")).endsWith("sealed cannot change");
  }

  @Test
  void seesThroughThePluginSdksHabits() {
    assertThat(kinds("fake_legacy"))
        .containsExactly(
            "disk update",
            "disk.kind replace",
            "disk.label depends-on-value",
            "force replace",
            "note update");
  }

  @Test
  void blamesNoAttributeForAReplacementThatHappensAnyway() {
    assertThat(kinds("fake_restless")).containsExactly("note unstable");
  }

  @Test
  void aPanicOrAHangCostsOnlyItsOwnAnswer() {
    assertThat(kinds("fake_fragile"))
        .containsExactly("boom crashed", "name replace", "note update");
    assertThat(kinds("fake_slow")).containsExactly("hang timed-out", "name replace");
    assertThat(detail("fake_fragile", "boom")).contains("panic: no client");
  }

  @Test
  void neverConfiguresTheProviderAndLeavesNothingBehind() throws IOException {
    assertThat(FakeProvider.logged(folder, "call"))
        .containsOnly(
            "plugin.GRPCStdio/StreamStdio",
            "tfplugin6.Provider/GetProviderSchema",
            "tfplugin6.Provider/GetResourceIdentitySchemas",
            "tfplugin6.Provider/ValidateResourceConfig",
            "tfplugin6.Provider/PlanResourceChange");
    assertThat(FakeProvider.logged(folder, "pid")).hasSizeGreaterThan(2);
    assertThat(FakeProvider.leftBehind(folder)).isEmpty();
  }

  @Test
  void reportsProgressForEachResource() {
    assertThat(PROGRESS).containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
  }

  @Test
  void accountsForEveryAttributeWhenTimeRunsOut(@TempDir Path other) throws IOException {
    try (var client = ProviderClient.start(FakeProvider.install(other, 5, "unix"))) {
      Map<String, ProbeAnswer> late =
          ProviderProbe.run(
                  client,
                  Configurer.never(client),
                  List.of("fake_plain"),
                  1,
                  Duration.ZERO,
                  done -> {})
              .get("fake_plain");

      assertThat(late.keySet()).isEqualTo(answers.get("fake_plain").keySet());
      assertThat(late.values()).allMatch(answer -> answer.kind() == Kind.OUT_OF_TIME);
    }
  }

  @Test
  void takesTheLargestResourcesFirst() {
    assertThat(
            ProviderProbe.largestFirst(
                schema, List.of("fake_slow", "fake_conditional", "fake_plain")))
        .containsExactly("fake_plain", "fake_conditional", "fake_slow");
  }
}
