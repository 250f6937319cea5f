package dev.overbridge.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.Overbridge;
import dev.overbridge.PlanResult;
import dev.overbridge.Source;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Previews that were trimmed or written by hand. The gate must not pass them unseen. */
class SparsePreviewTest {
  private static final String URN = "urn:pulumi:dev::p::demo:index/collaborator:Collaborator::c";
  private static final String OLD = state("oldState", "pull", "");
  private static final String NEW = state("newState", "admin", "");
  private static final String REASONS = "'replaceReasons': ['permission']";

  private static String state(String key, String permission, String more) {
    return "'%s': {%s'inputs': {'repository': 'web', 'username': 'kim', 'permission': '%s'}}"
        .formatted(key, more, permission);
  }

  private static String step(String op, String... members) {
    return "{'op': '%s', 'urn': '%s'%s}"
        .formatted(
            op, URN, Arrays.stream(members).map(m -> ", " + m).collect(Collectors.joining()));
  }

  private static PlanResult check(String... steps) {
    return Overbridge.plan()
        .preview(Plans.json("preview.json", "{'steps': [" + String.join(",", steps) + "]}"))
        .run();
  }

  @ParameterizedTest
  @CsvSource({
    "create-replacement replace delete-replaced, true",
    "replace create-replacement delete-replaced, true",
    "create-replacement delete-replaced, true",
    "create-replacement, true",
    "create delete, true",
    "delete-replaced create-replacement replace delete-replaced, true",
    "delete-replaced replace create-replacement, false",
    "delete-replaced create-replacement replace, false",
    "delete-replaced create-replacement, false",
    "delete-replaced replace create-replacement delete-replaced, false"
  })
  void theOrderIsThatOfTheCreateAndTheDelete(String ops, boolean createsFirst) {
    PlanResult result =
        check(
            Arrays.stream(ops.split(" "))
                .map(op -> step(op, OLD, NEW, REASONS))
                .toArray(String[]::new));

    assertThat(Plans.only(result).steps())
        .isEqualTo(createsFirst ? Plans.CREATE_FIRST : Plans.DELETE_FIRST);
    assertThat(String.join(",", Plans.findings(result)))
        .isEqualTo(createsFirst ? "error create-first-same-object" : "");
  }

  @Test
  void anyStepOfAReplacementMayGiveItsStates() {
    PlanResult result =
        check(
            step("create-replacement", NEW),
            step("replace", REASONS),
            step("delete-replaced", OLD));

    assertThat(Plans.findings(result)).containsExactly("error create-first-same-object");
  }

  @Test
  void aComponentIsNoRemoteObject() {
    String component = state("newState", "admin", "'custom': false, ");

    assertThat(check(step("create-replacement", OLD, component, REASONS)).findings()).isEmpty();
  }

  @Test
  void anotherProviderExplainsAReplacementWithoutReasons() {
    String provider = "'provider': 'urn:pulumi:dev::p::pulumi:providers:demo::%s::1', ";
    PlanResult result =
        check(
            step(
                "create-replacement",
                state("oldState", "pull", provider.formatted("one")),
                state("newState", "pull", provider.formatted("other"))));

    assertThat(Plans.changes(result)).containsExactly("provider update-replace program");
    assertThat(Plans.findings(result)).containsExactly("error create-first-same-object");
    assertThat(result.findings().get(0).message())
        .contains("if both providers reach the same account");
  }

  @Test
  void anUpdateWithoutADiffIsFlaggedAndShowsItsInputs() {
    PlanResult result = check(step("update", OLD, NEW));

    assertThat(Plans.changes(result)).containsExactly("permission update program");
    assertThat(Plans.findings(result)).containsExactly("warning change-unexplained");
  }

  @Test
  void anUnknownOperationIsReported() {
    PlanResult result = check(step("swap", OLD, NEW));

    assertThat(Plans.findings(result)).containsExactly("error plan-cannot-tell");
    assertThat(result.findings().get(0).message()).contains("\"swap\"");
  }

  @Test
  void aSummaryWithoutStepsIsReported() {
    Source preview = Plans.json("preview.json", "{'changeSummary': {'same': 1, 'replace': 1}}");

    assertThat(Plans.findings(Overbridge.plan().preview(preview).run()))
        .containsExactly("error plan-cannot-tell");
  }

  @Test
  void theOldIdOutweighsAGuessThatAnotherInputIdentifies() {
    String old =
        state("oldState", "pull", "'id': 'web:kim', ")
            .replace("'permission'", "'remarks': 'x', 'permission'");

    assertThat(Plans.findings(check(step("create-replacement", old, NEW, REASONS))))
        .containsExactly("error create-first-same-object");
    assertThat(
            Plans.findings(check(step("create", NEW).replace("::c'", "::d'"), step("delete", old))))
        .containsExactly("error rename-same-object");
    assertThat(
            check(step("create-replacement", old, NEW.replace("kim", "lee"), REASONS)).findings())
        .isEmpty();
  }

  @Test
  void changesWithinASecretAreOneUpdateOfIt() {
    PlanResult result =
        check(
            step(
                "update",
                "'oldState': {'inputs': {'env': '[secret]'}}",
                "'newState': {'inputs': {'env': '[secret]'}}",
                "'detailedDiff': {'env.hidden1': {'kind': 'add'}, 'env.hidden2': {'kind': 'delete'}}"));

    assertThat(Plans.changes(result)).containsExactly("env update program");
    assertThat(Plans.everyFormat(result))
        .contains("env: [secret] => [secret]")
        .doesNotContain("hidden");
  }
}
