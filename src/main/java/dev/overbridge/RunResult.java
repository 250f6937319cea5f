package dev.overbridge;

import dev.overbridge.relay.RelayedRun.Stop;
import dev.overbridge.report.Report;

/**
 * How a command ended under {@code overbridge run}. An erased object is an error among the
 * findings.
 */
public final class RunResult extends Result {
  private final int commandStatus;
  private final Stop stop;

  RunResult(Report report, int commandStatus, Stop stop) {
    super(report);
    this.commandStatus = commandStatus;
    this.stop = stop;
  }

  /** Returns the command's own exit status, which is 128 and the number if a signal ended it. */
  public int commandStatus() {
    return commandStatus;
  }

  /**
   * Returns whether a deployment was stopped: a row was bad, a provider could not be relayed, or
   * data would have been destroyed. The findings say which.
   */
  public boolean wasStopped() {
    return stop != Stop.NONE;
  }

  /** Returns whether the only reason for a stop was that data would have been destroyed. */
  public boolean wasStoppedToKeepData() {
    return stop == Stop.DATA;
  }
}
