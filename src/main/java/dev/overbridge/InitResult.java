package dev.overbridge;

import dev.overbridge.report.Report;
import java.nio.file.Path;
import java.util.List;

/** What {@link Init} did, or in a {@linkplain Init#dryRun dry run} would do. */
public final class InitResult extends Result {
  private final List<Path> changedFiles;

  InitResult(Report report, List<Path> changedFiles) {
    super(report);
    this.changedFiles = List.copyOf(changedFiles);
  }

  /** Returns the files that were created or edited, by their paths from the request's directory. */
  public List<Path> changedFiles() {
    return changedFiles;
  }
}
