package dev.overbridge.diff;

import static dev.overbridge.diff.Fixtures.TEAMS;
import static dev.overbridge.diff.Fixtures.ZONE_REPLACES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.DiffResult;
import dev.overbridge.DiffResult.Bump;
import dev.overbridge.Source;
import dev.overbridge.finding.Format;
import dev.overbridge.testing.Acme;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiffStackTest {
  private static final String URN = "urn:pulumi:s::p::t:index:Box::";
  private static final String SECRET =
      "'4dabf18193072939515e22adb298388d': '1b47061264138c4ac30d75fd1eb44270'";
  private static final String NEW_RULE_FIELD =
      "{\"/types/t:index:BoxRule/properties/mode\": {\"type\": \"string\"}}";

  /** Each state is the rest of a resource's entry, in single quotes. They are named 0, 1 and on. */
  private static DiffResult run(String edits, String... states) {
    List<String> entries = new ArrayList<>();
    for (String state : states) {
      entries.add("{'urn': '" + URN + entries.size() + "', 'type': 't:index:Box', " + state + "}");
    }
    entries.add("{'urn': 'urn:pulumi:s::p::t:index:Bare::other', 'outputs': {'teams': ['x']}}");
    return Fixtures.diff(Fixtures.base(), Fixtures.schema(edits))
        .stack(Fixtures.export(entries.toString().replace('\'', '"')))
        .run();
  }

  private static List<String> touched(DiffResult result) {
    assertThat(result.findings()).hasSize(1);
    return result.findings().get(0).urns().stream()
        .map(urn -> urn.toString().replace(URN, ""))
        .toList();
  }

  @Test
  void aReplacingInputTouchesEveryManagedResource() {
    DiffResult result =
        run(
            ZONE_REPLACES,
            "'inputs': {'zone': 'a'}",
            "'inputs': {}",
            "'delete': true",
            "'external': true");
    assertThat(touched(result)).containsExactly("0", "1");
    assertThat(result.render(Format.TEXT)).contains(URN + "1");
    assertThat(result.render(Format.MARKDOWN)).contains(URN + "1");
  }

  @Test
  void aRemovedInputTouchesThoseThatSetIt() {
    String edits = "{\"/types/t:index:BoxRule/properties/port\": null}";
    DiffResult result =
        run(
            edits,
            "'inputs': {'rules': [{}, {'port': 1}]}",
            "'inputs': {'rules': [{}]}",
            "'inputs': {'rules': {" + SECRET + ", 'ciphertext': 'x'}}");
    assertThat(touched(result)).containsExactly("0", "2");
  }

  @Test
  void aChangedDefaultTouchesThoseThatRelyOnIt() {
    DiffResult result =
        run(
            "{\"/resources/t:index:Box/inputProperties/size/default\": 2}",
            "'inputs': {'size': 1, '__defaults': []}",
            "'inputs': {'size': 1, '__defaults': ['size']}",
            "'inputs': {}");
    assertThat(touched(result)).containsExactly("1", "2");
  }

  @Test
  void aRenameTouchesThoseOfTheOldToken() {
    String edits = "{\"/resources/t:index:BOX\": {\"$move\": \"/resources/t:index:Box\"}}";
    assertThat(touched(run(edits, "'inputs': {}"))).containsExactly("0");
  }

  @Test
  void aValueFromTheServerConfirmsTheRiskAndIsNeverPrinted() {
    DiffResult result =
        run(
            TEAMS,
            "'outputs': {'teams': []}",
            "'outputs': {'teams': ['hunter2']}",
            "'outputs': {'teams': {" + SECRET + ", 'plaintext': '[\\'hunter2\\']'}}");
    assertThat(result.bump()).isEqualTo(Bump.MAJOR);
    assertThat(touched(result)).containsExactly("1", "2");
    for (Format format : Format.values()) {
      assertThat(result.render(format))
          .contains("permanent-diff-confirmed")
          .doesNotContain("hunter2");
    }
  }

  /** Pulumi 3.246.0 exported this, and then previewed an update though the program was the same. */
  @Test
  void aRealExportConfirmsWhatTheDemoServerFillsIn() throws IOException {
    String after = Files.readString(Path.of("schemas/demo.schema.json"));
    String edits =
        """
        {"/resources/demo:index~1schedule:Schedule/inputProperties/teams": null,
         "/resources/demo:index~1schedule:Schedule/inputProperties/timeZone": null,
         "/types/demo:index~1ScheduleShift:ScheduleShift/properties/color": null}""";
    DiffResult result =
        Fixtures.diff(Fixtures.edited(Acme.parse(after), Acme.parse(edits)).toString(), after)
            .stack(Source.of("stack.json", Fixtures.read("engine-export.json").toString()))
            .run();
    assertThat(Fixtures.lines(result))
        .containsExactly(
            "error permanent-diff-confirmed demo:index/schedule:Schedule shifts[*].color",
            "error permanent-diff-confirmed demo:index/schedule:Schedule teams",
            "warning permanent-diff-risk demo:index/schedule:Schedule timeZone");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'outputs': {}",
        "'outputs': {'teams': null}",
        "'outputs': {'teams': []}",
        "'inputs': {'teams': ['a']}, 'outputs': {'teams': ['a', 'b']}",
        "'inputs': {'teams': {" + SECRET + ", 'ciphertext': 'x'}}, 'outputs': {'teams': ['a']}",
        "'outputs': {'teams': {" + SECRET + ", 'ciphertext': 'x'}}",
        "'outputs': {'teams': ['a']}, 'ignoreChanges': ['teams']",
        "'outputs': {'teams': ['a']}, 'ignoreChanges': ['*']",
        "'outputs': {'teams': ['a']}, 'external': true",
        "'outputs': {'teams': ['a']}, 'delete': true"
      })
  void thisConfirmsNothing(String state) {
    assertThat(run(TEAMS, state).bump()).isEqualTo(Bump.MINOR);
  }

  @Test
  void aConfirmedInputThatReplacesSaysSo() {
    String edits = TEAMS.replaceFirst("\"type\"", "\"willReplaceOnChanges\": true, \"type\"");

    assertThat(run(edits, "'outputs': {'teams': ['a']}").findings().get(0).message())
        .endsWith("every update will replace the resource.");
  }

  @Test
  void anExportWithNoVersionAndNoResourcesTouchesNothing() {
    Source empty = Source.of("stack.json", "{\"deployment\": {\"resources\": []}}");

    assertThat(touched(Fixtures.diff(Fixtures.base(), Fixtures.schema(TEAMS)).stack(empty).run()))
        .isEmpty();
  }

  @Test
  void theElementsOfASetMayComeBackInAnyOrder() {
    String inputs = "'inputs': {'rules': [{'mode': 'a'}, {}]}, ";
    assertThat(
            run(NEW_RULE_FIELD, inputs + "'outputs': {'rules': [{'mode': ''}, {'mode': 'a'}]}")
                .bump())
        .isEqualTo(Bump.MINOR);
    assertThat(
            run(NEW_RULE_FIELD, inputs + "'outputs': {'rules': [{'mode': 'b'}, {'mode': 'a'}]}")
                .bump())
        .isEqualTo(Bump.MAJOR);
  }
}
