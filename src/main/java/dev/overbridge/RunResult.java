package dev.overbridge;

import dev.overbridge.report.Report;

/**
 * How a command ended under {@code overbridge run}. An erased object is an error among the
 * findings.
 */
public final class RunResult extends Result {
  private final int commandStatus;
  private final boolean stopped;

  RunResult(Report report, int commandStatus, boolean stopped) {
    super(report);
    this.commandStatus = commandStatus;
    this.stopped = stopped;
  }

  /** Returns the command's own exit status, which is 128 and the number if a signal ended it. */
  public int commandStatus() {
    return commandStatus;
  }

  /**
   * Returns whether a deployment was stopped because a row was bad, or because its provider could
   * not be relayed. The findings say which.
   */
  public boolean wasStopped() {
    return stopped;
  }
}
