package dev.overbridge.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.Overbridge;
import dev.overbridge.Plan;
import dev.overbridge.PlanResult;
import dev.overbridge.Source;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.table.DataRule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Holds the gate to what the real engine did to the demo's cloud, in the seeded edits that
 * src/it/tests/gate saved under {@code $RIG_SAVE}, or else under target/rig.
 */
class GateEngineIT {
  private final Path saved =
      Path.of(System.getenv().getOrDefault("RIG_SAVE", "target/rig"), "gate");

  @ParameterizedTest
  @CsvSource({
    "full.json, false, false",
    "full.json, false, true",
    "short.json, true, false",
    "short.json, true, true",
    "short.json, false, false"
  })
  void flagsEveryLossAndFewOtherRuns(String preview, boolean withStack, boolean withSchema)
      throws IOException {
    int losses = 0;
    int others = 0;
    int destroying = 0;
    List<String> missed = new ArrayList<>();
    List<String> alarms = new ArrayList<>();
    for (Path run : runs()) {
      Plan plan = withSchema ? Plans.demo() : Overbridge.plan();
      if (withStack) {
        plan.stack(Source.of(run.resolve("stack.json")));
      }
      PlanResult result = plan.preview(Source.of(run.resolve(preview))).run();
      List<Finding> raised =
          result.findings().stream().filter(f -> f.level() != Level.NOTE).toList();
      String name = run.getFileName().toString();
      if (Files.size(run.resolve("lost.txt")) > 0) {
        losses++;
        if (raised.stream().noneMatch(GateEngineIT::isErasure)) {
          missed.add(name);
          assertThat(result.findings())
              .as(name)
              .anyMatch(f -> f.message().contains("--show-sames"));
        }
      } else {
        others++;
        // A program that drops a repository means to, and the warning is true all the same.
        if (raised.stream().anyMatch(f -> !f.rule().equals(DataRule.DESTROYS_DATA))) {
          alarms.add(name);
        } else if (!raised.isEmpty()) {
          destroying++;
        }
      }
    }
    System.out.printf(
        "%s, stack %s, schema %s: missed %d of %d losses %s, flagged %d of %d others %s, and %d more destroy data%n",
        preview,
        withStack,
        withSchema,
        missed.size(),
        losses,
        missed,
        alarms.size(),
        others,
        alarms,
        destroying);

    assertThat(losses).isPositive();
    assertThat(others).isPositive();
    if (withStack || preview.equals("full.json")) {
      assertThat(missed).isEmpty();
      assertThat(alarms).hasSizeLessThanOrEqualTo(others / 20);
    }
  }

  private static boolean isErasure(Finding finding) {
    return Set.of(PlanRules.CREATE_FIRST, PlanRules.RENAME, PlanRules.DELETES_LIVE)
        .contains(finding.rule());
  }

  private List<Path> runs() throws IOException {
    assertThat(saved).as("run src/it/run --save %s", saved.getParent()).isDirectory();
    try (Stream<Path> folders = Files.list(saved)) {
      return folders.sorted().toList();
    }
  }
}
