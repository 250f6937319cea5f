package dev.overbridge.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.Plan;
import dev.overbridge.PlanResult;
import dev.overbridge.Source;
import dev.overbridge.finding.Format;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

  private static PlanResult withRow(String row, String inputs, String outputs, String program) {
    Plan plan =
        Plans.demo().table(Source.of("table.yaml", "resources: {demo_machine: {" + row + "}}"));
    String old = "{'inputs': {'machineName': 'web'%s}, 'outputs': {'machineName': 'web'%s}}";
    return Plans.change(
        plan,
        "demo_machine",
        old.formatted(inputs, outputs),
        "{'machineName': 'web'" + program + "}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          default: {image: v1}            | ``                                | ``                     | ``                       | same
          default: {image: v1}            | ``                                | ``                     | , 'image': 'v1'          | same
          default: {image: v1}            | ``                                | ``                     | , 'image': 'v2'          | replace
          default: {image: v1}            | , 'image': 'v2', '__defaults': [] | , 'image': 'v2'        | ``                       | replace
          reason: none                    | ``                                | ``                     | , 'image': 'v1'          | replace
          stateDefault: {image: v1}       | ``                                | ``                     | , 'image': 'v1'          | same
          stateDefault: {image: v1}       | ``                                | ``                     | , 'image': 'v2'          | replace
          stateDefault: {image: v1}       | ``                                | ``                     | ``                       | same
          compare: {image: duration}      | , 'image': '1h'                   | , 'image': '3600'      | , 'image': '60m'         | same
          """)
  void predictsWhatDefaultsAndDurationsDo(
      String row, String inputs, String outputs, String program, String action) {
    assertThat(Plans.only(withRow(row, inputs, outputs, program)).action()).isEqualTo(action);
  }

  @Test
  void aNewResourceGetsTheDefault() {
    PlanResult result =
        Plans.demo()
            .table(Source.of("table.yaml", "resources: {demo_machine: {default: {image: v1}}}"))
            .resource("demo_machine")
            .newInputs(Plans.json("new.json", "{'machineName': 'web'}"))
            .run();

    assertThat(result.render(Format.TEXT)).contains("image", "v1");
  }

  @Test
  void aRowsSecretIsMaskedThoughTheStateHasItInPlainText() {
    String old = ", 'settings': [{'key': 'a', 'value': 'hunter2'}]";

    PlanResult result = withRow("secret: setting.value", old, old, old.replace("2", "3"));

    assertThat(Plans.everyFormat(result)).contains("[secret]").doesNotContain("hunter");
  }
}
