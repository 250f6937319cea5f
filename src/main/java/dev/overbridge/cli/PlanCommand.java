package dev.overbridge.cli;

import dev.overbridge.Overbridge;
import dev.overbridge.Plan;
import dev.overbridge.Source;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "plan",
    header = "Say what a change will do and why, or check a Pulumi preview.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  overbridge plan --resource github_repository_collaborator \\",
      "      --old state.json --new inputs.json --provider ./terraform-provider-github",
      "  pulumi preview --json | overbridge plan --preview -",
      "  tofu show -json plan.out | overbridge plan --terraform-plan -"
    })
final class PlanCommand extends TableCommand {
  @Option(
      names = "--schema",
      paramLabel = "SCHEMA",
      order = 1,
      description =
          "A Pulumi or Terraform schema, exec:BINARY or git:REV:PATH. Default: the repository's, or else that of --provider.")
  @Nullable String schema;

  @Option(
      names = "--resource",
      paramLabel = "TYPE",
      order = 3,
      description = "A token or a Terraform name.")
  @Nullable String resource;

  @Option(
      names = "--old",
      paramLabel = "FILE",
      order = 4,
      description =
          "The resource's state or inputs as JSON in Pulumi's spelling, or a stack export. Without it, the resource is new.")
  @Nullable String old;

  @Option(
      names = "--urn",
      paramLabel = "URN",
      order = 5,
      description = "Which resource of the stack export, by URN or logical name.")
  @Nullable String urn;

  @Option(
      names = "--new",
      paramLabel = "FILE",
      order = 6,
      description = "The new inputs, as JSON in Pulumi's spelling.")
  @Nullable String inputs;

  @Option(
      names = "--provider",
      paramLabel = "BINARY",
      order = 7,
      description = "The Terraform provider to run and ask. Without it, the plan is a prediction.")
  @Nullable String provider;

  @Option(
      names = "--preview",
      paramLabel = "FILE",
      order = 8,
      description = "Check the output of pulumi preview --json.")
  @Nullable String preview;

  @Option(
      names = "--terraform-plan",
      paramLabel = "FILE",
      order = 9,
      description = "Plan each resource in the output of tofu show -json.")
  @Nullable String terraformPlan;

  @Override
  int run(Console console) {
    Plan plan = configure(console, Overbridge.plan());
    set(console, schema, plan::schema);
    set(console, old, plan::oldState);
    set(console, inputs, plan::newInputs);
    set(console, preview, plan::preview);
    set(console, terraformPlan, plan::terraformPlan);
    if (resource != null) {
      plan.resource(resource);
    }
    if (urn != null) {
      plan.urn(urn);
    }
    if (provider != null) {
      plan.provider(Path.of(provider.replaceFirst("^exec:", "")));
    }
    return finish(console, plan.run());
  }

  private void set(Console console, @Nullable String argument, Consumer<Source> setter) {
    if (argument != null) {
      setter.accept(source(console, argument));
    }
  }
}
