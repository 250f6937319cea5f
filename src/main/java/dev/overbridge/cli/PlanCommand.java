package dev.overbridge.cli;

import dev.overbridge.Overbridge;
import dev.overbridge.Plan;
import dev.overbridge.PlanResult;
import dev.overbridge.Result;
import dev.overbridge.files.IoErrors;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Format;
import dev.overbridge.finding.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

final class PlanCommand extends TableCommand {
  private static final int FEW_FINDINGS = 10;

  private boolean showsNotes;

  private final Flag<String> schema =
      option(
          "--schema",
          "SCHEMA",
          ANY_SCHEMA
              + " Only with --new, --preview or --terraform-plan. Default: that of the provider's repository, or else that of --provider.");
  private final Flag<String> resource =
      option(
          "--resource",
          "TYPE",
          "With --new: the resource's type, as a Pulumi token or a Terraform name. Not needed with --urn.");
  private final Flag<String> old =
      option(
          "--old",
          "FILE",
          "With --new: a stack export, or the resource's state or old inputs as JSON with Pulumi's property names. Without it, the resource is new.");
  private final Flag<String> urn =
      option("--urn", "URN", "Which resource of the export in --old, by URN or logical name.");
  private final Flag<String> inputs =
      option(
          "--new",
          "FILE",
          "Explain the change of one resource to these inputs, given as JSON with Pulumi's property names.");
  private final Flag<String> provider =
      option(
          "--provider",
          "BINARY",
          "The Terraform provider to run and ask. It gets no credentials. Without it, the plan of one resource is predicted from the schema.");
  private final Flag<String> preview =
      option(
          "--preview",
          "FILE",
          "Check a saved preview: the output of pulumi preview --json --show-sames --show-replacement-steps.");
  private final Flag<String> stack =
      option(
          "--stack",
          "EXPORT",
          "With --preview: a file written by pulumi stack export. It shows the unchanged resources and pending deletes that a preview may leave out.");
  private final Flag<String> terraformPlan =
      option(
          "--terraform-plan",
          "FILE",
          "Say what Pulumi would do with each resource of a Terraform plan: the output of tofu show -json.");
  private final Flag<List<String>> allowed =
      repeatable(
          "--allow",
          "URN",
          "Accept the loss of this resource's data, so that destroys-data is not reported. Takes a URN or a glob, and may be repeated. Pass it to overbridge run too.");
  private final Flag<Boolean> guarded =
      toggle(
          "--guarded",
          "With --preview: say that you deploy with overbridge run. An erasure that its guard will prevent is then only a note. Default: plain pulumi up is assumed.");

  private final Flag<String> summary =
      option(
          "--summary",
          "FILE",
          "Also write the report to this file in Markdown, for a pull request.");
  private final Flag<List<String>> pulumiFlags =
      pulumiFlags(
          "Flags for pulumi preview, such as --stack prod. Pass those that you will pass to pulumi up.");

  PlanCommand() {
    super(
        "plan",
        "Preview a stack and fail if deploying it would lose something, or explain one change.",
        "  overbridge plan                       beside Pulumi.yaml",
        "  overbridge plan --allow '*::scratch-db' -- --stack prod --refresh",
        "  overbridge plan --preview preview.json",
        "  overbridge plan --resource github_repository_collaborator \\",
        "      --old state.json --new inputs.json --provider ./terraform-provider-github",
        "  tofu show -json plan.out | overbridge plan --terraform-plan -");
    spec.usageMessage()
        .description(
            "By default, runs pulumi preview on the selected stack and checks the result, assuming that you deploy with overbridge run. Or pass one of --new, --preview and --terraform-plan.");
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
    plan.pulumiFlags(pulumiFlags.or(List.of()));
    RunCommand.restoreEnvironment(plan::environment);
    PlanResult result;
    try (StageLine stages = new StageLine(console)) {
      result = plan.progress(stages).run();
      showsNotes = stages.hasBegun() && result.findings().size() <= FEW_FINDINGS;
    } catch (BadInputException e) {
      // Pulumi's own error may quote a secret. A CI masks those in its log, and not in a comment.
      List<Finding> shown =
          e.findings().stream().allMatch(each -> !each.location().equals(Location.NONE))
              ? e.findings()
              : new BadInputException(
                      Location.NONE, "The plan could not be made. The job's log says why.")
                  .findings();
      summary.ifGiven(file -> writeSummary(console, file, Overbridge.report("plan", shown)));
      throw e;
    }
    summary.ifGiven(file -> writeSummary(console, file, result));
    return finish(console, result);
  }

  private static void writeSummary(Console console, String file, Result result) {
    try {
      Files.writeString(console.directory().resolve(file), result.render(Format.MARKDOWN));
    } catch (IOException e) {
      throw IoErrors.cannot("write", file, e);
    }
  }

  /** A stack's plan shows nothing else, and its notes say what the guard is counted on for. */
  @Override
  boolean showsNotes() {
    return showsNotes || super.showsNotes();
  }
}
