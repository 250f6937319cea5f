package dev.overbridge.relay.process;

import dev.overbridge.files.IoErrors;
import dev.overbridge.files.Leftovers;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * The private folder that lasts as long as a run.
 *
 * @param cache a folder for what later runs can use again
 */
record RunFolder(Path path, Path cache) {
  private static final Duration ABANDONED = Duration.ofDays(1);
  private static final String PREFIX = "overbridge-";

  /** The cache is likelier than the temporary folder to be on Pulumi's file system. */
  static RunFolder create(Command command) {
    Path caches = command.folder("XDG_CACHE_HOME", command.userHome().resolve(".cache"));
    Path cache = command.folder("OVERBRIDGE_CACHE", caches.resolve("overbridge"));
    try {
      Path run = createIn(cache.resolve("runs"));
      removeAbandoned(cache.resolve("runs"));
      return new RunFolder(run, cache);
    } catch (IOException inCache) {
      try {
        return new RunFolder(createIn(command.temporaryFolder()), cache);
      } catch (IOException alsoInTemporaryFolder) {
        throw unusable(cache, inCache);
      }
    }
  }

  static BadInputException unusable(Path folder, IOException cause) {
    Finding finding = IoErrors.cannot("use", folder.toString(), cause).findings().get(0);
    return new BadInputException(
        List.of(
            finding.withRemedy(
                "Set OVERBRIDGE_CACHE to a folder that has room, and in which programs may run.")));
  }

  private static Path createIn(Path parent) throws IOException {
    Path real = Files.createDirectories(parent).toRealPath();
    if (real.toString().contains(":")) {
      throw new IOException("a path with a colon cannot go on the PATH");
    }
    Path run = Files.createTempDirectory(real, PREFIX + ProcessHandle.current().pid() + "-");
    try {
      Scripts.write(run.resolve("trial"), "");
      if (!Files.isExecutable(run.resolve("trial"))) {
        throw new IOException("its file system lets no program run");
      }
      return run;
    } catch (IOException e) {
      Leftovers.delete(run);
      throw e;
    }
  }

  /** A run's folder is left behind only if the watchdog was killed too. */
  private static void removeAbandoned(Path runs) {
    for (Path run : Folders.list(runs)) {
      String pid = Folders.name(run).replaceFirst("^" + PREFIX + "(\\d+)-.*", "$1");
      try {
        if (pid.matches("\\d{1,18}")
            && !Watchdog.isRunning(Long.parseLong(pid))
            && Files.getLastModifiedTime(run).toInstant().plus(ABANDONED).isBefore(Instant.now())) {
          Leftovers.delete(run);
        }
      } catch (IOException expected) {
        // Another run is removing it.
      }
    }
  }
}
