package dev.overbridge;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.usecase.AuditRun;
import dev.overbridge.usecase.ProjectStack;
import dev.overbridge.usecase.StackAuditRun;
import dev.overbridge.workspace.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The request of {@code overbridge audit}: finds the resources that can be replaced while their
 * remote identity stays the same, so that creating first erases them or is refused.
 *
 * <p>The schema is audited with the table applied. With no table, the rows are those that a patched
 * schema records.
 *
 * <p>With no schema set, in a Pulumi project, it exports that project's stack and audits it as
 * {@link #stack} does.
 */
public final class Audit extends Request<Audit> {
  private @Nullable Source schema;
  private @Nullable Source stack;
  private @Nullable Source base;
  private final List<String> pulumiFlags = new ArrayList<>();
  private boolean write;

  Audit() {}

  /** Sets the schema: Pulumi's, Terraform's, or the output of {@code -get-provider-info}. */
  public Audit schema(Source schema) {
    this.schema = schema;
    return this;
  }

  /**
   * Reports only what is new since an earlier schema of the provider. One from {@link Source#git}
   * brings the Go code, the probe and the table of its commit.
   */
  public Audit base(Source schema) {
    this.base = schema;
    return this;
  }

  /**
   * Audits the resources of a stack, given as the output of {@code pulumi stack export}. This runs
   * {@code pulumi} for the schema of each provider but that of {@link #schema}, and probes those
   * that are dynamically bridged. The default table is then overrides.yaml beside Pulumi.yaml.
   */
  public Audit stack(Source export) {
    this.stack = export;
    return this;
  }

  /**
   * Adds the flags that choose the project's stack: {@code --stack NAME} and {@code --cwd FOLDER}.
   */
  public Audit pulumiFlags(List<String> flags) {
    pulumiFlags.addAll(flags);
    return this;
  }

  /**
   * Sets whether to add the suggested rows to the table, which keeps its comments and rows. A
   * provider also gets those of its built-in table. The result then has only the findings that no
   * new row answers.
   */
  public Audit write(boolean write) {
    this.write = write;
    return this;
  }

  /**
   * Runs the request. No file is written, unless {@link #write} is set.
   *
   * @throws BadInputException if an input is wrong
   */
  public AuditResult run() {
    if (base != null && stack != null) {
      throw new BadInputException(
          Location.NONE, "--base is for a provider's schema, so it does not go with --stack.");
    }
    Settings settings = settings(schema);
    ProjectStack project = new ProjectStack(settings.directory(), pulumiFlags, Map.of());
    boolean exports =
        stack == null && base == null && schema == null && project.isNearerThanAProvider();
    if (!pulumiFlags.isEmpty() && !(exports && project.hasOnlyChoosingFlags())) {
      throw new BadInputException(
          Location.NONE,
          "After --, audit takes only --stack and --cwd, to choose the stack that it exports. That needs a Pulumi project, and no --schema, --base or --stack before the --. You passed: "
              + String.join(" ", pulumiFlags));
    }
    return new AuditResult(
        exports || stack != null
            ? new StackAuditRun(settings, project, Source.inside(stack)).run(write)
            : AuditRun.run(settings, Source.inside(base), write));
  }
}
