package dev.overbridge.plan;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.Overbridge;
import dev.overbridge.Plan;
import dev.overbridge.PlanResult;
import dev.overbridge.Source;
import dev.overbridge.finding.Format;
import dev.overbridge.testing.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The previews are the real engine's, for the demo provider. A test that edits one says how. */
class PreviewTest {
  private static Path file(String name) {
    return Plans.FIXTURES.resolve("previews/" + name + ".json");
  }

  private static PlanResult check(String name) {
    return Overbridge.plan().preview(Source.of(file(name))).run();
  }

  /** These previews were made without --show-sames, which is a finding of its own. */
  private static List<String> ofResources(PlanResult result) {
    return Plans.findings(result).stream().filter(f -> !f.endsWith("plan-cannot-tell")).toList();
  }

  /** Checks a preview after an edit to its last step. */
  private static PlanResult check(String name, Consumer<ObjectNode> edit) {
    JsonNode preview = Plans.read(file(name));
    edit.accept((ObjectNode) preview.get("steps").get(preview.get("steps").size() - 1));
    return Overbridge.plan().preview(Source.of("preview.json", preview.toString())).run();
  }

  @ParameterizedTest
  @CsvSource({
    "rotate-secret-without, error create-first-same-object",
    "change-permission-without, error create-first-same-object",
    "replace-flag-with, error create-first-same-object",
    "provider-switch-with, error create-first-same-object",
    "rename-with, error rename-same-object",
    "rotate-secret-with, ''",
    "dependent-with, error destroys-data",
    "nested-list-with, ''"
  })
  void findsTheSameWithOrWithoutReplacementStepsOrSchema(String name, String expected) {
    for (String variant : List.of(name, name + ".steps")) {
      for (Plan plan : List.of(Overbridge.plan(), Plans.demo(), Plans.demoWithTable())) {
        PlanResult result = plan.preview(Source.of(file(variant))).run();
        assertThat(String.join(",", ofResources(result))).as(variant).isEqualTo(expected);
      }
    }
    assertThat(check(name).resources()).isEqualTo(check(name + ".steps").resources());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "replace-flag-with-option-with",
        "provider-switch-with-option-with",
        "rename-with-alias-with"
      })
  void findsNoClashWithAnAliasOrWhereTheProgramDeletesFirst(String name) {
    assertThat(ofResources(check(name))).isEmpty();
  }

  /** pulumi-terraform-bridge 1631. */
  @Test
  void saysThatNoRowOrdersAProviderSwitch() {
    PlanResult result =
        Plans.demoWithTable().preview(Source.of(file("provider-switch-with"))).run();

    assertThat(result.findings().get(0).remedy())
        .contains("order is not in effect", "{identity: [secretName]}");
    assertThat(Plans.only(result).changes().get(0).cause()).contains("its provider changes");
  }

  /** pulumi-keycloak 220, pulumi-gitlab 178. */
  @Test
  void advisesTheOldUrnAsAnAlias() {
    assertThat(check("rename-with").findings().get(0).remedy())
        .contains("aliases: [\"urn:pulumi:dev::rig::demo:index/secret:Secret::old\"]");
  }

  @Test
  void aCreateAndADeleteOfDifferentObjectsAreNoRename() {
    PlanResult result =
        check(
            "rename-with",
            step ->
                step.withObject("/oldState")
                    .put("id", "OTHER")
                    .withObject("/inputs")
                    .put("secretName", "OTHER"));

    assertThat(result.findings()).isEmpty();
  }

  @Test
  void aRenameAcrossProvidersIsOnlyLikely() {
    PlanResult result =
        check("rename-with", step -> step.withObject("/oldState").put("provider", "another::1"));

    assertThat(Plans.findings(result)).containsExactly("error rename-same-object");
    assertThat(result.findings().get(0).message()).contains("may be erased");
  }

  @Test
  void anObjectThatARefreshFoundGoneIsNoRename() {
    String urn = "urn:pulumi:dev::rig::demo:index/secret:Secret::new";
    JsonNode preview = Plans.read(file("rename-with"));
    ArrayNode steps = (ArrayNode) preview.get("steps");
    // The refresh comes first, and shows as a delete of the same URN.
    ObjectNode delete = (ObjectNode) steps.remove(steps.size() - 1);
    delete.put("urn", urn).withObject("/oldState").put("urn", urn);
    steps.insert(0, delete);

    PlanResult result =
        Overbridge.plan().preview(Source.of("preview.json", preview.toString())).run();
    assertThat(result.resources())
        .extracting(PlanResult.Resource::action)
        .containsExactly("delete", "create");
    assertThat(result.findings()).isEmpty();
  }

  /** pulumi-terraform-bridge 2749; pulumi 6203 and 19824. */
  @Test
  void namesEachPathAndWhatReplacesForIt() {
    PlanResult.Resource firewall =
        Plans.only(Plans.demoWithTable().preview(Source.of(file("nested-list-with"))).run());

    assertThat(Plans.changes(firewall))
        .containsExactly("rules[1].note update program", "rules[1].port update-replace program");
    assertThat(firewall.changes().get(1).cause())
        .contains("demo_firewall", "demo.yaml:", "are fixed when the firewall is made");
    assertThat(check("dependent-with").resources().get(1).changes().get(0).cause())
        .contains("from site, which is deleted first");
    assertThat(Plans.only(check("user-replace-on-changes-without")).changes().get(0).cause())
        .contains("option replaceOnChanges");
  }

  @Test
  void explainsTheEnginesOwnReplacements() {
    PlanResult result = check("resource-options");

    assertThat(result.render(Format.TEXT))
        .contains("is tainted", "replaceWith names a", "replacementTrigger changes");
    // The retained secret is never deleted, and the renamed repository gets a fresh name.
    assertThat(Plans.ofSteps(result))
        .extracting(f -> f.message().split(":", -1)[0] + " " + f.rule().id())
        .containsExactlyInAnyOrder(
            "a create-first-same-object",
            "b create-first-same-object",
            "c create-first-same-object",
            "auto destroys-data",
            "hook2 rename-same-object");
  }

  @Test
  void tellsTheProvidersChangesFromThePrograms() {
    assertThat(Plans.changes(check("injected-tag-without")))
        .containsExactly("tags.b add program", "tags.n update provider");
  }

  @Test
  void explainsAFrameworkUpdateByItsInputs() {
    PlanResult result = check("pf-nested-list-without");

    assertThat(Plans.changes(result))
        .containsExactly("description update program", "listeners[1].port update program");
    assertThat(result.findings()).isEmpty();
  }

  @Test
  void flagsAnUpdateThatNothingExplains() {
    PlanResult result = check("permanent-diff");

    assertThat(Plans.findings(result)).containsExactly("warning change-unexplained");
    assertThat(result.findings().get(0).remedy()).contains("ignoreChanges: [\"owners\"]");
    assertThat(
            Plans.findings(
                check(
                    "injected-tag-without",
                    step -> step.remove(List.of("detailedDiff", "diffReasons")))))
        .containsExactly("warning change-unexplained");
  }

  @Test
  void flagsAReplacementThatBlamesOnlyTheBridgesOwnKey() {
    PlanResult result =
        check(
            "nested-list-with",
            step -> {
              step.putArray("replaceReasons").add("__meta");
              ObjectNode detail = step.putObject("detailedDiff");
              detail.putObject("__meta").put("kind", "update-replace");
              detail.putObject("rules[1].port").put("kind", "update");
            });

    assertThat(Plans.findings(result)).containsExactly("warning change-unexplained");
  }

  @Test
  void saysWhenTheOrderIsNotShown() {
    PlanResult result =
        check("rotate-secret-without", step -> step.withObject("/oldState").remove("delete"));

    assertThat(Plans.findings(result)).containsExactly("error create-first-same-object");
    assertThat(result.findings().get(0).remedy())
        .startsWith("Preview with --show-replacement-steps.");
  }

  @ParameterizedTest
  @CsvSource({
    "error, hunter2, error preview-failed",
    "info#err, \\u001b[31mError\\u001b[0m: hunter2, error preview-failed",
    "info#err, TypeError: hunter2 is not a function, error preview-failed",
    "info#err, index.ts(3): error TS2304: hunter2, error preview-failed",
    "info#err, ./main.go:12:2: undefined: hunter2, error preview-failed",
    "info#err, Exception in thread main hunter2, error preview-failed",
    "info#err, exit status 1, error preview-failed",
    "info#err, main.go:12: logs hunter2, note plan-cannot-tell",
    "info#err, panic: hunter2, error preview-failed",
    "info#err, DeprecationWarning: hunter2 handles errors, note plan-cannot-tell",
    "warning, error: hunter2, ''"
  })
  void saysWhenThePreviewFailed(String severity, String message, String expected) {
    Source preview =
        Plans.json(
            "p",
            "{'diagnostics': [{'severity': '%s', 'message': '%s'}]}".formatted(severity, message));
    PlanResult result = Overbridge.plan().preview(preview).run();

    assertThat(String.join(",", Plans.findings(result))).isEqualTo(expected);
    assertThat(Plans.everyFormat(result)).doesNotContain("hunter2");
    assertThat(result.render(Format.TEXT).contains("no changes"))
        .isEqualTo(!expected.startsWith("error"));
  }

  @Test
  void noticesAProviderThatIgnoresTheTable() {
    PlanResult result =
        Plans.demoWithTable().preview(Source.of(file("repository-ids-without"))).run();

    assertThat(Plans.findings(result)).containsExactly("warning row-not-in-effect");
  }

  @Test
  void aTableWaivesFindingsEvenWithoutASchema() {
    String table =
        "version: 1\naccept:\n  - {rule: rename-same-object, resource: demo_secret, reason: Planned.}\n";
    PlanResult result =
        Overbridge.plan()
            .table(Source.of("t.yaml", table))
            .preview(Source.of(file("rename-with")))
            .run();

    assertThat(Plans.findings(result)).isEmpty();
  }

  @Test
  void masksWhatOnlyOneSideCallsSecret() {
    PlanResult result =
        check(
            "rotate-secret-without",
            step -> step.withObject("/newState/inputs").put("plaintextValue", "hunter2"));

    assertThat(Plans.everyFormat(result)).doesNotContain("hunter2");
  }

  @Test
  void theCommandFailsOnALoss() throws IOException {
    Cli run =
        Cli.runWithInput(
            Path.of(""),
            Files.readAllBytes(file("rename-with")),
            "plan",
            "--preview",
            "-",
            "--format",
            "json");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.json().at("/findings/0/resource").asText())
        .isEqualTo("demo:index/secret:Secret");
    assertThat(run.json().at("/resources/1/action").asText()).isEqualTo("delete");
    assertThat(Cli.run("plan", "--preview", file("rotate-secret-with")).status()).isZero();
    assertThat(Cli.run("plan", "--preview", Plans.DEMO).err())
        .contains("not the output of pulumi preview --json");
  }
}
