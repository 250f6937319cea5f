package dev.overbridge.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.testing.Shell;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/**
 * A few seeds of {@code bench/trial}, and the stored histories. AWS is too slow to start for these.
 */
class TrialIT {
  private static final String STORED = " --replay src/test/resources/trial/histories/*.yaml";

  @Test
  void runKeepsThePromise() {
    assertThat(trial("--empty-cache --runs 6 --seeds postgresql:1,vault:1,files:1" + STORED))
        .contains(
            "delete-skipped",
            "destroys-data",
            "object-abandoned",
            "Objects that lost data: 0 guarded");
  }

  @Test
  void theGoFileKeepsThePromise() {
    assertThat(trial("--under GO_FILE --runs 6 --seeds postgresql:2,vault:2"))
        .contains("note delete-skipped");
  }

  @Test
  void planAndRunAgreeOnWhatAnUpdateLeavesBehind() {
    assertThat(trial("--gate --replay src/test/resources/trial/histories/old-*.yaml"))
        .contains(
            "stopped or failed: 2, of which the gate failed 2",
            "Other runs: 1, of which the gate failed 0");
  }

  /** The trial fails if it misses a target, and also if no run does harm. */
  private static String trial(String arguments) {
    return new Shell(Path.of(""))
        .env("JAVA", Path.of(System.getProperty("java.home"), "bin", "java"))
        .env("CLASSPATH", System.getProperty("java.class.path"))
        .ok("src/it/trial/run " + arguments);
  }
}
