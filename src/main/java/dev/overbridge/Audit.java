package dev.overbridge;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.usecase.AuditRun;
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

  Audit() {}

  /** Sets the schema: Pulumi's, Terraform's, or the output of {@code -get-provider-info}. */
  public Audit schema(Source schema) {
    this.schema = schema;
    return this;
  }

  /**
   * Runs the request. No file is written.
   *
   * @throws BadInputException if an input is wrong
   */
  public AuditResult run() {
    return new AuditResult(AuditRun.run(settings(schema)));
  }
}
