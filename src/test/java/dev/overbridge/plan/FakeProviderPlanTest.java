package dev.overbridge.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.Overbridge;
import dev.overbridge.Plan;
import dev.overbridge.PlanResult;
import dev.overbridge.Source;
import dev.overbridge.plugin.FakeProvider;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How {@code plan} runs a provider, and what it makes of one that fails. */
class FakeProviderPlanTest {
  @TempDir Path folder;
  private Path binary;

  @BeforeEach
  void install() throws IOException {
    binary = FakeProvider.install(folder, 6, "unix");
  }

  @AfterEach
  void nothingIsLeft() throws IOException {
    assertThat(FakeProvider.leftBehind(folder)).isEmpty();
  }

  private PlanResult ofEntry(String type, String outputs, String inputs) {
    String entry =
        "{'urn': 'urn:pulumi:dev::p::%s::one', 'custom': true, 'inputs': {'note': 'a'}, 'outputs': %s}";
    return Plans.change(
        Overbridge.plan().provider(binary), type, entry.formatted(type, outputs), inputs);
  }

  @Test
  void theBinaryStartsOnceWhenItAlsoGivesTheSchema() throws IOException {
    for (Plan plan :
        new Plan[] {Overbridge.plan(), Overbridge.plan().schema(Source.exec(binary))}) {
      PlanResult result =
          Plans.change(plan.provider(binary), "fake_plain", "{'name': 'a'}", "{'name': 'b'}");

      assertThat(Plans.changes(result)).containsExactly("name update-replace program");
    }
    assertThat(FakeProvider.logged(folder, "pid")).hasSize(2);
  }

  @Test
  void afterACrashTheStateSuppliesWhatTheConfigurationWould() throws IOException {
    PlanResult result =
        ofEntry("fake:index/regional:Regional", "{'note': 'a', 'region': 'west'}", "{'note': 'b'}");

    assertThat(Plans.only(result).prediction()).isFalse();
    assertThat(Plans.changes(result)).containsExactly("note update program");
    assertThat(result.findings()).isEmpty();
    assertThat(FakeProvider.logged(folder, "pid")).hasSize(2);
  }

  @Test
  void aCrashThatTheStateCannotMendGivesAPrediction() {
    PlanResult result = ofEntry("fake:index/regional:Regional", "{'note': 'a'}", "{'note': 'b'}");

    assertThat(Plans.only(result).prediction()).isTrue();
    assertThat(Plans.changes(result)).containsExactly("note update program");
    assertThat(Plans.findings(result)).contains("warning provider-no-answer");
    assertThat(Plans.everyFormat(result))
        .contains("panic: no client")
        .doesNotContain("Pass --provider");
  }

  @Test
  void aStateOfAnEarlierVersionIsUpgradedFirst() throws IOException {
    String outputs =
        "{'note': 'a', 'region': 'west', '__meta': '{\\'schema_version\\': \\'%d\\'}'}";
    String inputs = "{'note': 'b', 'region': 'west'}";

    ofEntry("fake:index/regional:Regional", outputs.formatted(1000), inputs);
    assertThat(FakeProvider.logged(folder, "call")).noneMatch(call -> call.contains("Upgrade"));

    ofEntry("fake:index/regional:Regional", outputs.formatted(0), inputs);
    assertThat(FakeProvider.logged(folder, "call")).anyMatch(call -> call.contains("Upgrade"));
  }
}
