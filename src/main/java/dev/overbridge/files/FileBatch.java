package dev.overbridge.files;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes several files, all or none. Each is written beside its target first, and only when all are
 * complete are they renamed into place, so a reader or a kill never meets half a file.
 */
public final class FileBatch {
  private final List<PendingFile> files = new ArrayList<>();

  /** Adds a file unless it already holds this content, and returns whether it was added. */
  public boolean add(String name, Path file, Writable content) {
    if (Files.isDirectory(file)) {
      throw new BadInputException(Location.of(name), "This is a folder, not a file.");
    }
    try {
      if (FileComparison.holds(file, content)) {
        return false;
      }
      PendingFile pending = new PendingFile(name, file, content);
      for (PendingFile other : files) {
        if (other.target.equals(pending.target)) {
          throw new BadInputException(Location.of(name), "Two outputs name this one file.");
        }
      }
      return files.add(pending);
    } catch (IOException e) {
      throw IoErrors.cannot("write", name, e);
    }
  }

  /** Writes the files. A failure leaves every one as it was. */
  public void commit() {
    if (files.isEmpty()) {
      return;
    }
    Thread onInterrupt = new Thread(this::discard);
    Runtime.getRuntime().addShutdownHook(onInterrupt);
    PendingFile current = files.get(0);
    try {
      for (PendingFile file : files) {
        current = file;
        file.stage();
      }
      // An interrupt waits here, so that it cannot fall between two renames.
      synchronized (this) {
        for (PendingFile file : files) {
          current = file;
          file.install(files.size() > 1);
        }
      }
    } catch (IOException e) {
      for (PendingFile file : files) {
        file.rollBack(e);
      }
      throw IoErrors.cannot("write", current.name, e);
    } finally {
      discard();
      forget(onInterrupt);
    }
  }

  private synchronized void discard() {
    for (PendingFile file : files) {
      file.discard();
    }
  }

  private static void forget(Thread hook) {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException expected) {
      // The JVM is already shutting down.
    }
  }
}
