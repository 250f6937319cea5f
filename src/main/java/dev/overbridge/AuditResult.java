package dev.overbridge;

import dev.overbridge.usecase.AuditRun;
import java.util.List;
import java.util.function.Supplier;

/** What {@link Audit} found. Within a level, the findings are ranked worst first. */
public final class AuditResult extends Result {
  private final List<String> unknownResources;
  private final Supplier<String> suggestedTable;

  AuditResult(AuditRun.Done done) {
    super(done.report());
    this.unknownResources = List.copyOf(done.unknown());
    this.suggestedTable = done.suggestedTable();
  }

  /** Returns the tokens of the resources that could not be audited without a probe. */
  public List<String> unknownResources() {
    return unknownResources;
  }

  /**
   * Returns a table in YAML, with a row and a reason for each resource at risk. A row is commented
   * out unless creating first loses the object anyway, and it holds nothing but its inputs.
   */
  public String suggestedTable() {
    return suggestedTable.get();
  }
}
