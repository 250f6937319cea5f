package dev.overbridge.workspace;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The table of someone who only uses providers, which lies in a Pulumi project. */
public final class ProjectTable {
  private ProjectTable() {}

  /** Returns the table beside the nearest Pulumi.yaml, or null. */
  public static @Nullable Path around(Path directory) {
    for (Path root = directory.toAbsolutePath().normalize();
        root != null;
        root = root.getParent()) {
      if (Stream.of("Pulumi.yaml", "Pulumi.yml", "Pulumi.json")
          .map(root::resolve)
          .anyMatch(Files::isRegularFile)) {
        Path table = root.resolve("overrides.yaml");
        // In audit --suggest > overrides.yaml, the shell makes an empty file first.
        return table.toFile().length() > 0 ? table : null;
      }
    }
    return null;
  }
}
