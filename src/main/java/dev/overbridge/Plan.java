package dev.overbridge;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.usecase.PlanRun;
import dev.overbridge.usecase.ProjectStack;
import dev.overbridge.usecase.StackPlanRun;
import dev.overbridge.workspace.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The request of {@code overbridge plan}: says what a change will do, and why.
 *
 * <p>With no input set, it previews the stack of the Pulumi project around the {@linkplain
 * #directory directory}, and checks that for a deployment under {@link Run}, whose needs it shares.
 * Or set one of three things: the {@linkplain #newInputs new inputs} of one resource, a {@linkplain
 * #preview Pulumi preview}, or a {@linkplain #terraformPlan Terraform plan}. Only the first needs a
 * schema or a provider.
 */
public final class Plan extends Request<Plan> {
  private final List<String> allowed = new ArrayList<>();
  private final List<String> pulumiFlags = new ArrayList<>();
  private final Map<String, Optional<String>> variables = new HashMap<>();
  private Consumer<String> progress = stage -> {};
  private boolean guarded;
  private @Nullable Source schema;
  private @Nullable String resource;
  private @Nullable String urn;
  private @Nullable Source oldState;
  private @Nullable Source newInputs;
  private @Nullable Path provider;
  private @Nullable Source preview;
  private @Nullable Source stack;
  private @Nullable Source terraformPlan;

  Plan() {}

  /** Sets the schema: Pulumi's, Terraform's, or the output of {@code -get-provider-info}. */
  public Plan schema(Source schema) {
    this.schema = schema;
    return this;
  }

  /** Sets the resource's type, by token or Terraform name. A {@linkplain #urn URN} implies it. */
  public Plan resource(String type) {
    this.resource = type;
    return this;
  }

  /** Chooses a resource of a stack export, by its URN or its logical name. */
  public Plan urn(String urn) {
    this.urn = urn;
    return this;
  }

  /**
   * Sets what the resource was: its state or its inputs as a JSON object in Pulumi's spelling, or a
   * stack export. Without this, the resource is new.
   */
  public Plan oldState(Source oldState) {
    this.oldState = oldState;
    return this;
  }

  /** Sets what the program now says: a JSON object of inputs in Pulumi's spelling. */
  public Plan newInputs(Source newInputs) {
    this.newInputs = newInputs;
    return this;
  }

  /**
   * Sets the Terraform provider binary to run and ask. It is never configured. Without one, the
   * plan of a resource is a prediction from the schema.
   */
  public Plan provider(Path binary) {
    this.provider = binary;
    return this;
  }

  /** Sets the output of {@code pulumi preview --json} to check. */
  public Plan preview(Source preview) {
    this.preview = preview;
    return this;
  }

  /**
   * Sets the output of {@code pulumi stack export} for the state that the preview started from. It
   * shows the unchanged resources and the pending deletes that a preview leaves out by default.
   */
  public Plan stack(Source export) {
    this.stack = export;
    return this;
  }

  /** Sets the output of {@code tofu show -json} for a saved plan. */
  public Plan terraformPlan(Source terraformPlan) {
    this.terraformPlan = terraformPlan;
    return this;
  }

  /**
   * Lets the data of some resources be destroyed, so that {@code destroys-data} is not reported for
   * them. Each call adds a URN or a glob of URNs.
   */
  public Plan allow(String urn) {
    allowed.add(urn);
    return this;
  }

  /**
   * Says that a preview will be deployed under {@code overbridge run}, so that an erasure which its
   * guard prevents is only a note.
   */
  public Plan guarded(boolean guarded) {
    this.guarded = guarded;
    return this;
  }

  /** Adds flags for the {@code pulumi preview} of a stack, such as {@code --stack prod}. */
  public Plan pulumiFlags(List<String> flags) {
    pulumiFlags.addAll(flags);
    return this;
  }

  /** Sets a variable of Pulumi's environment, or with null unsets it. */
  public Plan environment(String name, @Nullable String value) {
    variables.put(name, Optional.ofNullable(value));
    return this;
  }

  /** Sets what hears of each stage in the plan of a stack, as a phrase. */
  public Plan progress(Consumer<String> progress) {
    this.progress = progress;
    return this;
  }

  /**
   * Runs the request. It writes nothing.
   *
   * @throws BadInputException if an input is wrong
   */
  public PlanResult run() {
    PlanRun.Options options =
        new PlanRun.Options(
            resource,
            urn,
            Source.inside(oldState),
            Source.inside(newInputs),
            provider,
            Source.inside(preview),
            Source.inside(stack),
            Source.inside(terraformPlan),
            List.copyOf(allowed),
            guarded);
    Settings settings = settings(schema);
    if (!options.isOfProject() && !pulumiFlags.isEmpty()) {
      throw new BadInputException(
          Location.NONE,
          "Unexpected argument "
              + pulumiFlags.get(0)
              + ". Arguments after -- go to pulumi preview, which is not run when you pass an input such as --preview or --new.");
    }
    PlanRun.Done done =
        options.isOfProject()
            ? new StackPlanRun(
                    settings,
                    new ProjectStack(settings.directory(), pulumiFlags, variables),
                    options.allowed(),
                    progress)
                .run()
            : new PlanRun(settings, options).run();
    return new PlanResult(done.report(), done.plans());
  }
}
