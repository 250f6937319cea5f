package dev.overbridge.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.Plan;
import dev.overbridge.PlanResult;
import dev.overbridge.Source;
import org.junit.jupiter.api.Test;

/** What a prediction says of the keys that narrow or hide a change. */
class RowKeysPlanTest {
  private static PlanResult machine(String before, String after) {
    return Plans.change(Plans.demoWithTable(), "demo_machine", before, after);
  }

  @Test
  void aSelectorIsBlamedOnlyForItsOwnElement() {
    String settings =
        "{'machineName': 'web', 'settings': [{'key': 'workers', 'value': '%s'}, {'key': 'network', 'value': '%s'}]}";

    PlanResult result = machine(settings.formatted("2", "a"), settings.formatted("3", "b"));

    assertThat(Plans.changes(result))
        .containsExactly(
            "settings[0].value update program", "settings[1].value update-replace program");
    assertThat(Plans.only(result).steps()).isEqualTo(Plans.DELETE_FIRST);
  }

  @Test
  void aHiddenDifferenceNamesItsRowAndNoValue() {
    PlanResult result =
        machine(
            "{'inputs': {'machineName': 'web', 'image': 'stable'}, 'outputs': {'machineName': 'web', 'image': 'build-7'}}",
            "{'machineName': 'web', 'image': 'stable'}");

    assertThat(Plans.only(result).action()).isEqualTo("same");
    assertThat(Plans.findings(result)).containsExactly("note difference-ignored");
    assertThat(result.findings().get(0).message())
        .contains("ignoreDrift", "demo.yaml")
        .doesNotContain("build-7");
  }

  @Test
  void aPlainStateCannotTellDriftFromAnEdit() {
    PlanResult result =
        machine(
            "{'machineName': 'web', 'image': 'build-7'}",
            "{'machineName': 'web', 'image': 'stable'}");

    assertThat(Plans.only(result).action()).isEqualTo("replace");
    assertThat(Plans.findings(result)).containsExactly("note plan-cannot-tell");
  }

  @Test
  void aMadeUpNameDoesNotClash() {
    Plan plan =
        Plans.demo()
            .table(
                Source.of(
                    "table.yaml",
                    "{version: 1, resources: {demo_firewall: {forceNew: tags, identity: [name], deleteBeforeReplace: {when: clash}}}}"));
    String old =
        "{'inputs': {'name': 'it-12ab34c', '__defaults': [%s]}, 'outputs': {'name': 'it-12ab34c'}}";

    PlanResult madeUp =
        Plans.change(plan, "demo_firewall", old.formatted("'name'"), "{'tags': {'a': 'b'}}");
    PlanResult given =
        Plans.change(
            plan, "demo_firewall", old.formatted(""), "{'name': 'it-12ab34c', 'tags': {'a': 'b'}}");

    assertThat(Plans.only(madeUp).steps()).isEqualTo(Plans.CREATE_FIRST);
    assertThat(Plans.only(given).steps()).isEqualTo(Plans.DELETE_FIRST);
  }
}
