package dev.overbridge;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Format;
import dev.overbridge.finding.Level;
import dev.overbridge.report.Report;
import dev.overbridge.report.Terminal;
import java.util.List;

/** What a command found. */
public class Result {
  private final Report report;

  Result(Report report) {
    this.report = report;
  }

  /** Returns the findings, worst first. */
  public final List<Finding> findings() {
    return report.findings();
  }

  /** Returns whether any finding is at this level or worse. */
  public final boolean hasFindingsAt(Level level) {
    return !findings().isEmpty() && findings().get(0).level().isAtLeast(level);
  }

  /** Returns the result as the command prints it. */
  public final String render(Format format) {
    return report.render(format, Terminal.PLAIN);
  }

  /**
   * Returns the text format as a terminal gets it: grouped by resource, and wrapped.
   *
   * @param columns the terminal's width, or 0 for the layout of a pipe
   * @param notes whether to show the notes, or only count them
   */
  public final String renderForTerminal(int columns, boolean color, boolean notes) {
    return report.render(Format.TEXT, new Terminal(color, columns, notes));
  }
}
