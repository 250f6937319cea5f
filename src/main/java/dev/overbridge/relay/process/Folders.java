package dev.overbridge.relay.process;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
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

  static String name(Path file) {
    return String.valueOf(file.getFileName());
  }

  static boolean isProgram(Path file) {
    return Files.isRegularFile(file) && Files.isExecutable(file);
  }
}
