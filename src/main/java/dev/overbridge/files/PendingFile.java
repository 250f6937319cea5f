package dev.overbridge.files;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Objects;

/** One file of a {@link FileBatch}, on its way into place. */
final class PendingFile {
  private static final int MAX_LINKS = 40;

  final String name;
  final Path target;
  final Path folder;
  private final Writable content;
  private final ScratchFiles scratch;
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
    scratch = new ScratchFiles(folder);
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
    try (OutputStream out = Files.newOutputStream(scratch.staged, StandardOpenOption.CREATE_NEW)) {
      if (existed) {
        keepModeAndOwner();
      }
      content.writeTo(out);
    }
  }

  private void keepModeAndOwner() throws IOException {
    PosixFileAttributeView view =
        Files.getFileAttributeView(scratch.staged, PosixFileAttributeView.class);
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

  void install() throws IOException {
    if (special) {
      try (OutputStream out = Files.newOutputStream(target, StandardOpenOption.WRITE)) {
        content.writeTo(out);
      }
      return;
    }
    if (existed) {
      Files.createFile(scratch.inUse);
      try {
        Files.createLink(scratch.backup, target);
      } catch (IOException | UnsupportedOperationException noHardLinks) {
        Files.copy(target, scratch.backup, StandardCopyOption.COPY_ATTRIBUTES);
      }
    }
    Files.move(scratch.staged, target, StandardCopyOption.ATOMIC_MOVE);
    installed = true;
  }

  void rollBack(Throwable cause) {
    try {
      if (installed && existed) {
        Files.move(scratch.backup, target, StandardCopyOption.ATOMIC_MOVE);
      } else if (installed) {
        Files.delete(target);
      }
    } catch (IOException e) {
      cause.addSuppressed(e);
    }
  }

  void discard() {
    scratch.delete();
  }
}
