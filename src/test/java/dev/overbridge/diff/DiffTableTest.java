package dev.overbridge.diff;

import static dev.overbridge.diff.Fixtures.TEAMS;
import static dev.overbridge.diff.Fixtures.ZONE_REPLACES;
import static dev.overbridge.diff.Fixtures.base;
import static dev.overbridge.diff.Fixtures.diff;
import static dev.overbridge.diff.Fixtures.lines;
import static dev.overbridge.diff.Fixtures.schema;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.overbridge.DiffResult;
import dev.overbridge.DiffResult.Bump;
import dev.overbridge.Source;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.testing.Acme;
import org.junit.jupiter.api.Test;

/** One table, two sides. */
class DiffTableTest {
  private static final String ROWS =
      "version: 1\nresources:\n  t:index:Box: {forceNew: [zone], deleteBeforeReplace: true}\n";

  private static DiffResult run(String before, String after, String table) {
    return diff(before, after).table(Source.of("table.yaml", table)).run();
  }

  private static String accept(String rule) {
    return "version: 1\naccept:\n  - {rule: "
        + rule
        + ", resource: 't:index:Box', reason: Fine.}\n";
  }

  @Test
  void theBumpFollowsTheLevelsOfRules() {
    String after = Fixtures.schema("{\"/resources/t:index:Box/required\": [\"name\", \"zone\"]}");
    assertThat(run(base(), after, "").bump()).isEqualTo(Bump.MAJOR);

    DiffResult warned = run(base(), after, "rules: {output-now-optional: warning}");
    assertThat(warned.bump()).isEqualTo(Bump.MINOR);
    assertThat(lines(warned)).containsExactly("warning output-now-optional t:index:Box status");
    assertThat(warned.findings().get(0).details()).containsEntry("bump", "minor");

    DiffResult off = run(base(), after, "rules: {output-now-optional: off}");
    assertThat(off.bump()).isEqualTo(Bump.PATCH);
    assertThat(off.findings()).isEmpty();
    assertThat(off.waived()).isEmpty();

    String teams = Fixtures.schema(Fixtures.TEAMS);
    assertThat(run(base(), teams, "rules: {permanent-diff-risk: error}").bump())
        .isEqualTo(Bump.MAJOR);
  }

  @Test
  void aPathWaivesOnlyItsOwnPartOfAFinding() {
    String after =
        Fixtures.schema(
            """
            {"/types/t:index:BoxLid/properties/seal": {"type": "string"},
             "/types/t:index:BoxRule/properties/seal": {"type": "string"}}""");
    String entry = "accept: {rule: permanent-diff-risk, resource: 't:index:Box', reason: Fine.";
    assertThat(lines(run(base(), after, entry + ", path: lid}")))
        .containsExactly("warning permanent-diff-risk t:index:Box rules[*].seal");
    assertThat(run(base(), after, entry + "}").waived()).hasSize(1);
  }

  @Test
  void urnsWaiveAFindingOnceTheyCoverAllThatItTouches() {
    Source stack =
        Fixtures.export(
            """
            [{"urn": "urn:pulumi:s::p::t:index:Box::a"}, {"urn": "urn:pulumi:s::p::t:index:Box::b"}]""");
    String one = "accept:\n- {rule: input-now-replaces, urn: '*::a', reason: Fine.}\n";
    String both = one + "- {rule: input-now-replaces, urn: '*::b', reason: Fine.}\n";
    String after = Fixtures.schema(Fixtures.ZONE_REPLACES);
    assertThat(lines(diff(base(), after).stack(stack).table(Source.of("t.yaml", one)).run()))
        .containsExactly("error input-now-replaces t:index:Box zone");
    assertThat(lines(diff(base(), after).stack(stack).table(Source.of("t.yaml", both)).run()))
        .isEmpty();
    assertThat(lines(run(base(), after, both)))
        .containsExactly("error input-now-replaces t:index:Box zone");
  }

  @Test
  void theReleaseThatAdoptsATableShowsItsRows() {
    assertThat(lines(run(base(), Acme.apply(base(), ROWS, false).text(), ROWS)))
        .containsExactly(
            "error input-now-replaces t:index:Box zone", "warning delete-first-added t:index:Box");
  }

  @Test
  void aSchemaAgainstItselfIsNoChangeWhateverTheTable() {
    assertThat(run(base(), base(), ROWS).bump()).isEqualTo(Bump.NONE);
    String patched = Acme.apply(base(), ROWS, false).text();
    assertThat(run(patched, patched, "version: 1\n").bump()).isEqualTo(Bump.NONE);
  }

  @Test
  void theTableStandsInForTheRecordOfAFreshlyGeneratedSchema() {
    String patched = Acme.apply(base(), ROWS, false).text();
    assertThat(run(patched, base(), ROWS).findings()).isEmpty();
    assertThat(lines(diff(patched, base()).run())).contains("error delete-first-lost t:index:Box");
  }

  @Test
  void aRowDoesNotHideAMarkThatHasNoRecord() {
    assertThat(lines(run(base(), Acme.apply(base(), ROWS, true).text(), ROWS)))
        .containsExactly("error input-now-replaces t:index:Box zone");
  }

  @Test
  void theSuggestedRowSettlesARiskBeforeItIsApplied() {
    String table = "version: 1\nresources:\n  t:index:Box: {ignoreWhenUnset: [teams]}\n";
    DiffResult result = run(base(), schema(TEAMS), table);
    assertThat(result.findings()).isEmpty();
    assertThat(result.bump()).isEqualTo(Bump.MINOR);
  }

  @Test
  void aStaleRowDoesNotHideTheRemovalThatExplainsIt() {
    assertThat(lines(run(base(), schema("{\"/resources/t:index:Box\": null}"), ROWS)))
        .containsExactly("error resource-removed t:index:Box", "warning row-unknown-resource");
  }

  @Test
  void aRowThatFitsNeitherSideIsBadInput() {
    assertThatThrownBy(() -> run(base(), base(), ROWS.replace("zone", "zoen")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("table.yaml:3");
  }

  @Test
  void anAcceptedFindingNoLongerCounts() {
    DiffResult result = run(base(), schema(ZONE_REPLACES), accept("input-now-replaces"));
    assertThat(result.findings()).isEmpty();
    assertThat(result.waived()).hasSize(1);
    assertThat(result.bump()).isEqualTo(Bump.PATCH);
    assertThat(run(base(), schema(TEAMS), accept("permanent-diff-risk")).bump())
        .isEqualTo(Bump.MINOR);
  }

  @Test
  void anEntryMayNameARemovedResource() {
    String after = schema("{\"/resources/t:index:Box\": null}");
    assertThat(run(base(), after, accept("resource-removed")).findings()).isEmpty();
  }

  @Test
  void anEntryThatWaivesNothingIsReportedIfItsRuleWasChecked() {
    DiffResult result = run(base(), base(), accept("secret-lost"));
    assertThat(lines(result)).containsExactly("warning accept-unused");
    assertThat(result.bump()).isEqualTo(Bump.NONE);
    assertThat(run(base(), base(), accept("permanent-diff-confirmed")).findings()).isEmpty();
  }
}
