package dev.overbridge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.testing.Cli;
import dev.overbridge.testing.Saved;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SavedInputsTest {
  private static Cli piped(Saved saved, String text, String command) {
    Object[] args = (command + " --schema=schemas/demo.schema.json").split(" ");
    return Cli.runWithInput(Path.of(""), saved.bytes(text), args);
  }

  @ParameterizedTest
  @EnumSource(Saved.class)
  void aTableWithEveryKey(Saved saved) throws IOException {
    String table =
        Files.readString(Path.of("overrides/demo.yaml")) + "rules:\n  go-file-needed: off\n";
    Cli run = piped(saved, table, "apply --table=- --out=-");

    assertThat(run.out()).as(run.err()).contains("ignoreTrailingDot");
    assertThat(run.err()).doesNotContain("go-file-needed");
    assertThat(run).isEqualTo(piped(Saved.UNIX, table, "apply --table=- --out=-"));
  }

  @ParameterizedTest
  @EnumSource(Saved.class)
  void aStack(Saved saved) throws IOException {
    String stack = Files.readString(Path.of("src/test/resources/plan/stacks/dependent.json"));
    Cli run = piped(saved, stack, "audit --stack=-");

    assertThat(run.out()).as(run.err()).contains("hook");
    assertThat(run).isEqualTo(piped(Saved.UNIX, stack, "audit --stack=-"));
  }
}
