package dev.overbridge.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Format;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Location;
import dev.overbridge.finding.Rule;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScreenLayoutTest {
  private static final Rule RISK = new Rule("risk", Level.WARNING, "Purpose.", "Add a row.");
  private static final Rule HINT = new Rule("hint", Level.NOTE, "Purpose.", "Look it up.");
  private static final List<Finding> FINDINGS =
      List.of(
          RISK.finding("It may clash.").on("p:i:A", null),
          HINT.finding("A guess.").on("p:i:A", null),
          RISK.finding("It may clash too.").on("p:i:B", "size"),
          RISK.finding("A change to this input replaces it, and the delete then erases it.")
              .withLevel(Level.ERROR)
              .withRemedy("Delete first.")
              .on("p:i:B", "name")
              .at(new Location("s.json", 3, 5)));

  private static String render(List<Finding> findings, Terminal terminal) {
    return new Report("audit", findings).summary("Done.").render(Format.TEXT, terminal);
  }

  @Test
  void groupsByResourceWorstFirstAndSaysASharedRemedyOnce() {
    assertThat(render(FINDINGS, new Terminal(false, 40, false)))
        .isEqualTo(
            """
            p:i:B
              error at name: A change to this input
                replaces it, and the delete then
                erases it.
                Fix: Delete first.
                [risk] s.json:3:5
              warning at size: It may clash too.
                Fix 1, for 2 findings: Add a row.
                [risk]

            p:i:A
              warning: It may clash.
                Fix 1, above.
                [risk]

            1 note, which --notes shows: hint.

            Done.
            """);
  }

  @Test
  void remediesThatDifferOnlyInTheirResourcesNameAreOne() {
    List<Finding> findings =
        List.of(
            RISK.finding("x").on("p:i:BigA", null).withRemedy("Give p_big_a a row."),
            RISK.finding("x").on("p:i:BigB", null).withRemedy("Give p_big_b a row."),
            RISK.finding("x").on("p:i:BigC", null).withRemedy("Give p_other a row."));

    assertThat(render(findings, new Terminal(false, 80, false)))
        .containsSubsequence(
            "Fix 1, for 2 findings: Give p_big_a a row.",
            "Fix 1, above, for p_big_b.",
            "Fix: Give p_other a row.");
  }

  @Test
  void notesOpenUnderTheirResource() {
    assertThat(render(FINDINGS, new Terminal(false, 40, true)))
        .endsWith("[risk]\n  note: A guess.\n    Fix: Look it up.\n    [hint]\n\nDone.\n");
  }

  @Test
  void resourcesOfOneTypeAreToldApartByName() {
    List<Finding> findings =
        List.of(
            RISK.finding("a: Gone.").on("p:i:A", null).named("urn:x::p:i:A::a"),
            RISK.finding("b: Gone.").on("p:i:A", null).named("urn:x::p:i:A::b"));

    assertThat(render(findings, new Terminal(false, 80, false)))
        .contains("p:i:A a\n  warning: Gone.", "p:i:A b\n  warning: Gone.");
  }

  @Test
  void colourChangesNoLineBreakAtAnyWidth() {
    for (int columns = 20; columns <= 120; columns++) {
      String plain = render(FINDINGS, new Terminal(false, columns, true));
      String coloured = render(FINDINGS, new Terminal(true, columns, true));

      assertThat(coloured).contains("\033[31merror");
      assertThat(coloured.replaceAll("\033\\[\\d+m", "")).isEqualTo(plain);
      assertThat(plain.lines().mapToInt(String::length).max().orElseThrow())
          .isLessThanOrEqualTo(columns);
    }
  }

  @Test
  void aLongWordStaysWholeAndAWideSignTakesTwoColumns() {
    Terminal narrow = new Terminal(false, 8, true);

    assertThat(narrow.line("at urn:pulumi:dev now")).isEqualTo("at\nurn:pulumi:dev\nnow\n");
    assertThat(narrow.line("日本 語語")).isEqualTo("日本\n語語\n");
    assertThat(narrow.line("✅✅ ✅✅")).isEqualTo("✅✅\n✅✅\n");
  }
}
