package dev.overbridge.diff;

import static dev.overbridge.diff.Fixtures.TEAMS;
import static dev.overbridge.diff.Fixtures.ZONE_REPLACES;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.DiffResult;
import dev.overbridge.Overbridge;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Format;
import dev.overbridge.finding.Rule;
import dev.overbridge.report.Markdown;
import dev.overbridge.testing.Acme;
import dev.overbridge.testing.Cli;
import dev.overbridge.testing.Mutations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiffCommandTest {
  @TempDir Path folder;

  @BeforeEach
  void writeSchemas() throws IOException {
    Files.writeString(folder.resolve("old.json"), Fixtures.base());
    Files.writeString(folder.resolve("minor.json"), Fixtures.schema(TEAMS));
    Files.writeString(folder.resolve("major.json"), Fixtures.schema(ZONE_REPLACES));
  }

  private Cli run(String line) {
    return Cli.runIn(folder, (Object[]) ("diff " + line).split(" ", -1));
  }

  @ParameterizedTest
  @CsvSource({
    "old.json old.json --fail-on note, 0",
    "old.json minor.json, 0",
    "old.json minor.json --fail-on warning, 1",
    "old.json minor.json --from 1.10.0 --to 1.10.1, 1",
    "old.json minor.json --from 1.10.0 --to 1.11.0, 0",
    "old.json major.json, 1",
    "old.json major.json --fail-on never, 0",
    "old.json major.json --from 1.10.0 --to 1.11.0, 1",
    "old.json major.json --from 1.10.0 --to 2.0.0, 0",
    "old.json major.json --from 1.10.0 --to 2.0.0 --fail-on warning, 1",
    "old.json major.json --from 0.10.0 --to 0.11.0, 0",
    "old.json, 2",
    "old.json major.json --affected-only, 2",
    "old.json major.json --from 1.10.0, 2",
    "old.json major.json --stack old.json, 2",
    "--list-rules --format sarif, 2"
  })
  void exitStatus(String line, int status) {
    assertThat(run(line).status()).isEqualTo(status);
  }

  @Test
  void affectedOnlyShowsAndJudgesWhatTouchesTheStack() throws IOException {
    Files.writeString(
        folder.resolve("new.json"),
        Fixtures.schema(
            """
            {"/resources/t:index:Bare": null, "/functions/t:index:getZones": null,
             "/resources/t:index:Box/inputProperties/zone/deprecationMessage": "Unused."}"""));
    Files.writeString(
        folder.resolve("stack.json"),
        """
        {"version": 3, "deployment": {"resources":
          [{"urn": "urn:pulumi:s::p::t:index:Box::a", "inputs": {"zone": "z"}}]}}""");

    Cli all = run("old.json new.json --stack stack.json");
    assertThat(all.status()).isEqualTo(1);
    assertThat(all.out()).contains("1 of 3 findings touches the stack, in 1 resource.\n", "major");

    Cli affected = run("old.json new.json --stack stack.json --affected-only");
    assertThat(affected.status()).isZero();
    assertThat(affected.out())
        .contains("newly-deprecated", "The rest are left out", "1 finding about those", "minor")
        .doesNotContain("-removed");
  }

  @Test
  void namesBothMissingFiles() {
    assertThat(run("a.json b.json").err()).contains("a.json", "b.json");
  }

  @Test
  void jsonHasTheBumpTheAdditionsAndThePlaceInTheNewFile() {
    JsonNode json = run("old.json minor.json --format json --from 1.2.3 --to 2.0.0").json();
    assertThat(json.get("bump").asText()).isEqualTo("minor");
    assertThat(json.get("leastVersion").asText()).isEqualTo("1.3.0");
    assertThat(json.at("/added/0/path").asText()).isEqualTo("teams");
    assertThat(json.at("/findings/0/location/file").asText()).isEqualTo("minor.json");
    int line = json.at("/findings/0/location/line").asInt();
    assertThat(Fixtures.schema(TEAMS).lines().toList().get(line - 1)).contains("\"teams\"");
  }

  @Test
  void listsEveryRule() {
    assertThat(run("--list-rules --format json").json().get("rules"))
        .hasSameSizeAs(Overbridge.rules("diff"));
    String text = run("--list-rules").out();
    String markdown = run("--list-rules --format markdown").out();
    for (Rule rule : Overbridge.rules("diff")) {
      assertThat(text).contains(rule.id(), rule.purpose(), rule.remedy());
      assertThat(markdown).contains(rule.id());
    }
  }

  @Test
  void theCommentFitsGithubAndKeepsTheWorstAndEscapesNames() {
    ObjectNode before = (ObjectNode) Fixtures.read("base.json");
    ObjectNode after = (ObjectNode) Acme.parse(Fixtures.schema(ZONE_REPLACES));
    for (int i = 0; i < 3000; i++) {
      before.withObject("/resources").putObject("t:index:Gone" + i);
      after.withObject("/functions").putObject("t:index:get" + i);
    }
    before.withObject("/resources").putObject("t:index:A|<img src=x>\n@all");
    String comment =
        Fixtures.diff(before.toString(), after.toString()).run().render(Format.MARKDOWN);

    assertThat(Markdown.size(comment)).isLessThan(65_536);
    assertThat(comment)
        .startsWith("### Overbridge diff: **major**")
        .containsSubsequence("| 3001 |", "`zone`", "A\\|&lt;img", "Left out for size", "</details>")
        .doesNotContain("<img", "@all");
  }

  @Test
  void typesThatShareTypesDoNotMultiplyWithoutEnd() {
    ObjectNode before = (ObjectNode) Fixtures.read("base.json");
    for (int i = 0; i < 3000; i++) {
      ObjectNode fields = before.withObject("/types/t:index:N" + i + "/properties");
      fields.putObject("left").put("$ref", "#/types/t:index:N" + (i + 1));
      fields.putObject("right").put("$ref", "#/types/t:index:N" + (i + 1));
    }
    before
        .withObject("/resources/t:index:Box/inputProperties/tree")
        .put("$ref", "#/types/t:index:N0");
    before.withObject("/types/t:index:N3000/properties/leaf").put("type", "string");
    ObjectNode after = before.deepCopy();
    after.withObject("/types/t:index:N3000/properties").remove("leaf");

    DiffResult result = Fixtures.diff(before.toString(), after.toString()).run();
    assertThat(Fixtures.lines(result)).containsExactly("error property-removed t:index:N3000 leaf");
  }

  @Test
  void aDamagedSchemaIsComparedOrRefusedAndNeverCrashes() {
    Random random = new Random(6);
    String base = Fixtures.read("base.json").toString();
    int compared = 0;
    for (int i = 0; i < 3000; i++) {
      String damaged = Mutations.mutate(base, "{}[]\":,aZ/#0", random);
      try {
        (i % 2 == 0 ? Fixtures.diff(base, damaged) : Fixtures.diff(damaged, base))
            .run()
            .render(Format.MARKDOWN);
        compared++;
      } catch (BadInputException e) {
        assertThat(e.findings().get(0).location().isKnown()).isTrue();
      }
    }
    assertThat(compared).isGreaterThan(300);
  }
}
