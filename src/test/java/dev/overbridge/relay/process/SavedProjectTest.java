package dev.overbridge.relay.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.testing.Saved;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SavedProjectTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(Saved.class)
  void readsFoldersAsTheyAreWritten(Saved saved) throws IOException {
    String project =
        """
        name: app
        plugins:
          providers:
            - &first {name: demo, path: 1.10}
            - {<<: *first, path: 2024-01-31}
        packages:
          no: ./zoe
          named: zoe
        """;
    Files.createDirectory(folder.resolve("zoe"));
    Path file = Files.write(folder.resolve("Pulumi.yaml"), saved.bytes(project));

    assertThat(new ProjectFile(file).localPlugins())
        .map(provider -> provider.name() + " " + provider.folder().getFileName())
        .containsExactly("demo 1.10", "demo 2024-01-31", "no zoe");
  }
}
