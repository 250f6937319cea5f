package dev.overbridge.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.overbridge.Overbridge;
import dev.overbridge.Plan;
import dev.overbridge.PlanResult;
import dev.overbridge.Source;
import dev.overbridge.testing.RealProviders;
import dev.overbridge.testing.Shared;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One resource, planned by real provider binaries. */
class PlanProviderIT {
  @TempDir Path folder;

  private static Plan demo() {
    return Plans.demo().provider(Plans.demoBinary());
  }

  private Plan real(String name) throws IOException {
    return Overbridge.plan().provider(RealProviders.offline(name, folder));
  }

  @Test
  void aTagThatOnlyTheProviderPlansIsAChange() {
    String inputs = "{'bucketName': 'b', 'tags': {'a': 'x'}}";

    assertThat(Plans.changes(Plans.change(demo(), "demo_bucket", inputs, inputs)))
        .containsExactly("tags.n add provider");
    assertThat(
            Plans.changes(
                Plans.change(
                    demo(),
                    "demo_bucket",
                    "{'id': 'b', 'bucketName': 'b', 'tags': {'a': 'x', 'n': '1'}}",
                    inputs)))
        .isEmpty();
    assertThat(
            Plans.changes(
                Plans.change(
                    demo(),
                    "demo_bucket",
                    "{'id': 'b', 'bucketName': 'b', 'tags': {'c': 'x', 'd': 'x', 'n': '2'}}",
                    inputs)))
        .containsExactly(
            "tags.a add program",
            "tags.c delete program",
            "tags.d delete program",
            "tags.n update provider");
  }

  /** Version 1 of the state renames project_id. Each action is what the engine's preview gave. */
  @Test
  void aStateIsUpgradedAsTheBridgeDoesIt() throws IOException {
    String entry =
        """
        {'urn': 'urn:pulumi:dev::p::gitlab:index/projectFreezePeriod:ProjectFreezePeriod::it',
         'custom': true, 'id': '42:7', 'inputs': {'projectId': '42', TIMES},
         'outputs': {'id': '42:7', 'cronTimezone': 'UTC', TIMES, %s}}""";
    String times = "'freezeStart': '0 23 * * 5', 'freezeEnd': '0 7 * * 1'";
    String delta = ", '__pulumi_raw_state_delta': {'obj': {}}";
    String meta = ", '__meta': '{\\'schema_version\\': \\'%d\\'}'";
    Map<String, String> actions =
        Map.of(
            "'projectId': '42'" + delta,
            "same",
            "'projectId': '42'" + delta + meta.formatted(0),
            "same",
            "'projectId': '42'" + delta + meta.formatted(1),
            "replace",
            "'projectId': '43'" + delta,
            "replace",
            "'projectId': '42'",
            "replace");

    for (Map.Entry<String, String> action : actions.entrySet()) {
      PlanResult result =
          Plans.change(
              real("gitlab"),
              "gitlab_project_freeze_period",
              entry.formatted(action.getKey()).replace("TIMES", times),
              "{'project': '42', " + times + "}");

      assertThat(Plans.only(result).action()).as(action.getKey()).isEqualTo(action.getValue());
      assertThat(Plans.only(result).prediction()).isFalse();
    }
  }

  @Test
  void aChangeThatTheProviderSuppressesIsNone() {
    PlanResult result =
        Plans.change(
            demo(),
            "demo_user",
            "{'login': 'kim', 'email': 'kim@a'}",
            "{'login': 'kim', 'email': 'KIM@a'}");

    assertThat(Plans.only(result).action()).isEqualTo("same");
    assertThat(Plans.only(result).prediction()).isFalse();
  }

  @Test
  void setsCompareAsSetsAndListsByPosition() {
    String state =
        "{'peers': [{'address': 'a'}, {'address': 'b'}], 'rules': [{'port': 1}, {'port': 2}]}";

    assertThat(
            Plans.changes(
                Plans.change(
                    demo(),
                    "demo_firewall",
                    state,
                    "{'peers': [{'address': 'b'}, {'address': 'a'}], 'rules': [{'port': 2}, {'port': 1}]}")))
        .containsExactly("rules[0].port update program", "rules[1].port update program");
  }

  /** pulumi-github 677. */
  @Test
  void aNewPermissionErasesTheCollaboratorWithoutTheTable() throws IOException {
    String pull = "{'repository': 'web', 'username': 'kim', 'permission': 'pull'}";
    Source table =
        Source.of(
            "t.yaml",
            "version: 1\nresources:\n  github_repository_collaborator: {deleteBeforeReplace: true}\n");
    for (boolean withSchema : List.of(true, false)) {
      Plan plan =
          withSchema
              ? real("github").schema(Source.of(Shared.schema("releases/github-5.26.0")))
              : real("github");

      PlanResult without =
          Plans.change(
              plan,
              "github:index/repositoryCollaborator:RepositoryCollaborator",
              pull,
              pull.replace("pull", "admin"));
      PlanResult with =
          Plans.change(
              plan.table(table),
              "github_repository_collaborator",
              pull,
              pull.replace("pull", "admin"));

      assertThat(Plans.changes(without)).containsExactly("permission update-replace program");
      assertThat(Plans.only(without).steps()).isEqualTo(Plans.CREATE_FIRST);
      assertThat(Plans.findings(without)).containsExactly("warning create-first-same-object");
      assertThat(Plans.only(with).steps()).isEqualTo(Plans.DELETE_FIRST);
      assertThat(with.findings()).isEmpty();
    }
  }

  /** pulumi-github 249 and 709. */
  @Test
  void aRowReplacesTheOrganizationSecretDeletingFirst() throws IOException {
    String secret =
        "{'secretName': 'NPM', 'visibility': 'selected', 'plaintextValue': 'hunter2', 'selectedRepositoryIds': %s}";
    Plan plan =
        real("github")
            .table(
                Source.of(
                    "t.yaml",
                    "version: 1\nresources:\n  github_actions_organization_secret: {forceNew: [selected_repository_ids], deleteBeforeReplace: true}\n"));

    PlanResult grown =
        Plans.change(
            plan,
            "github_actions_organization_secret",
            secret.formatted("[1, 2]"),
            secret.formatted("[3, 2, 1]"));

    assertThat(Plans.only(grown).steps()).isEqualTo(Plans.DELETE_FIRST);
    assertThat(Plans.changes(grown))
        .singleElement()
        .asString()
        .matches("selectedRepositoryIds\\[\\d] add-replace program");
    assertThat(
            Plans.changes(
                Plans.change(
                    plan,
                    "github_actions_organization_secret",
                    secret.formatted("[1, 2]"),
                    secret.formatted("[2, 1]"))))
        .isEmpty();
  }

  /** pulumi-postgresql 223 and 233. */
  @Test
  void aGrowingGrantOverlapsTheOldOne() throws IOException {
    String grant =
        "{'database': 'd', 'role': 'r', 'schema': 's', 'objectType': 'table', 'privileges': ['SELECT'], 'objects': %s}";
    Plan plan =
        real("postgresql").schema(Source.of(Shared.schema("releases/postgresql-tf-1.26.0")));

    assertThat(
            Plans.findings(
                Plans.change(
                    plan,
                    "postgresql_grant",
                    grant.formatted("['a']"),
                    grant.formatted("['a', 'b']"))))
        .containsExactly("warning create-first-same-object");
  }

  @Test
  void plainInputsGetTheProvidersDefaultsAndComputedValues() throws IOException {
    String repository = "{'name': 'web', 'pages': {'source': {'branch': 'main'}}}";

    assertThat(
            Plans.changes(
                Plans.change(real("github"), "github_repository", repository, repository)))
        .isEmpty();
    assertThat(
            Plans.changes(
                Plans.change(real("random"), "random_password", "{'length': 8}", "{'length': 8}")))
        .isEmpty();
    assertThat(
            Plans.changes(
                Plans.change(real("random"), "random_password", "{'length': 8}", "{'length': 9}")))
        .containsExactly("length update-replace program");
  }

  @Test
  void aPlainStateGetsTheDefaultsThatItLeavesOutButNotThoseThatAreNull() {
    String inputs = "{'repository': 'web', 'username': 'kim'}";
    PlanResult absent =
        Plans.change(demo(), "demo_collaborator", inputs.replace("}", ", 'id': 'a'}"), inputs);
    PlanResult unset =
        Plans.change(
            demo(),
            "demo_collaborator",
            inputs.replace("}", ", 'id': 'a', 'permission': null}"),
            inputs);

    assertThat(Plans.changes(absent)).isEmpty();
    assertThat(absent.findings().get(0).message()).contains("leaves out permission");
    assertThat(Plans.changes(unset)).containsExactly("permission add-replace provider");
    assertThat(
            Plans.changes(
                Plans.change(
                    demo(),
                    "demo_bucket",
                    "{'id': 'b', 'bucketName': 'b'}",
                    "{'bucketName': 'b'}")))
        .containsExactly("tags.n add provider");
  }

  @Test
  void theProviderPlansACreate() {
    assertThat(
            Plans.changes(
                Plans.change(
                    demo(), "demo_collaborator", "{}", "{'repository': 'web', 'username': 'kim'}")))
        .containsExactly(
            "permission add provider", "repository add program", "username add program");
  }

  @Test
  void aProvidersWordsAreWithheldWhereTheyMayQuoteASecret() throws IOException {
    String secret =
        "{'4dabf18193072939515e22adb298388d': '1b47061264138c4ac30d75fd1eb44270', 'value': 'hunter2\\n\\'x'}";
    String before = "{'name': 'web', 'visibility': 'public'}";

    PlanResult open =
        Plans.change(real("github"), "github_repository", before, before.replace("public", "odd"));
    PlanResult closed =
        Plans.change(
            real("github"), "github_repository", before, before.replace("'public'", secret));

    assertThat(open.findings().get(0).message()).contains("validation refuses", "odd");
    assertThat(Plans.findings(closed)).containsExactly("warning provider-refuses");
    assertThat(Plans.everyFormat(closed)).doesNotContain("hunter2");
  }

  @Test
  void aProviderThatNeedsItsConfigurationLeavesAPrediction() throws IOException {
    Plan plan = real("azuread").schema(Source.of(Shared.schema("releases/azuread-tf-3.8.0")));

    PlanResult result =
        Plans.change(
            plan, "azuread_application", "{'id': 'a', 'displayName': 'a'}", "{'displayName': 'b'}");

    assertThat(Plans.only(result).prediction()).isTrue();
    assertThat(Plans.only(result).action()).isEqualTo("update");
    assertThat(Plans.findings(result)).contains("warning provider-no-answer");
  }

  @Test
  void refusesAnotherProvidersBinary() throws IOException {
    Plan plan = real("random").schema(Source.of(Plans.DEMO));

    assertThatThrownBy(() -> Plans.change(plan, "demo_user", "{}", "{}"))
        .hasMessageContaining("has no resource for demo:index/user:User");
  }
}
