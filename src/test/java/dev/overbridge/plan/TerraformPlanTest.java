package dev.overbridge.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.overbridge.Overbridge;
import dev.overbridge.Plan;
import dev.overbridge.PlanResult;
import dev.overbridge.Source;
import dev.overbridge.finding.Format;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The plan is OpenTofu's own, less its prior state, for the demo and random providers. */
class TerraformPlanTest {
  private static PlanResult run(Plan plan) {
    return plan.terraformPlan(Source.of(Plans.FIXTURES.resolve("terraform-plan.json"))).run();
  }

  private static PlanResult.Resource at(PlanResult result, String address) {
    return result.resources().stream()
        .filter(r -> r.name().startsWith(address))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void withoutATableTheActionsAreTerraforms() {
    for (Plan plan : List.of(Overbridge.plan(), Plans.demo())) {
      assertThat(run(plan).resources())
          .extracting(r -> r.name().replace("demo_", "") + " " + r.action())
          .containsExactlyInAnyOrder(
              "bucket.assets update",
              "firewall.edge[\"a.b\"] update",
              "gateway.public update",
              "repository.site update",
              "schedule.oncall update",
              "secret.key replace",
              "user.kim same",
              "variable.forced replace",
              "webhook.new create",
              "webhook.old delete",
              "random_password.db replace");
    }
  }

  @Test
  void changesAreInPulumisSpellingWithTheirCauses() {
    PlanResult result = run(Plans.demo());

    assertThat(Plans.changes(at(result, "demo_bucket")))
        .containsExactly("tags.b add program", "tags.n update provider");
    assertThat(Plans.changes(at(result, "demo_repository")))
        .containsExactly("pages.source.branch update program");
    assertThat(Plans.changes(at(result, "demo_gateway")))
        .containsExactly("description update program", "region update provider");
    assertThat(Plans.changes(at(result, "demo_variable")))
        .containsExactly("id update-replace program");
    assertThat(Plans.changes(at(result, "demo_firewall")))
        .startsWith("peers[0] delete program", "peers[1] add program");
    assertThat(Plans.changes(at(result, "random_password")))
        .as("not in the schema")
        .contains("result update provider");
    assertThat(at(result, "demo_secret").steps()).isEqualTo(Plans.CREATE_FIRST);
    assertThat(result.findings())
        .extracting(f -> f.details().get("name"))
        .containsExactly("demo_secret.key", "demo_variable.forced");
  }

  @Test
  void theTableAppliesAsItDoesInTheProvider() {
    PlanResult result = run(Plans.demoWithTable());

    assertThat(at(result, "demo_secret").steps()).isEqualTo(Plans.DELETE_FIRST);
    assertThat(at(result, "demo_repository").steps()).isEqualTo(Plans.DELETE_FIRST);
    assertThat(Plans.changes(at(result, "demo_firewall")))
        .contains("rules[0].port update-replace program");
    assertThat(at(result, "demo_schedule").action()).isEqualTo("same");
    assertThat(at(result, "demo_gateway").action())
        .as("region is only recomputed")
        .isEqualTo("update");
    assertThat(at(result, "demo_variable").steps())
        .as("the engine does not ask")
        .isEqualTo(Plans.CREATE_FIRST);
  }

  @Test
  void sensitiveValuesAreMasked() {
    String password =
        Plans.read(Plans.FIXTURES.resolve("terraform-plan.json"))
            .get("resource_changes")
            .findValue("bcrypt_hash")
            .asText();

    for (Plan plan : List.of(Overbridge.plan(), Plans.demoWithTable())) {
      assertThat(Plans.everyFormat(run(plan)))
          .contains("[secret]")
          .doesNotContain("hunter2", password);
    }
  }

  @Test
  void refusesWhatIsNoPlan() {
    assertThatThrownBy(
            () ->
                Overbridge.plan()
                    .terraformPlan(
                        Plans.json("state.json", "{'format_version': '1.0', 'values': {}}"))
                    .run())
        .hasMessageContaining("not a Terraform plan");
  }

  private static PlanResult ofCollaborator(Plan plan, String change) {
    String state = "{'id': 'web:kim', 'repository': 'web', 'username': 'kim', 'permission': '%s'}";
    String text =
        "{'resource_changes': [{'address': 'demo_collaborator.kim', 'type': 'demo_collaborator', 'change': {"
            + change
            + "}}]}";
    return plan.terraformPlan(
            Plans.json(
                "plan.json",
                text.replace("PULL", state.formatted("pull"))
                    .replace("ADMIN", state.formatted("admin"))))
        .run();
  }

  @Test
  void aReplacementWithoutPathsIsStillUpstreamsAndFollowsTheTable() {
    String change = "'actions': ['delete', 'create'], 'before': PULL, 'after': ADMIN";
    PlanResult without = ofCollaborator(Overbridge.plan(), change);
    PlanResult with = ofCollaborator(Plans.demoWithTable(), change);

    assertThat(Plans.changes(without)).containsExactly("permission update-replace program");
    assertThat(without.render(Format.TEXT))
        .startsWith("+- demo_collaborator.kim: replace")
        .contains("keeps repository and username,", "in a table for overbridge run");
    assertThat(Plans.only(with).steps()).isEqualTo(Plans.DELETE_FIRST);
    assertThat(with.findings()).isEmpty();
  }

  @Test
  void anEphemeralResourceIsNoPartOfThePlan() {
    String plan =
        "{'resource_changes': [{'address': 'ephemeral.a_b.c', 'mode': 'ephemeral', 'type': 'a_b', 'change': {'actions': ['open']}}]}";

    PlanResult result = Overbridge.plan().terraformPlan(Plans.json("plan.json", plan)).run();

    assertThat(result.resources()).isEmpty();
    assertThat(result.findings()).isEmpty();
  }

  @Test
  void aChangeThatCannotBeReadIsNotTakenForNone() {
    PlanResult unknown = ofCollaborator(Overbridge.plan(), "'actions': ['create', 'retire']");
    assertThat(unknown.resources()).isEmpty();
    assertThat(Plans.findings(unknown)).containsExactly("warning plan-cannot-tell");
    assertThat(unknown.findings().get(0).message()).contains("demo_collaborator.kim", "retire");
    assertThatThrownBy(
            () -> ofCollaborator(Overbridge.plan(), "'actions': ['update'], 'after': ADMIN"))
        .hasMessageContaining("no \"before\"");
  }
}
