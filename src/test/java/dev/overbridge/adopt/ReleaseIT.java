package dev.overbridge.adopt;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.overbridge.testing.Cli;
import dev.overbridge.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.yaml.snakeyaml.Yaml;

/** Runs the release workflow's shell steps on the archive that this build made, with a stub gh. */
class ReleaseIT {
  private static final String TAG = "v" + ReleasePin.VERSION;

  @TempDir Path folder;

  @Test
  void publishesTheArchiveWithItsChecksum() throws IOException {
    Cli run = runSteps(TAG);

    String archive = "overbridge-" + ReleasePin.VERSION + "-linux-x64.tar.gz";
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out()).contains("gh release create " + TAG, "./SHA256SUMS", "./" + archive);
    assertThat(new Shell(folder).ok("cd dist && sha256sum -c SHA256SUMS"))
        .isEqualTo(archive + ": OK\n");
  }

  @Test
  void refusesATagThatIsNotTheVersion() throws IOException {
    Cli run = runSteps("v0.0.0");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("::error::The tag is not").doesNotContain("gh release");
  }

  private Cli runSteps(String tag) throws IOException {
    String text = Files.readString(Path.of(".github/workflows/release.yml"));
    JsonNode jobs = new ObjectMapper().<JsonNode>valueToTree(new Yaml().load(text)).get("jobs");
    StringBuilder script =
        new StringBuilder(
            """
            gh() { echo gh "$@"; }
            mvn() { mkdir target; cp "$PROJECT"/target/*-standalone.tar.gz target; }
            """);
    for (String job : List.of("archive", "publish")) {
      for (JsonNode step : jobs.get(job).get("steps")) {
        script.append("(:\n").append(step.path("run").asText()).append("\n)\n");
      }
    }
    return new Shell(folder)
        .env("GITHUB_REF_NAME", tag)
        .env("GITHUB_REPOSITORY", "acme/overbridge")
        .env("PLATFORM", jobs.at("/archive/strategy/matrix/include/0/platform").asText())
        .env("RUNNER_TEMP", folder)
        .env("OVERBRIDGE_CACHE", "/dev/null/none")
        .run(script.toString());
  }
}
