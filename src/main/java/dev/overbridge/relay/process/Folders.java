package dev.overbridge.relay.process;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;

/** Whole folders. Nothing here follows a link that it finds in one. */
public final class Folders {
  private Folders() {}

  /** Returns a folder's entries, and none if it cannot be listed. */
  public static List<Path> list(Path folder) {
    List<Path> entries = new ArrayList<>();
    try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
      for (Path entry : stream) {
        entries.add(entry);
      }
    } catch (IOException e) {
      return List.of();
    }
    return entries;
  }

  static void copy(Path tree, Path copy) throws IOException {
    Files.copy(tree, copy, LinkOption.NOFOLLOW_LINKS, StandardCopyOption.COPY_ATTRIBUTES);
    if (Files.isDirectory(tree, LinkOption.NOFOLLOW_LINKS)) {
      for (Path entry : list(tree)) {
        copy(entry, copy.resolve(name(entry)));
      }
    }
  }

  /** Makes a symbolic link, unless something has its name. */
  static void link(Path link, Path target) throws IOException {
    if (!Files.exists(link, LinkOption.NOFOLLOW_LINKS)) {
      Files.createSymbolicLink(link, target);
    }
  }

  static Path createPrivate(Path folder) throws IOException {
    return Files.createDirectories(
        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
  }

  static boolean isSame(Path one, Path other) {
    try {
      return Files.isSameFile(one, other);
    } catch (IOException e) {
      return false;
    }
  }

  static String name(Path file) {
    return String.valueOf(file.getFileName());
  }

  public static boolean isProgram(Path file) {
    return Files.isRegularFile(file) && Files.isExecutable(file);
  }
}
