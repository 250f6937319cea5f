package dev.overbridge.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.Overbridge;
import dev.overbridge.Plan;
import dev.overbridge.Source;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Rule;
import dev.overbridge.testing.ReportedCases;
import dev.overbridge.testing.Shared;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Previews on which advice to delete first, or the promise of a refusal, would lose an object. */
class ClashFixIT {
  /** Returns a rule's finding without the schema, and with it. */
  private static List<Finding> findings(String name, Rule rule) {
    Source schema =
        ReportedCases.hasSchema(name)
            ? ReportedCases.schema(name)
            : Source.of(Shared.schema("providers/postgresql"));
    return Stream.<Plan>of(Overbridge.plan(), Overbridge.plan().schema(schema))
        .flatMap(plan -> plan.preview(ReportedCases.preview(name)).run().findings().stream())
        .filter(finding -> finding.rule().equals(rule))
        .toList();
  }

  @Test
  void aDatabaseIsNotToBeDeletedFirst() {
    assertThat(findings("database-forced", PlanRules.CREATE_FIRST))
        .hasSize(2)
        .allSatisfy(
            finding ->
                assertThat(finding.remedy())
                    .startsWith("It seems to hold data")
                    .doesNotContain("deleteBeforeReplace"));
  }

  @ParameterizedTest
  @CsvSource({"equal-case, domain", "create-only-drifts, mustReset"})
  void driftHasItsCauseFound(String name, String input) {
    assertThat(findings(name, PlanRules.CREATE_FIRST))
        .isNotEmpty()
        .allSatisfy(
            finding ->
                assertThat(finding.remedy())
                    .contains("The program did not change " + input, "refresh", "ignoreChanges")
                    .doesNotContain("deleteBeforeReplace"));
  }

  @ParameterizedTest
  @CsvSource({"refused-or-erased", "schema-renamed"})
  void bothOutcomesAreNamed(String name) {
    assertThat(findings(name, PlanRules.RENAME))
        .hasSize(2)
        .allSatisfy(
            finding ->
                assertThat(finding.message())
                    .containsSubsequence("either the create is refused, or", "erases it"));
  }
}
