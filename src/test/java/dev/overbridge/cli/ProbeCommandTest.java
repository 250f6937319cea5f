package dev.overbridge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.overbridge.Overbridge;
import dev.overbridge.ProbeResult;
import dev.overbridge.ProbeResult.Verdict;
import dev.overbridge.finding.Format;
import dev.overbridge.plugin.FakeProvider;
import dev.overbridge.report.Terminal;
import dev.overbridge.testing.Cli;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProbeCommandTest {
  @TempDir Path folder;
  private Path binary;

  @BeforeEach
  void installProvider() throws IOException {
    binary = FakeProvider.install(folder, 5, "unix");
  }

  @AfterEach
  void nothingIsLeftBehind() throws IOException {
    assertThat(FakeProvider.leftBehind(folder)).isEmpty();
  }

  @Test
  void takesTheLevelsOfTheRepositorysTable() throws IOException {
    Files.createDirectories(folder.resolve("provider/cmd/pulumi-resource-fake"));
    Files.writeString(folder.resolve("provider/overrides.yaml"), "rules: {probe-unknown: error}");
    Cli run = Cli.runIn(folder, "probe", binary, "--resource=fake_plain", "--format=json");
    assertThat(run.json().at("/findings/0/level").asText()).isEqualTo("error");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void printsTheStoredFormat() throws IOException {
    Cli run =
        Cli.runIn(
            folder,
            "probe",
            binary.getFileName(),
            "--resource=*_pl?in",
            "--format=json",
            "--out=probed.json");

    JsonNode json = run.json();
    assertThat(json.fieldNames())
        .toIterable()
        .containsExactly("version", "upstream", "resources", "reasons", "identities", "findings");
    assertThat(json.get("resources")).hasSize(1);
    assertThat(json.at("/resources/fake_plain/rule.port").asText()).isEqualTo("replace");
    assertThat(json.at("/resources/fake_plain/ignored").asText()).isEqualTo("unknown");
    assertThat(json.at("/reasons/fake_plain/ignored/reason").asText()).isEqualTo("suppressed");
    assertThat(folder.resolve("probed.json")).hasContent(run.out());
    assertThat(run.out()).doesNotContain(folder.toString());
    assertThat(run.err()).isEmpty();
    assertThat(run.status()).isZero();
  }

  @Test
  void theLibraryGivesTheSameInEveryFormat() throws IOException {
    ProbeResult result =
        Overbridge.probe(binary).resource("fake_legacy").resource("fake_restless").jobs(1).run();

    assertThat(result.resources()).containsExactly("fake_legacy", "fake_restless");
    assertThat(result.verdicts("fake_legacy"))
        .containsEntry("disk.kind", Verdict.REPLACE)
        .containsEntry("disk.label", Verdict.UNKNOWN)
        .containsEntry("note", Verdict.UPDATE);
    assertThat(result.reason("fake_legacy", "disk.label")).isEqualTo("depends-on-value");
    assertThat(result.reason("fake_legacy", "note")).isNull();
    assertThat(result.render(Format.TEXT))
        .contains("fake_legacy\n  update   disk\n  replace  disk.kind\n  unknown  disk.label  dep")
        .endsWith(
            "2 resources, 6 attributes: 2 replace, 2 update, 2 unknown"
                + " (1 depends-on-value, 1 unstable).\n");
    assertThat(result.render(Format.MARKDOWN))
        .contains("| `fake_legacy` | `disk.kind`, `force` | 2 | `disk.label` (depends-on-value) |");
    assertThat(result.render(Format.GITHUB)).startsWith("::notice ");
    assertThat(new ObjectMapper().readTree(result.render(Format.SARIF)).findValuesAsText("ruleId"))
        .containsExactly("probe-depends-on-value", "probe-unknown");
  }

  @Test
  void showsProgressOnATerminalAndErasesIt() {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Console terminal =
        new Console(
            InputStream.nullInputStream(),
            new ByteArrayOutputStream(),
            err,
            folder,
            Terminal.PLAIN,
            new Terminal(false, 80, true));

    int status =
        Main.run(terminal, "probe", "exec:" + binary, "--resource=fake_restless", "--fail-on=note");

    assertThat(err.toString(UTF_8)).contains("] 0/1 ", "#] 1/1 ").endsWith("\r\033[K");
    assertThat(status).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({
    "--resource=fake_plane, fake_plain",
    "--jobs=0, 1 or more",
    "--timeout=-1, A timeout must be",
    "--resource-timeout=NaN, A timeout must be",
    "--out=terraform-provider-fake, overwrite an input"
  })
  void refusesBadFlags(String flag, String message) {
    Cli run = Cli.runIn(folder, "probe", binary, flag);

    assertThat(run.err()).contains(message);
    assertThat(run.out()).isEmpty();
    assertThat(run.status()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({"INT, 130", "TERM, 143"})
  @Timeout(300)
  void aSignalLeavesNothingBehindAndNoCredentialGetsThrough(String signal, int status)
      throws Exception {
    List<String> command = new ArrayList<>(withSignalsRestored());
    command.addAll(List.of(FakeProvider.java(), "-cp", FakeProvider.classPath()));
    command.addAll(List.of(Main.class.getName(), "probe", binary.toString(), "--timeout=600"));
    command.addAll(List.of("--resource=fake_slow", "--out=" + folder.resolve("probed.json")));
    Path output = folder.resolve("output");
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.redirectOutput(output.toFile()).environment().put("GITHUB_TOKEN", "hunter2");
    Process probe = builder.start();
    try {
      while (FakeProvider.logged(folder, "call").stream().noneMatch(c -> c.contains("Plan"))) {
        assertThat(probe.isAlive()).as(Files.readString(output)).isTrue();
        Thread.sleep(50);
      }
      assertThat(FakeProvider.inUse(folder)).as("a process and its home").hasSize(2);

      new ProcessBuilder("sh", "-c", "kill -" + signal + " " + probe.pid()).start().waitFor();

      assertThat(probe.waitFor()).isEqualTo(status);
    } finally {
      probe.destroy();
    }
    assertThat(output).content().doesNotContain("error", "Exception");
    assertThat(folder.resolve("probed.json")).doesNotExist();
    assertThat(FakeProvider.logged(folder, "env"))
        .isNotEmpty()
        .noneMatch(variable -> variable.contains("hunter2"))
        .doesNotContain("HOME=" + System.getenv("HOME"));
  }

  /** A build that a script runs in the background ignores Ctrl-C, and its children inherit that. */
  private static List<String> withSignalsRestored() throws Exception {
    boolean supported =
        new ProcessBuilder("env", "--default-signal", "true").start().waitFor() == 0;
    return supported ? List.of("env", "--default-signal") : List.of();
  }
}
