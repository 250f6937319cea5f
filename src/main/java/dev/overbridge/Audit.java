package dev.overbridge;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.usecase.AuditRun;
import dev.overbridge.usecase.StackAuditRun;
import org.jspecify.annotations.Nullable;

/**
 * The request of {@code overbridge audit}: finds the resources that can be replaced while their
 * remote identity stays the same, so that creating first erases them or is refused.
 *
 * <p>The schema is audited with the table applied. With no table, the rows are those that a patched
 * schema records.
 */
public final class Audit extends Request<Audit> {
  private @Nullable Source schema;
  private @Nullable Source stack;
  private @Nullable Source base;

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
   * Runs the request. No file is written.
   *
   * @throws BadInputException if an input is wrong
   */
  public AuditResult run() {
    if (base != null && stack != null) {
      throw new BadInputException(
          Location.NONE, "--base is for a provider's schema, so it does not go with --stack.");
    }
    return new AuditResult(
        stack == null
            ? AuditRun.run(settings(schema), Source.inside(base))
            : new StackAuditRun(settings(schema)).run(stack.input));
  }
}
