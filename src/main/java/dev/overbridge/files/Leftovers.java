package dev.overbridge.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Clears away temporary folders. */
public final class Leftovers {
  private Leftovers() {}

  /** Deletes all that can be deleted. The rest is no reason to lose a run's result. */
  public static void delete(Path entry) {
    try {
      if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
        entry.toFile().setWritable(true);
        try (Stream<Path> children = Files.list(entry)) {
          children.toList().forEach(Leftovers::delete);
        }
      }
      Files.deleteIfExists(entry);
    } catch (IOException e) {
      // Its siblings may still go.
    }
  }
}
