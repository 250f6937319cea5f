package dev.overbridge.stack;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a Pulumi project's Pulumi.yaml, as Pulumi does. */
public final class Projects {
  private static final List<String> NAMES = List.of("Pulumi.json", "Pulumi.yaml", "Pulumi.yml");

  private Projects() {}

  /** Returns the nearest project's file in or above a folder, or null. */
  public static @Nullable Path fileAround(Path start) {
    for (Path folder = start.toAbsolutePath().normalize();
        folder != null;
        folder = folder.getParent()) {
      Path file = fileIn(folder);
      if (file != null) {
        return file;
      }
    }
    return null;
  }

  /** Returns the folder of the nearest project, or the given one if it is in no project. */
  public static Path root(Path start) {
    Path file = fileAround(start);
    return file == null ? start : file.resolveSibling("");
  }

  public static @Nullable Path fileIn(Path folder) {
    for (String name : NAMES) {
      if (Files.isRegularFile(folder.resolve(name))) {
        return folder.resolve(name);
      }
    }
    return null;
  }
}
