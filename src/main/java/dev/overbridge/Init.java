package dev.overbridge;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.usecase.InitRun;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The request of {@code overbridge init}: sets Overbridge up in a provider's repository.
 *
 * <p>It adds what is missing of the table, the Makefile's include, the two lines of main.go, the Go
 * file and the GitHub workflow. What is there is kept, so a second run changes nothing.
 */
public final class Init {
  private Path directory = Path.of("");
  private boolean dryRun;
  private @Nullable String from;

  Init() {}

  /** Sets any folder inside the repository. The default is the working directory. */
  public Init directory(Path directory) {
    this.directory = directory;
    return this;
  }

  /**
   * Pins this version of Overbridge in mise.toml and in the workflow.
   *
   * @param repository the GitHub repository that releases it, as {@code OWNER/REPO}
   */
  public Init from(String repository) {
    this.from = repository;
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
    return run(result -> {});
  }

  /**
   * Like {@link #run()}, and hands the result to {@code report} once the files are written. If that
   * throws, they are put back as they were.
   */
  public InitResult run(Consumer<? super InitResult> report) {
    InitRun.Done done = new InitRun(directory, dryRun, from).run();
    InitResult result = new InitResult(done.report(), done.files());
    done.writes().commit(() -> report.accept(result));
    return result;
  }
}
