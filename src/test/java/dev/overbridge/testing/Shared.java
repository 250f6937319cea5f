package dev.overbridge.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;

/** Real providers' schemas, as .ci/fetch-test-data downloads them. A missing one fails the test. */
public final class Shared {
  private Shared() {}

  public static Path path(String relative) {
    String folder = System.getenv("OVERBRIDGE_TEST_DATA");
    Path path =
        Path.of(folder == null || folder.isEmpty() ? "../shared" : folder)
            .resolve(relative)
            .toAbsolutePath()
            .normalize();
    assertThat(path).as("test data: run .ci/fetch-test-data").exists();
    return path;
  }

  /** Returns the schema.json of a folder such as {@code providers/github}. */
  public static Path schema(String folder) {
    return path(folder + "/schema.json");
  }
}
