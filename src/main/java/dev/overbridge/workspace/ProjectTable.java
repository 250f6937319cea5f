package dev.overbridge.workspace;

import dev.overbridge.stack.Projects;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The table of someone who only uses providers, which lies in a Pulumi project. */
public final class ProjectTable {
  private ProjectTable() {}

  /** Returns the table beside the nearest Pulumi.yaml, or null. */
  public static @Nullable Path around(Path directory) {
    Path project = Projects.fileAround(directory);
    if (project == null) {
      return null;
    }
    for (String name : List.of("overrides.yaml", "overrides.yml")) {
      // An empty file has no rows, and must not hide the other name.
      if (project.resolveSibling(name).toFile().length() > 0) {
        return project.resolveSibling(name);
      }
    }
    return null;
  }

  /** Returns where a project that has no table gets one. */
  public static Path placeFor(Path project) {
    return project.toAbsolutePath().resolve("overrides.yaml");
  }

  /** Returns whether a table lies beside a Pulumi.yaml. */
  static boolean isOne(Path table) {
    Path folder = table.getParent();
    return folder != null && Projects.fileIn(folder) != null;
  }
}
