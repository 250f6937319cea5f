package dev.overbridge.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;

/** Real providers' schemas, which are kept beside the checkout. A missing one fails the test. */
public final class Shared {
  private Shared() {}

  public static Path path(String relative) {
    Path path = Path.of("../shared").resolve(relative).toAbsolutePath().normalize();
    assertThat(path).as("test data in ../shared").exists();
    return path;
  }

  /** Returns the schema.json of a folder such as {@code providers/github}. */
  public static Path schema(String folder) {
    return path(folder + "/schema.json");
  }
}
