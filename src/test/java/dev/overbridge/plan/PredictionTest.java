package dev.overbridge.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.Overbridge;
import dev.overbridge.Plan;
import dev.overbridge.PlanResult;
import dev.overbridge.Source;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Format;
import dev.overbridge.testing.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One resource, planned from the schema alone. */
class PredictionTest {
  private static final String COLLABORATOR =
      "{'repository': 'web', 'username': 'kim', 'permission': '%s'}";

  private static PlanResult ofStack(Plan plan, String stack, String name, String inputs) {
    return plan.oldState(Source.of(Plans.FIXTURES.resolve("stacks/" + stack + ".json")))
        .urn(name)
        .newInputs(Plans.json("new.json", inputs))
        .run();
  }

  @Test
  void aGlobNamesTheOneResourceThatItFits() {
    assertThat(Plans.only(Plans.change(Plans.demo(), "demo_firew*", "null", "{}")).token())
        .isEqualTo("demo:index/firewall:Firewall");
    assertThatThrownBy(() -> Plans.change(Plans.demo(), "demo_*secret", "null", "{}"))
        .hasMessageContaining("is ambiguous");
  }

  @Test
  void createsFirstAndWarnsUntilARowSaysOtherwise() {
    PlanResult without =
        Plans.change(
            Plans.demo(),
            "demo_collaborator",
            COLLABORATOR.formatted("pull"),
            COLLABORATOR.formatted("admin"));
    PlanResult with =
        Plans.change(
            Plans.demoWithTable(),
            "demo:Collaborator",
            COLLABORATOR.formatted("pull"),
            COLLABORATOR.formatted("admin"));

    assertThat(Plans.only(without).steps()).isEqualTo(Plans.CREATE_FIRST);
    assertThat(Plans.only(without).prediction()).isTrue();
    assertThat(Plans.findings(without)).containsExactly("warning create-first-same-object");
    assertThat(Plans.only(with).steps()).isEqualTo(Plans.DELETE_FIRST);
    assertThat(with.findings()).isEmpty();
    assertThat(with.render(Format.TEXT))
        .contains("(prediction)", "Deletes first, by the table's row demo_collaborator");
  }

  @Test
  void anotherObjectIsNoClash() {
    PlanResult result =
        Plans.change(
            Plans.demo(),
            "demo_collaborator",
            COLLABORATOR.formatted("pull"),
            COLLABORATOR.formatted("pull").replace("kim", "lee"));

    assertThat(Plans.changes(result)).containsExactly("username update-replace program");
    assertThat(result.findings()).isEmpty();
  }

  @Test
  void aPatchedSchemaStandsForItsTable(@TempDir Path folder) {
    Path patched = folder.resolve("schema.json");
    Overbridge.apply()
        .schema(Source.of(Plans.DEMO))
        .table(Source.of(Plans.TABLE))
        .out(patched)
        .run();

    PlanResult result =
        Plans.change(
            Overbridge.plan().schema(Source.of(patched)),
            "demo_variable",
            "{'variableName': 'V', 'value': 'a'}",
            "{'variableName': 'V', 'value': 'b'}");

    assertThat(Plans.only(result).steps()).isEqualTo(Plans.DELETE_FIRST);
    assertThat(Plans.only(result).changes().get(0).cause())
        .contains("table's row")
        .doesNotContain("upstream");
  }

  @Test
  void theBridgeDeletesFirstForAnExplicitNameButNotForARow() {
    String state = "{'id': 'site', 'name': 'site', 'template': 'a'}";
    PlanResult explicit =
        Plans.change(Plans.demo(), "demo_repository", state, "{'name': 'site', 'template': 'b'}");
    PlanResult autoNamed =
        Plans.change(Plans.demo(), "demo_repository", state, "{'template': 'b'}");
    PlanResult byRow =
        Plans.change(
            Plans.demoWithTable(),
            "demo_firewall",
            "{'id': 'f', 'name': 'f', 'rules': [{'port': 1}]}",
            "{'name': 'f', 'rules': [{'port': 2}]}");

    assertThat(Plans.only(explicit).steps()).isEqualTo(Plans.DELETE_FIRST);
    assertThat(Plans.only(autoNamed).steps()).isEqualTo(Plans.CREATE_FIRST);
    assertThat(Plans.changes(autoNamed)).containsExactly("template update-replace program");
    assertThat(Plans.findings(autoNamed)).containsExactly("warning destroys-data");
    assertThat(Plans.only(byRow).steps()).isEqualTo(Plans.CREATE_FIRST);
    assertThat(Plans.findings(byRow)).containsExactly("warning create-first-same-object");
  }

  /** pulumi-terraform-bridge 2605. */
  @Test
  void aListDeletesFirstOnlyForItsOwnPaths() {
    String state =
        "{'id': 'r', 'template': 'a', 'pages': {'cname': 'x', 'source': {'branch': 'main'}}}";

    assertThat(
            Plans.only(
                    Plans.change(
                        Plans.demoWithTable(),
                        "demo_repository",
                        state,
                        state.replace("main", "docs")))
                .steps())
        .isEqualTo(Plans.DELETE_FIRST);
    assertThat(
            Plans.only(
                    Plans.change(
                        Plans.demoWithTable(),
                        "demo_repository",
                        state,
                        state.replace("'a'", "'b'").replace("'x'", "'y'")))
                .steps())
        .isEqualTo(Plans.CREATE_FIRST);
  }

  /** pulumi-terraform-bridge 818. */
  @Test
  void noMarksMeansUnknownUntilAProbeSays() {
    String before = "{'tokenName': 'ci', 'value': 'a'}";
    String after = "{'tokenName': 'ci', 'value': 'b'}";
    Source probed =
        Plans.json(
            "probed.json",
            "{'resources': {'demo_token': {'value': 'replace', 'token_name': 'replace'}}}");

    assertThat(Plans.findings(Plans.change(Plans.demo(), "demo_token", before, after)))
        .containsExactly("note plan-cannot-tell");
    assertThat(
            Plans.only(Plans.change(Plans.demo().probed(probed), "demo_token", before, after))
                .action())
        .isEqualTo("replace");
  }

  @Test
  void whatTheServerFilledInIsAChangeOnlyWithoutItsRow() {
    String state =
        "{'id': 's', 'name': 's', 'teams': ['ops'], 'timeZone': '', 'layers': [{'user': 'kim', 'color': 'red'}]}";
    String inputs = "{'name': 's', 'layers': [{'user': 'kim'}]}";

    assertThat(Plans.only(Plans.change(Plans.demo(), "demo_schedule", state, inputs)).action())
        .isEqualTo("update");
    assertThat(
            Plans.only(Plans.change(Plans.demoWithTable(), "demo_schedule", state, inputs)).steps())
        .containsExactly("same");
    // An export shows that the program did set these.
    assertThat(
            Plans.changes(
                ofStack(
                    Plans.demoWithTable(),
                    "program-removes-value",
                    "it",
                    "{'layers': [{'user': 'kim'}]}")))
        .contains("teams delete program", "layers[0].color delete program");
  }

  @Test
  void saysThatItCannotTellASetFromAList() {
    PlanResult result =
        Plans.change(
            Plans.demoWithTable(),
            "demo_organization_secret",
            "{'secretName': 'S', 'selectedRepositoryIds': [1, 2]}",
            "{'secretName': 'S', 'selectedRepositoryIds': ['2', 1.0]}");

    assertThat(Plans.only(result).action()).isEqualTo("same");
    assertThat(Plans.findings(result)).containsExactly("note plan-cannot-tell");
  }

  @Test
  void withoutAnOldStateItCreates() {
    PlanResult result =
        Plans.demo()
            .resource("demo_repository")
            .newInputs(Plans.json("n", "{'template': 'a'}"))
            .run();

    assertThat(Plans.only(result).steps()).containsExactly("create");
    assertThat(result.render(Format.TEXT)).contains("name: [unknown]", "template: \"a\"");
  }

  @Test
  void namesTheDependentsThatAreDeletedFirst() {
    PlanResult result =
        ofStack(
            Plans.demoWithTable(),
            "dependent",
            "site",
            "{'pages': {'source': {'branch': 'docs'}}}");

    assertThat(Plans.findings(result))
        .containsExactly("warning destroys-data", "warning dependents-deleted-first");
    assertThat(result.findings().get(1).message()).endsWith("hook.");
  }

  @Test
  void anEncryptedSecretMayChangeUnlessItIsCopied() {
    JsonNode inputs =
        Plans.read(Plans.FIXTURES.resolve("stacks/rotate-secret.json"))
            .at("/deployment/resources/2/inputs");
    PlanResult fresh =
        ofStack(
            Plans.demoWithTable(),
            "rotate-secret",
            "it",
            "{'secretName': 'KEY', 'plaintextValue': 'x'}");

    assertThat(Plans.only(fresh).action()).isEqualTo("replace");
    assertThat(Plans.findings(fresh)).containsExactly("note plan-cannot-tell");
    assertThat(Plans.only(ofStack(Plans.demo(), "rotate-secret", "it", inputs.toString())).action())
        .isEqualTo("same");
  }

  @Test
  void anEntrysOptionsCount() {
    String entry =
        "{'urn': 'urn:pulumi:a::b::demo:index/variable:Variable::v', 'id': 'V', %s, 'inputs': {'variableName': 'V', 'value': 'a'}}";
    Function<String, PlanResult> with =
        option ->
            Plans.change(
                Plans.demo(),
                "demo_variable",
                entry.formatted(option),
                "{'variableName': 'V', 'value': 'b'}");

    assertThat(Plans.only(with.apply("'ignoreChanges': ['value']")).action()).isEqualTo("same");
    assertThat(Plans.changes(with.apply("'replaceOnChanges': ['*']")))
        .containsExactly("value update-replace program");
    assertThat(Plans.findings(with.apply("'taint': true, 'protect': true")))
        .containsExactly("warning replace-protected", "warning create-first-same-object");
  }

  @Test
  void secretsAreMaskedInEveryFormat() {
    String secret =
        "{'4dabf18193072939515e22adb298388d': '1b47061264138c4ac30d75fd1eb44270', 'value': %s}";
    PlanResult bySchema =
        Plans.change(
            Plans.demo(),
            "demo_secret",
            "{'secretName': 'K', 'plaintextValue': 'hunter2a'}",
            "{'secretName': 'of hunter2b', 'plaintextValue': 'hunter2b'}");
    PlanResult byValue =
        Plans.change(
            Plans.demo(),
            "demo_firewall",
            "{'tags': {'hunter2key': 'a'}, 'rules': [{'note': 'hunter2old'}]}",
            "{'tags': "
                + secret.formatted("{'hunter2key': 'b'}")
                + ", 'rules': [{'note': 'x'}, {'note': "
                + secret.formatted("'hunter2new'")
                + "}]}");

    assertThat(Plans.everyFormat(bySchema) + Plans.everyFormat(byValue))
        .contains("[secret]")
        .doesNotContain("hunter2");
    assertThat(Plans.changes(byValue)).contains("tags update program");
  }

  @Test
  void showsTheStepsInOrderAndInColour() {
    PlanResult result =
        Plans.change(
            Plans.demo(),
            "demo_collaborator",
            COLLABORATOR.formatted("pull"),
            COLLABORATOR.formatted("\\u001b|`"));

    assertThat(result.renderForTerminal(0, true, true))
        .containsSubsequence(
            "\033[32m++ create-replacement", "\033[35m+- replace", "\033[31m-- delete-replaced");
    assertThat(result.render(Format.TEXT)).doesNotContain("\033");
    assertThat(result.render(Format.MARKDOWN))
        .contains("| `permission` | update-replace | `\"pull\"` | <code>");
  }

  @Test
  void theCommandPrintsTheContractsKeys(@TempDir Path folder) throws IOException {
    Path old =
        Files.writeString(
            folder.resolve("old.json"), "{\"variableName\": \"V\", \"value\": \"a\"}");
    Path inputs =
        Files.writeString(
            folder.resolve("new.json"), "{\"variableName\": \"V\", \"value\": \"b\"}");

    Cli run =
        Cli.run(
            "plan",
            "--schema",
            Plans.DEMO,
            "--table",
            Plans.TABLE,
            "--resource",
            "demo_variable",
            "--old",
            old,
            "--new",
            inputs,
            "--format",
            "json");

    assertThat(run.status()).isZero();
    assertThat(run.json().get("action").asText()).isEqualTo("replace");
    assertThat(run.json().at("/steps/0").asText()).isEqualTo("delete-replaced");
    JsonNode row = run.json().at("/changes/0/replacedBy/0");
    assertThat(Files.readAllLines(Plans.TABLE).get(row.get("line").asInt() - 1))
        .contains("replaceOnChanges: [value]");
    assertThat(run.json().at("/changes/0/cause").asText()).contains(row.get("reason").asText());
  }

  @Test
  void badInputNamesEveryPlaceAndNoValue() {
    assertThatThrownBy(
            () ->
                Plans.change(
                    Plans.demo(),
                    "demo_firewall",
                    "{'rules': 'hunter2'}",
                    "{'tag': {},\n'rules': [{'port': 'hunter2'}]}"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(
            "new.json:1:2",
            "Did you mean tags",
            "new.json:2:12",
            "should be a number",
            "old.json:1:2")
        .hasMessageNotContaining("hunter2");
    assertThatThrownBy(() -> Plans.change(Plans.demo(), "demo_firewal", "{}", "{}"))
        .hasMessageContaining("Did you mean demo_firewall");
    assertThatThrownBy(() -> ofStack(Plans.demo(), "dependent", "sit", "{}"))
        .hasMessageContaining("Did you mean site");
    assertThat(Cli.run("plan").status()).isEqualTo(2);
    assertThat(Cli.run("plan", "--preview", "a", "--resource", "b").err())
        .contains("one of three things");
  }

  @Test
  void theSchemasDefaultIsAssumedInAStateAndIsNotTheProgramsChange() {
    Source schema =
        Plans.json(
            "schema.json",
            "{'name': 'acme', 'resources': {'acme:index/team:Team': {'inputProperties': {'note': {'type': 'string', 'default': 'Managed'}}}}}");
    Function<String, PlanResult> from =
        state -> Plans.change(Overbridge.plan().schema(schema), "acme_team", state, "{}");

    assertThat(Plans.changes(from.apply("{'id': 'a'}"))).isEmpty();
    assertThat(from.apply("{'id': 'a'}").findings())
        .singleElement()
        .matches(note -> note.message().contains("leaves out note"));
    assertThat(Plans.changes(from.apply("{'inputs': {}, 'outputs': {'id': 'a'}}")))
        .containsExactly("note add provider");
    assertThat(Plans.changes(from.apply("{'id': 'a', 'note': 'Mine'}")))
        .containsExactly("note update program");
  }
}
