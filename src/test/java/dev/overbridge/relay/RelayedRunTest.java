package dev.overbridge.relay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.overbridge.Overbridge;
import dev.overbridge.Run;
import dev.overbridge.RunResult;
import dev.overbridge.Source;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Shell scripts play Pulumi and its plugins. The real ones are in the rig. */
@Timeout(120)
class RelayedRunTest {
  private static final String PLUGIN = "plugins/resource-acme-v1.0.0/pulumi-resource-acme";
  private static final String TABLE = "version: 1\nresources:\n  acme_key: {forceNew: [name]}\n";

  private Path folder = Path.of("");

  @BeforeEach
  void awkwardFolder(@TempDir Path temporary) throws IOException {
    folder = Files.createDirectory(temporary.toRealPath().resolve("it's $HOME *"));
  }

  private Run run(String script) {
    return Overbridge.run(List.of("sh", "-c", script))
        .directory(folder)
        .environment("PATH", folder + "/bin:/usr/bin:/bin")
        .environment("PULUMI_CREDENTIALS_PATH", null)
        .environment("PULUMI_HOME", folder + "/home")
        .environment("OVERBRIDGE_CACHE", folder + "/cache");
  }

  private void write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.resolveSibling(""));
    assertThat(Files.writeString(file, text).toFile().setExecutable(true)).isTrue();
  }

  private List<String> lines(String name) throws IOException {
    return Files.readAllLines(folder.resolve(name));
  }

  @Test
  void theStatusIsTheCommandsAndTheRunsFolderGoes() {
    RunResult result = run("exit 42").run();

    assertThat(result.commandStatus()).isEqualTo(42);
    assertThat(result.wasStopped()).isFalse();
    assertThat(result.findings()).isEmpty();
    assertThat(folder.resolve("cache/runs")).isEmptyDirectory();
  }

  @Test
  void aStandInSwapsThePortAndNothingElse() throws IOException {
    write(
        "home/" + PLUGIN,
        "#!/bin/sh\nprintf '%s\\n' 1 \"$*\" \"$PULUMI_HOME\" \"$PATH\" \"${PULUMI_CREDENTIALS_PATH-unset}\"; exit 3");

    RunResult result =
        run("\"$PULUMI_HOME/"
                + PLUGIN
                + "\" -v=3 127.0.0.1:2 | cat > out; \"$PULUMI_HOME/"
                + PLUGIN
                + "\" -version > plain")
            .run();

    List<String> out = lines("out");
    assertThat(Integer.parseInt(out.get(0))).isGreaterThan(1023);
    assertThat(out.subList(1, out.size()))
        .containsExactly(
            "-v=3 127.0.0.1:2", folder + "/home", folder + "/bin:/usr/bin:/bin", "unset");
    assertThat(lines("plain")).startsWith("1", "-version");
    assertThat(result.commandStatus()).isEqualTo(3);
  }

  @Test
  void manyPluginsAtOnceEachGetAPort() throws IOException {
    write("bin/pulumi-resource-acme", "#!/bin/sh\necho 1");

    run("for i in 1 2 3 4 5 6 7; do pulumi-resource-acme 127.0.0.1:2 & done | cat > out").run();

    assertThat(lines("out")).hasSize(7).doesNotHaveDuplicates().doesNotContain("1");
  }

  @Test
  void pulumiIsFoundBesideItsLanguageHosts() throws IOException {
    write("tools/pulumi", "#!/bin/sh\n[ \"$1\" = up ] && ls \"${0%/*}\"");
    write("tools/pulumi-language-python", "");
    write("tools/pulumi-language-python-exec", "");
    Files.createSymbolicLink(
        Files.createDirectory(folder.resolve("bin")).resolve("pulumi"), Path.of("../tools/pulumi"));

    run("pulumi up > out").run();

    assertThat(lines("out"))
        .containsExactly("pulumi", "pulumi-language-python", "pulumi-language-python-exec");
  }

  @Test
  void whatPulumiAddsToItsHomeStaysAndNothingElse() throws IOException {
    write("home/workspaces/old.json", "old");
    write("home/" + PLUGIN, "real");

    run("""
            cd "$PULUMI_HOME"
            cp workspaces/old.json workspaces/new.json
            echo token > "$PULUMI_CREDENTIALS_PATH/credentials.json"
            mkdir plugins/resource-new-v1.0.0 plugins/resource-half-v1.0.0
            echo schema > schemas/a.json
            for name in new half; do
              echo $name > plugins/resource-$name-v1.0.0/pulumi-resource-$name
              chmod +x plugins/resource-$name-v1.0.0/*
            done
            touch plugins/resource-half-v1.0.0.partial
            """)
        .run();

    assertThat(lines("home/workspaces/new.json")).containsExactly("old");
    assertThat(lines("home/credentials.json")).containsExactly("token");
    assertThat(lines("home/schemas/a.json")).containsExactly("schema");
    assertThat(lines("home/" + PLUGIN)).containsExactly("real");
    assertThat(folder.resolve("home/" + PLUGIN.replace("acme", "new")))
        .isExecutable()
        .hasContent("new");
    assertThat(folder.resolve("home/plugins").toFile().list()).hasSize(2);
  }

  @Test
  void aMalformedTableBesideTheProjectStopsTheCommandFromStarting() throws IOException {
    write("Pulumi.yaml", "");
    write("overrides.yaml", TABLE.replace("forceNew", "forceNwe"));
    write("deep/er", "");

    assertThatThrownBy(() -> run("touch ../ran").directory(folder.resolve("deep")).run())
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("overrides.yaml:3:");
    assertThat(folder.resolve("ran")).doesNotExist();
  }

  @Test
  void aCommandThatDeploysNothingInReachFailsUnlessThatIsTurnedOff() throws IOException {
    write("bin/pulumi", "#!/bin/sh\n");
    Source off = Source.of("off", "version: 1\nrules: {nothing-guarded: off}\n");

    RunResult result = run("pulumi login").run();
    assertThat(result.findings())
        .extracting(Finding::rule)
        .containsExactly(RunRules.NOTHING_GUARDED);
    assertThat(result.wasStopped()).isTrue();
    assertThat(run("pulumi login").table(off).run().findings()).isEmpty();
    assertThat(run("pulumi destroy").run().findings()).isEmpty();
    assertThat(run("pulumi up").run().wasStopped()).as("a wrapper that starts no plugin").isTrue();
  }

  @Test
  void onlyACommandThatMayDeployGetsTheStandIns() throws IOException {
    write(
        "bin/pulumi",
        "#!/bin/sh\necho \"$1 $PULUMI_HOME ${PULUMI_PLUGIN_DOWNLOAD_URL_OVERRIDES%%=*}\"");

    run("pulumi plugin rm > out; pulumi something-new >> out").run();

    assertThat(lines("out").get(0)).isEqualTo("plugin " + folder + "/home ");
    assertThat(lines("out").get(1)).contains("/cache/runs/").endsWith(" ^(.*)$");
  }

  @Test
  void aCommandThatPulumiRunsIsAScriptLikeAnyOther() throws IOException {
    write("bin/pulumi", "#!/bin/sh\necho \"$PULUMI_HOME\" > out");
    Run direct =
        Overbridge.run(List.of("bin/pulumi", "env", "run", "e", "deploy")).directory(folder);
    direct
        .environment("PULUMI_HOME", folder + "/home")
        .environment("OVERBRIDGE_CACHE", folder + "/cache");

    assertThat(direct.run().findings())
        .extracting(Finding::rule)
        .containsExactly(RunRules.NOTHING_GUARDED);
    assertThat(lines("out").get(0)).contains("/cache/runs/");
  }

  @Test
  void aScriptsOwnHomeAndCredentialsHold() throws IOException {
    write("bin/pulumi", "#!/bin/sh\necho \"${PULUMI_CREDENTIALS_PATH-unset}\"");

    run("PULUMI_HOME=/own pulumi login > out; PULUMI_CREDENTIALS_PATH=/keys pulumi login >> out")
        .run();

    assertThat(lines("out")).containsExactly("unset", "/keys");
  }

  @Test
  void aVersionManagersShimGivesWayToItsPulumi() throws IOException {
    write("tools/pulumi", "#!/bin/sh\necho real");
    write("bin/asdf", "#!/bin/sh\n[ \"$*\" = 'which pulumi' ] && echo \"${0%/*}/../tools/pulumi\"");
    write("shims/pulumi", "#!/bin/sh\necho shim");

    run("pulumi up > out")
        .environment("PATH", folder + "/shims:" + folder + "/bin:/usr/bin:/bin")
        .run();

    assertThat(lines("out")).containsExactly("real");
  }

  @Test
  void aProjectThatCannotBeReadForItsPluginsDoesNotDeploy() throws IOException {
    write("bin/pulumi", "#!/bin/sh\n[ \"$1\" = up ] && touch ran");
    write("Pulumi.yaml", "name: app\nplugins: [}\n");

    RunResult result = run("pulumi up 2>/dev/null").run();

    assertThat(result.wasStopped()).isTrue();
    assertThat(result.findings().get(0).message()).contains("Pulumi.yaml:2:");
    assertThat(folder.resolve("ran")).doesNotExist();
  }

  @Test
  void anAllowThatCanMatchNoUrnStopsTheCommandFromStarting() {
    assertThatThrownBy(() -> run("touch ran").allow("db").run())
        .hasMessageContaining("Write --allow \"*::db\".");
    assertThat(folder.resolve("ran")).doesNotExist();
  }

  @Test
  void aMissingProgramIsBadInput() {
    assertThatThrownBy(() -> Overbridge.run(List.of("no-such-program")).directory(folder).run())
        .hasMessageContaining("no-such-program is not on the PATH.");
  }
}
