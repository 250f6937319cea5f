package dev.overbridge.files;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** The files that stand beside a target while it is written. */
final class ScratchFiles {
  private static final String PREFIX = ".overbridge-";
  private static final long ABANDONED_AFTER_MILLIS = 60 * 60 * 1000;

  final Path staged;
  final Path backup;

  /** A backup has the time of the old file, so this empty one tells when it was made. */
  final Path inUse;

  ScratchFiles(Path folder) {
    this(folder, PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong()));
  }

  private ScratchFiles(Path folder, String stem) {
    staged = folder.resolve(stem + ".new.tmp");
    backup = folder.resolve(stem + ".old.tmp");
    inUse = folder.resolve(stem + ".use.tmp");
  }

  private List<Path> all() {
    return List.of(staged, backup, inUse);
  }

  void delete() {
    try {
      for (Path file : all()) {
        Files.deleteIfExists(file);
      }
    } catch (IOException expected) {
      // A later run sweeps them away.
    }
  }

  /** Removes what killed runs left behind. Newer files may belong to a run in progress. */
  static void sweep(Path folder) {
    try (DirectoryStream<Path> siblings = Files.newDirectoryStream(folder)) {
      for (Path sibling : siblings) {
        String name = sibling.getFileName().toString();
        int dot = name.indexOf('.', 1);
        if (name.startsWith(PREFIX) && dot > 0) {
          ScratchFiles found = new ScratchFiles(folder, name.substring(0, dot));
          if (found.isAbandoned()) {
            found.delete();
          }
        }
      }
    } catch (IOException | DirectoryIteratorException expected) {
      // Tidying is no reason to fail.
    }
  }

  private boolean isAbandoned() throws IOException {
    long longAgo = System.currentTimeMillis() - ABANDONED_AFTER_MILLIS;
    boolean any = false;
    for (Path file : all()) {
      if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
        if (Files.getLastModifiedTime(file, LinkOption.NOFOLLOW_LINKS).toMillis() > longAgo) {
          return false;
        }
        any = true;
      }
    }
    return any;
  }
}
