package dev.overbridge.workspace;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The table of someone who only uses providers, which lies in a Pulumi project. */
public final class ProjectTable {
  private ProjectTable() {}

  /** Returns the table beside the nearest Pulumi.yaml, or null. */
  public static @Nullable Path around(Path directory) {
    for (Path root = directory.toAbsolutePath().normalize();
        root != null;
        root = root.getParent()) {
      if (isProject(root)) {
        Path table = root.resolve("overrides.yaml");
        // In audit --suggest > overrides.yaml, the shell makes an empty file first.
        return table.toFile().length() > 0 ? table : null;
      }
    }
    return null;
  }

  /** Returns whether a table lies beside a Pulumi.yaml. */
  static boolean isOne(Path table) {
    Path folder = table.getParent();
    return folder != null && isProject(folder);
  }

  private static boolean isProject(Path folder) {
    for (String name : List.of("Pulumi.yaml", "Pulumi.yml", "Pulumi.json")) {
      if (Files.isRegularFile(folder.resolve(name))) {
        return true;
      }
    }
    return false;
  }
}
