package dev.overbridge.plan;

import static dev.overbridge.plan.MadeUpPreview.state;
import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.PlanResult;
import dev.overbridge.finding.Finding;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnrequestedChangeTest {
  private static final String REPLACES = "'replaceReasons': ['it']";

  /** The program set {@code before} and sets {@code after}, and the state has {@code stored}. */
  private static MadeUpPreview preview(
      String op, String before, String stored, String after, String diff) {
    return new MadeUpPreview()
        .change(
            op,
            state("Widget", "a", "81", "'it': " + before, "'outputs': {'it': " + stored + "}"),
            state("Widget", "a", "", "'it': " + after),
            diff);
  }

  private static String detail(String path, String kind) {
    return "'detailedDiff': {'" + path + "': {'kind': '" + kind + "'}}";
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "'Shop' | 'shop' | it | compare: {it: ignoreCase}",
        "'a.b' | 'a.b.' | it | compare: {it: ignoreTrailingDot}",
        "'A.b' | 'a.b.' | it | compare: {it: [ignoreCase, ignoreTrailingDot]}",
        "'[1, 2]' | '[1,2]' | it | compare: {it: json}",
        "['a', 'b'] | ['b', 'a'] | it[0] | compare: {it: unordered}",
        "['A'] | ['a'] | it[0] | compare: {it: ignoreCase}",
        "'stable' | 'build-7' | it | ignoreDrift: [it]",
        "{'a': 1} | {'a': 1, 'b': 2} | it.b | ignoreWhenUnset: [it.b]"
      })
  void givesTheRowThatMendsIt(String program, String stored, String path, String row) {
    String kind = row.startsWith("ignoreWhenUnset") ? "delete" : "update";
    MadeUpPreview preview = preview("update", program, stored, program, detail(path, kind));

    assertThat(preview.findings()).containsExactly("a note unrequested-change");
    assertThat(preview.run().findings().get(0).remedy()).contains(row, "ignoreChanges");
  }

  @Test
  void aReplacementIsAWarningWithOrWithoutADetailedDiff() {
    for (String diff : new String[] {REPLACES, detail("it", "update-replace")}) {
      MadeUpPreview preview = preview("replace", "'stable'", "'build-7'", "'stable'", diff);
      Finding finding = preview.run().findings().get(0);

      assertThat(preview.findings()).containsExactly("a warning unrequested-change");
      assertThat(finding.message()).contains("did not change it", "\"build-7\"", "\"stable\"");
      assertThat(finding.remedy()).doesNotContain("deleteBeforeReplace");
    }
  }

  @Test
  void anEditIsRequested() {
    assertThat(preview("replace", "'a'", "'a'", "'b'", REPLACES).findings()).isEmpty();
    assertThat(preview("update", "'a'", "'a'", "'A'", detail("it", "update")).findings()).isEmpty();
  }

  @Test
  void afterARefreshTheServersSpellingLooksLikeAnEdit() {
    assertThat(preview("replace", "'shop'", "'shop'", "'Shop'", REPLACES).findings())
        .containsExactly("a note unrequested-change");
  }

  @Test
  void aSecretsValuesAreNotShown() {
    PlanResult result =
        new MadeUpPreview()
            .change(
                "update",
                state(
                    "Widget",
                    "a",
                    "81",
                    "'it': 'Hunter2'",
                    "'outputs': {'it': 'hunter2'}",
                    "'additionalSecretOutputs': ['it']"),
                state("Widget", "a", "", "'it': 'Hunter2'"),
                detail("it", "update"))
            .run();

    assertThat(Plans.findings(result)).containsExactly("note unrequested-change");
    assertThat(Plans.everyFormat(result)).doesNotContainIgnoringCase("hunter2");
  }
}
