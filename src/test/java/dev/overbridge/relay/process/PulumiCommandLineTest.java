package dev.overbridge.relay.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PulumiCommandLineTest {
  private static PulumiCommandLine of(String words) {
    return new PulumiCommandLine(List.of(words.split(" ", -1)));
  }

  @ParameterizedTest
  @CsvSource({
    "destroy --yes --run-program, true",
    "down, true",
    "--non-interactive -e -C infra --color=never -v3 dn, true",
    "-s dev destroy, true",
    "up -m destroy, false",
    "-C destroy up, false",
    "--stack destroy up, false",
    "--a-switch-of-the-future destroy, false"
  })
  void onlyTheSubcommandMakesADestroy(String words, boolean isDestroy) {
    assertThat(of(words).isDestroy()).isEqualTo(isDestroy);
  }

  @Test
  void bothFlagsNameWhatIsReplaced() {
    assertThat(of("up --replace a --target-replace=b=c --target d").replaced())
        .containsExactlyInAnyOrder("a", "b=c");
  }

  @Test
  void flagsComeFromVariablesToo() {
    PulumiCommandLine line =
        PulumiCommandLine.of(
            List.of("up", "--stack", "prod"),
            Map.of(
                "PULUMI_OPTION_REMOTE",
                "true",
                "PULUMI_OPTION_STACK",
                "dev",
                "PULUMI_OPTION_TARGET_REPLACE",
                "a,b"));

    assertThat(line.isRemote()).isTrue();
    assertThat(line.stack()).isEqualTo("prod");
    assertThat(line.replaced()).containsExactlyInAnyOrder("a", "b");
    assertThat(line.followsTheProgram()).isTrue();
  }

  @Test
  void aLongCommandLineIsReadToo(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("destroy"), "echo; read -r line");
    for (String argument : List.of("short", "long".repeat(5000))) {
      Process process =
          new ProcessBuilder("sh", "destroy", argument).directory(folder.toFile()).start();
      try {
        assertThat(process.getInputStream().read()).as("it has started").isEqualTo('\n');
        assertThat(new PulumiCommandLine(Processes.arguments(process.pid())).isDestroy()).isTrue();
      } finally {
        process.destroy();
      }
    }
  }
}
