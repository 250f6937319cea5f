package dev.overbridge;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.usecase.InitRun;
import java.nio.file.Path;

/**
 * The request of {@code overbridge init}: sets Overbridge up in a provider's repository.
 *
 * <p>It adds what is missing of the table, the Makefile's include, the two lines of main.go and the
 * Go file. What is there is kept, so a second run changes nothing.
 */
public final class Init {
  private Path directory = Path.of("");
  private boolean dryRun;

  Init() {}

  /** Sets any folder inside the repository. The default is the working directory. */
  public Init directory(Path directory) {
    this.directory = directory;
    return this;
  }

  /** Writes nothing, and reports what would change. */
  public Init dryRun(boolean dryRun) {
    this.dryRun = dryRun;
    return this;
  }

  /**
   * Runs the request. All files are written or none.
   *
   * @throws BadInputException if this is no provider's repository, or a file is wrong or cannot be
   *     written
   */
  public InitResult run() {
    InitRun.Done done = new InitRun(directory, dryRun).run();
    return new InitResult(done.report(), done.files());
  }
}
