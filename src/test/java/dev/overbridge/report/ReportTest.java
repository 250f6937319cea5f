package dev.overbridge.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Format;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Location;
import dev.overbridge.finding.Rule;
import dev.overbridge.testing.Acme;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReportTest {
  private static final Rule RULE = new Rule("a-rule", Level.NOTE, "Purpose.", "Remedy.");
  private static final String HOSTILE = "50%\n::error::x \033[2J | <b>*@you*</b> [a](b) `";

  private static String render(Format format, Finding... findings) {
    return new Report("apply", List.of(findings)).render(format, Terminal.PLAIN);
  }

  private static Finding hostile() {
    return RULE.finding(HOSTILE).on("p:i:R", "a|b").at(new Location("dir é/a,b:c.yaml", 3, 5));
  }

  @Test
  void textPutsTheWorstFirstAndKeepsEachOnItsLine() {
    assertThat(render(Format.TEXT, hostile(), RULE.finding("Bad.").withLevel(Level.ERROR)))
        .isEqualTo(
            """
            error: Bad. [a-rule]
            dir é/a,b:c.yaml:3:5: note: p:i:R a|b: 50% ::error::x \\x1b[2J | <b>*@you*</b> [a](b) ` [a-rule]
            """);
  }

  @Test
  void jsonAlwaysHasTheFiveKeys() {
    JsonNode findings =
        Acme.parse(render(Format.JSON, hostile(), RULE.finding("m"))).get("findings");

    assertThat(findings.get(0).get("message").asText()).isEqualTo(HOSTILE);
    assertThat(findings.get(0).at("/location/line").asInt()).isEqualTo(3);
    assertThat(findings.get(1))
        .isEqualTo(
            Acme.parse(
                """
                {"rule": "a-rule", "level": "note", "resource": null, "path": null, "message": "m",
                 "remedy": null, "location": null}"""));
  }

  @Test
  void annotationsStayOneCommand() {
    assertThat(render(Format.GITHUB, hostile()))
        .startsWith(
            "::notice file=dir é/a%2Cb%3Ac.yaml,line=3,col=5,title=a-rule::p:i:R a|b: 50%25%0A::error")
        .hasLineCount(1);
  }

  @Test
  void markdownShowsTextAsText() {
    assertThat(render(Format.MARKDOWN, hostile()))
        .contains("<code>p:i:R a\\|b</code>")
        .contains("\\| &lt;b&gt;\\*\\@&#8288;you\\*&lt;/b&gt; \\[a\\](b) \\`");
    assertThat(Markdown.block("yaml", "```\n")).isEqualTo("````yaml\n```\n````\n");
  }

  @ParameterizedTest
  @EnumSource(Format.class)
  void noFormatLetsTextTurnItsDirectionOrCommandARunner(Format format) {
    String text = "a\u202eb\u2066c\u009b ##[error]x";
    Finding finding = RULE.finding(text).on(text, text).withRemedy(text).at(Location.of(text));
    Report report = new Report("apply", List.of(finding)).summary(text);

    for (Terminal terminal : List.of(Terminal.PLAIN, new Terminal(false, 80, true))) {
      assertThat(report.render(format, terminal))
          .contains("u202e")
          .doesNotContain("\u202e", "\u2066", "\u009b", "##[");
    }
    assertThat(Markdown.block("diff", text)).doesNotContain("\u202e", "##[");
    assertThat(Acme.parse(render(Format.JSON, finding)).at("/findings/0/message").asText())
        .isEqualTo(text);
  }

  @Test
  void noLineOfTextIsAWorkflowCommand() {
    Report report = new Report("apply", List.of()).summary("::error::a").summary("  ::error::b");

    assertThat(report.render(Format.TEXT, Terminal.PLAIN))
        .isEqualTo(": :error::a\n  : :error::b\n");
  }

  @Test
  void markdownLinksNothingThatIsBare() {
    assertThat(Markdown.text("WWW.a.example https://a.example GH-1 high-1"))
        .isEqualTo("WWW&#8288;.a.example https:&#8288;//a.example GH-&#8288;1 high-1");
  }

  @Test
  void markdownFitsInAComment() {
    String markdown =
        render(Format.MARKDOWN, Collections.nCopies(5000, hostile()).toArray(Finding[]::new));

    assertThat(Markdown.size(markdown)).isBetween(60_000, 65_536);
    assertThat(markdown).containsPattern("Left out for size: 4\\d{3} findings");
  }

  @Test
  void sarifLocatesByUri() {
    JsonNode run = Acme.parse(render(Format.SARIF, hostile())).at("/runs/0");

    assertThat(run.at("/tool/driver/rules/0/id").asText()).isEqualTo("a-rule");
    assertThat(run.at("/results/0/locations/0/physicalLocation/artifactLocation/uri").asText())
        .isEqualTo("dir%20%C3%A9/a%2Cb%3Ac.yaml");
  }
}
