package dev.overbridge.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.Overbridge;
import dev.overbridge.Plan;
import dev.overbridge.PlanResult;
import dev.overbridge.Source;
import dev.overbridge.plugin.FakeProvider;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A row replaces for its own path, and not for what the provider reports beside another change. */
class ProviderNoiseTest {
  private static final String INPUTS = "'note': 'a', 'listeners': [{'port': '80'}]";
  private static final String STATE =
      "'note': 'a', 'region': 'eu', 'listeners': [{'port': '80', 'address': 'x'}]";
  private static final String TIER = ", 'tier': 'basic'";

  @TempDir Path folder;

  private static Source table(String resource, String paths) {
    return Source.of(
        "overrides.yaml",
        "version: 1\nresources:\n  %s: {forceNew: [%s]}\n".formatted(resource, paths));
  }

  private PlanResult.Resource plan(String paths, String olds, String state, String news)
      throws IOException {
    Plan plan =
        Overbridge.plan()
            .provider(FakeProvider.install(folder, 6, "unix"))
            .table(table("fake_noisy", paths));
    String entry =
        "{'urn': 'urn:pulumi:dev::p::fake:index/noisy:Noisy::one', 'custom': true, 'inputs': {%s}, 'outputs': {%s}}";
    PlanResult.Resource planned =
        Plans.only(
            Plans.change(plan, "fake_noisy", entry.formatted(olds, state), "{" + news + "}"));
    assertThat(planned.prediction()).isFalse();
    return planned;
  }

  @Test
  void anotherEditReplacesForNeitherAComputedInputNorABlockWithAComputedField() throws IOException {
    assertThat(
            Plans.changes(
                plan("listener, region", INPUTS, STATE + TIER, INPUTS.replace("'a'", "'b'"))))
        .containsExactly(
            "listeners[0].address update provider",
            "note update program",
            "region update provider");
  }

  @Test
  void norDoesADefaultThatUpstreamHasAdded() throws IOException {
    assertThat(Plans.changes(plan("listener, region", INPUTS, STATE, INPUTS)))
        .containsExactly(
            "listeners[0].address update provider", "region update provider", "tier add provider");
  }

  @Test
  void theProviderSaysWhichRemovalIsAChange() throws IOException {
    String olds = INPUTS + ", 'region': 'eu', 'zone': 'z'";

    assertThat(Plans.changes(plan("region, zone", olds, STATE + TIER + ", 'zone': 'z'", INPUTS)))
        .contains("region update program", "zone delete-replace program");
  }

  @Test
  void driftFromAValueThatTheProgramSetsReplaces() throws IOException {
    assertThat(plan("listener.port", INPUTS, STATE.replace("80", "81") + TIER, INPUTS).action())
        .isEqualTo("replace");
  }

  /** Nobody can be asked again about a Terraform plan. */
  @Test
  void aTerraformPlanIsReadAlike() {
    String plan =
        """
        {'resource_changes': [{'address': 'demo_gateway.g', 'type': 'demo_gateway', 'change': {
          'actions': ['update'],
          'before': {'id': 'g', 'gateway_name': 'g', 'description': 'a', 'region': 'eu', 'listener': [{'port': 80}]},
          'after': {'id': 'g', 'gateway_name': 'g', 'description': 'b', 'listener': [%s]},
          'after_unknown': {'region': true}}}]}
        """;
    Plan withRow = Plans.demo().table(table("demo_gateway", "listener.port, region"));

    assertThat(
            Plans.changes(
                withRow
                    .terraformPlan(Plans.json("plan.json", plan.formatted("{'port': 80}")))
                    .run()))
        .containsExactly("description update program", "region update provider");
    assertThat(
            Plans.changes(
                withRow.terraformPlan(Plans.json("plan.json", plan.formatted("{}"))).run()))
        .containsExactly(
            "description update program",
            "listeners[0].port delete-replace program",
            "region update provider");
  }
}
