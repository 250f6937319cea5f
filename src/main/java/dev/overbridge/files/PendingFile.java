package dev.overbridge.files;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/** One file of a {@link FileBatch}, on its way into place. */
final class PendingFile {
  private static final String PREFIX = ".overbridge-";
  private static final long ABANDONED_AFTER_MILLIS = 60 * 60 * 1000;
  private static final int MAX_LINKS = 40;

  final String name;
  final Path target;
  private final Writable content;
  private final Path folder;
  private final Path staged;
  private final Path backup;
  private final boolean existed;

  /** A device or a pipe is written to, never replaced. */
  private final boolean special;

  private boolean installed;

  PendingFile(String name, Path file, Writable content) throws IOException {
    this.name = name;
    this.content = content;
    existed = Files.exists(file);
    special = existed && !Files.isRegularFile(file);
    target = special ? file.toAbsolutePath() : followLinks(file);
    folder = Objects.requireNonNull(target.getParent());
    String unique = PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong());
    staged = folder.resolve(unique + ".new.tmp");
    backup = folder.resolve(unique + ".old.tmp");
  }

  private static Path followLinks(Path file) throws IOException {
    Path path = file.toAbsolutePath();
    for (int links = 0; links < MAX_LINKS && !Files.exists(path); links++) {
      if (!Files.isSymbolicLink(path)) {
        Path parent = path.getParent();
        return parent == null ? path : followLinks(parent).resolve(path.getFileName()).normalize();
      }
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    return path.toRealPath();
  }

  void stage() throws IOException {
    if (special) {
      return;
    }
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    sweep();
    try (OutputStream out = Files.newOutputStream(staged, StandardOpenOption.CREATE_NEW)) {
      if (existed) {
        keepModeAndOwner();
      }
      content.writeTo(out);
    }
  }

  private void keepModeAndOwner() throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(staged, PosixFileAttributeView.class);
    if (view == null) {
      return;
    }
    PosixFileAttributes old = Files.readAttributes(target, PosixFileAttributes.class);
    view.setPermissions(old.permissions());
    try {
      view.setGroup(old.group());
      view.setOwner(old.owner());
    } catch (IOException expected) {
      // Only root may give a file away.
    }
  }

  void install(boolean undoable) throws IOException {
    if (special) {
      try (OutputStream out = Files.newOutputStream(target, StandardOpenOption.WRITE)) {
        content.writeTo(out);
      }
      return;
    }
    if (undoable && existed) {
      try {
        Files.createLink(backup, target);
      } catch (IOException | UnsupportedOperationException noHardLinks) {
        Files.copy(target, backup, StandardCopyOption.COPY_ATTRIBUTES);
      }
    }
    Files.move(staged, target, StandardCopyOption.ATOMIC_MOVE);
    installed = true;
  }

  void rollBack(IOException cause) {
    try {
      if (installed && existed) {
        Files.move(backup, target, StandardCopyOption.ATOMIC_MOVE);
      } else if (installed) {
        Files.delete(target);
      }
    } catch (IOException e) {
      cause.addSuppressed(e);
    }
  }

  void discard() {
    try {
      Files.deleteIfExists(staged);
      Files.deleteIfExists(backup);
    } catch (IOException expected) {
      // A later run sweeps them away.
    }
  }

  /** Removes what a killed run left behind. Age tells it from the files of a run under way. */
  private void sweep() {
    try (DirectoryStream<Path> siblings = Files.newDirectoryStream(folder)) {
      for (Path sibling : siblings) {
        String fileName = sibling.getFileName().toString();
        if (fileName.startsWith(PREFIX) && fileName.endsWith(".new.tmp")) {
          long written = Files.getLastModifiedTime(sibling, LinkOption.NOFOLLOW_LINKS).toMillis();
          if (System.currentTimeMillis() - written > ABANDONED_AFTER_MILLIS) {
            Files.delete(sibling);
            Files.deleteIfExists(folder.resolve(fileName.replace(".new.tmp", ".old.tmp")));
          }
        }
      }
    } catch (IOException expected) {
      // Tidying is no reason to fail.
    }
  }
}
