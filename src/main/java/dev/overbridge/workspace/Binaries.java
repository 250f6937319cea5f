package dev.overbridge.workspace;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds the Terraform provider binary that a user names. */
public final class Binaries {
  private Binaries() {}

  /** A bare name that is no file here is looked for as a shell would. */
  public static Path locate(Path directory, Path name) {
    Path here = directory.resolve(name);
    if (name.getParent() != null || Files.isRegularFile(here)) {
      return here;
    }
    for (String folder : System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1)) {
      Path candidate = directory.resolve(folder).resolve(name);
      if (Files.isRegularFile(candidate) && Files.isExecutable(candidate)) {
        return candidate;
      }
    }
    if (Files.exists(here)) {
      return here;
    }
    throw new BadInputException(
        Location.of(name.toString()),
        "Expected a Terraform provider binary, but this does not exist here or on the PATH.");
  }
}
