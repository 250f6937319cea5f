package dev.overbridge.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.Overbridge;
import dev.overbridge.Plan;
import dev.overbridge.PlanResult;
import dev.overbridge.Source;
import dev.overbridge.finding.Format;
import dev.overbridge.testing.ReportedCases;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Previews in the shape of runs that lost something, and of bug reports. */
class GateCasesTest {
  private static void check(Plan plan, Source preview, String findings, String words) {
    PlanResult result = plan.preview(preview).run();

    assertThat(Plans.findings(result))
        .filteredOn(finding -> !finding.equals("note plan-cannot-tell"))
        .containsExactly(findings == null ? new String[0] : findings.split(", ", -1));
    assertThat(result.render(Format.TEXT)).contains(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          database-forced | error create-first-same-object, warning destroys-data | Do not delete first
          database-encoding | warning destroys-data | Undo the change to encoding
          schema-renamed | error rename-same-object, warning destroys-data | erases it
          rename-by-import | error deletes-live-object | in place of import
          name-reused | error deletes-live-object | that c creates
          pending-delete | warning deletes-live-object | An earlier run left
          failed | error preview-failed | the plan is incomplete
          replacement-trigger | error create-first-same-object | replacementTrigger changes
          deleted-with | | deletedWith names r
          import-id-changed | | import names another id
          """)
  void theLosses(String name, String findings, String words) {
    check(Overbridge.plan(), ReportedCases.preview(name), findings, words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          attachment-one-end | warning create-first-same-object | exclusive: [diskId]
          held-address | warning create-first-same-object | exclusive: [addressId]
          held-volume | warning create-first-same-object | exclusive: [volumeIds]
          rule-list-overlap | warning create-first-same-object | cidrBlocks]]
          create-only-drifts | error create-first-same-object, warning unrequested-change | createOnly
          equal-case | error create-first-same-object, warning unrequested-change, warning destroys-data | {domain: ignoreCase}
          equal-json | note unrequested-change | {body: json}
          resolved-by-server | warning unrequested-change | ignoreDrift: [image]
          new-output-updates | warning unrequested-change | have no update
          refused-or-erased | error rename-same-object | either the create is refused, or
          shifted-list | error deletes-live-object | that link-0 creates
          token-changed | error rename-same-object | aliases: [{type:
          twin-deleted | error deletes-live-object | that one still declares
          """)
  void theReports(String name, String findings, String words) {
    Plan plan = Overbridge.plan();
    if (ReportedCases.hasSchema(name)) {
      plan.schema(ReportedCases.schema(name));
    }

    check(plan, ReportedCases.preview(name), findings, words);
  }
}
