package dev.overbridge.files;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Writes several files, all or none. Each is written beside its target first, and only when all are
 * complete are they renamed into place, so a reader or a kill never meets half a file.
 */
public final class FileBatch {
  private final List<PendingFile> files = new ArrayList<>();
  private final Set<Path> folders = new HashSet<>();

  /** Adds a file unless it already holds this content, and returns whether it was added. */
  public boolean add(String name, Path file, Writable content) {
    if (Files.isDirectory(file)) {
      throw new BadInputException(Location.of(name), "This is a folder, not a file.");
    }
    try {
      PendingFile pending = new PendingFile(name, file, content);
      folders.add(pending.folder);
      if (FileComparison.holds(file, content)) {
        return false;
      }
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

  /** Writes the files, and then reports it. If either fails, every file is left as it was. */
  public void commit(Runnable report) {
    for (Path folder : folders) {
      ScratchFiles.sweep(folder);
    }
    if (files.isEmpty()) {
      report.run();
      return;
    }
    Thread onInterrupt = new Thread(this::discard);
    Runtime.getRuntime().addShutdownHook(onInterrupt);
    try {
      install();
      report.run();
    } catch (RuntimeException | Error e) {
      rollBack(e);
      throw e;
    } finally {
      discard();
      forget(onInterrupt);
    }
  }

  private void install() {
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
          file.install();
        }
      }
    } catch (IOException e) {
      throw IoErrors.cannot("write", current.name, e);
    }
  }

  private synchronized void rollBack(Throwable cause) {
    for (PendingFile file : files) {
      file.rollBack(cause);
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
