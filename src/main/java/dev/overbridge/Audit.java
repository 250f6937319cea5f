package dev.overbridge;

import dev.overbridge.audit.AuditRules;
import dev.overbridge.audit.RowRisks;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Rule;
import dev.overbridge.schema.Overrides;
import dev.overbridge.schema.ProbedPaths;
import dev.overbridge.table.ResolvedTable;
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
    return new AuditRun(new Workspace(this, schema)).run();
  }

  static List<Rule> rules() {
    return AuditRules.ALL;
  }

  /** Returns the warnings of {@code apply}: rows that make a replacement erase its resource. */
  static List<Finding> risksOfRows(LoadedSchema loaded, ResolvedTable rows, ProbedPaths probed) {
    List<Finding> findings = new ArrayList<>();
    for (Map.Entry<String, Overrides> entry : rows.all().entrySet()) {
      // Most tables never get past this test, and so load none of the audit's classes.
      if (!entry.getValue().deleteFirst() && !entry.getValue().replacing().isEmpty()) {
        Finding finding = RowRisks.of(loaded.names(), rows, probed, entry.getKey());
        if (finding != null) {
          findings.add(finding);
        }
      }
    }
    return findings;
  }
}
