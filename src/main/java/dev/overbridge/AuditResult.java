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
   * Returns the rows that answer the findings. None of them deletes anything: one that would is
   * only a comment in the table's text, with what there is to say of it.
   */
  public Table suggestions() {
    return Table.read(Source.of("<suggestions>", suggestedTable()));
  }

  /** Returns the text of {@link #suggestions}, as {@code audit --suggest} prints it. */
  public String suggestedTable() {
    return suggestedTable.get();
  }
}
