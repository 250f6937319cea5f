package dev.overbridge.cli;

import dev.overbridge.Overbridge;
import dev.overbridge.Plan;
import java.util.List;

final class PlanCommand extends TableCommand {
  private final Flag<String> schema =
      option(
          "--schema",
          "SCHEMA",
          ANY_SCHEMA + " Default: the repository's, or else that of --provider.");
  private final Flag<String> resource =
      option("--resource", "TYPE", "A token or a Terraform name.");
  private final Flag<String> old =
      option(
          "--old",
          "FILE",
          "The resource's state or inputs as JSON in Pulumi's spelling, or a stack export. Without"
              + " it, the resource is new.");
  private final Flag<String> urn =
      option("--urn", "URN", "Which resource of the stack export, by URN or logical name.");
  private final Flag<String> inputs =
      option("--new", "FILE", "The new inputs, as JSON in Pulumi's spelling.");
  private final Flag<String> provider =
      option(
          "--provider",
          "BINARY",
          "The Terraform provider to run and ask. Without it, the plan is a prediction.");
  private final Flag<String> preview =
      option("--preview", "FILE", "Check the output of pulumi preview --json.");
  private final Flag<String> stack =
      option(
          "--stack",
          "EXPORT",
          "With --preview, the output of pulumi stack export: it shows the unchanged resources and"
              + " pending deletes that a preview leaves out.");
  private final Flag<String> terraformPlan =
      option("--terraform-plan", "FILE", "Plan each resource in the output of tofu show -json.");
  private final Flag<List<String>> allowed =
      add(
          valued("--allow", "URN", List.class)
              .auxiliaryTypes(String.class)
              .description(
                  "Do not report destroys-data for this resource. A glob, which may be repeated."));
  private final Flag<Boolean> guarded =
      toggle(
          "--guarded",
          "With --preview: you deploy with overbridge run, so pass what its guard saves.");

  PlanCommand() {
    super(
        "plan",
        "Say what a change will do and why, or check a Pulumi preview.",
        "  overbridge plan --resource github_repository_collaborator \\",
        "      --old state.json --new inputs.json --provider ./terraform-provider-github",
        "  pulumi preview --json --show-sames --show-replacement-steps \\",
        "      | overbridge plan --preview -",
        "  tofu show -json plan.out | overbridge plan --terraform-plan -");
  }

  @Override
  int run(Console console) {
    Plan plan = configure(console, Overbridge.plan());
    pass(console, schema, plan::schema);
    pass(console, old, plan::oldState);
    pass(console, inputs, plan::newInputs);
    pass(console, preview, plan::preview);
    pass(console, stack, plan::stack);
    pass(console, terraformPlan, plan::terraformPlan);
    resource.ifGiven(plan::resource);
    urn.ifGiven(plan::urn);
    guarded.ifGiven(plan::guarded);
    allowed.or(List.of()).forEach(plan::allow);
    provider.ifGiven(argument -> plan.provider(binary(argument)));
    return finish(console, plan.run());
  }
}
