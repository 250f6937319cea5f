package dev.overbridge.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.testing.Cli;
import dev.overbridge.testing.Docs;
import dev.overbridge.testing.OfflinePulumi;
import dev.overbridge.testing.RealProviders;
import dev.overbridge.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What mvn package gives, and a fresh clone, each used from somewhere else. */
class InstallIT {
  private static final String APPLY =
      "apply --schema 'é x/demo.schema.json' --table 'é x/demo.yaml' --out - ";

  @TempDir Path folder;
  private Shell shell;
  private String patched;

  @BeforeEach
  void copyTheDemo() {
    shell = new Shell(folder).env("OVERBRIDGE_CACHE", folder.resolve("cache")).env("LC_ALL", "C");
    shell.ok("mkdir 'é x'; cp \"$PROJECT\"/{schemas/demo.schema.json,overrides/demo.yaml} 'é x'");
    patched =
        Cli.run(
                "apply",
                "--schema=schemas/demo.schema.json",
                "--table=overrides/demo.yaml",
                "--out=-")
            .out();
    assertThat(patched).contains("\"overbridge\"");
  }

  private void unpack(String archive) {
    shell.ok(
        """
        mkdir 'my tools'
        tar -xzf "$PROJECT"/target/overbridge-*-%s.tar.gz -C 'my tools' --strip-components=1
        ln -s 'my tools/bin/overbridge' first && mkdir bin && ln -s ../first bin/overbridge
        """
            .formatted(archive));
  }

  /** File modes do not bind root, so this mounts the folder read-only. */
  private static String readOnly(String folder, String command) {
    return "unshare -rm bash -ec \"mount --bind -o ro '%s' '%1$s'; %s\"".formatted(folder, command);
  }

  private static Path jdk(int version) {
    Path home = RealProviders.tools().resolve("jdk-" + version);
    assertThat(home.resolve("bin/java")).as("run .ci/install-jdks").isExecutable();
    return home;
  }

  @ParameterizedTest
  @ValueSource(ints = {17, 25})
  void theArchiveRunsReadOnlyThroughLinks(int version) throws IOException {
    unpack("bin");
    shell.env("OVERBRIDGE_JAVA", jdk(version));

    assertThat(shell.ok(readOnly("my tools", "bin/overbridge " + APPLY))).isEqualTo(patched);
    assertThat(shell.ok("OVERBRIDGE_OPTS=-Xshare:on bin/overbridge " + APPLY)).isEqualTo(patched);
    assertThat(shell.ok("find cache -name '" + version + "*.jsa' -size +1M")).hasLineCount(1);
    Cli probe = shell.run("bin/overbridge probe " + RealProviders.offline("random", folder));
    assertThat(probe.out()).contains("random_pet");
    assertThat(probe.err()).isEmpty();
  }

  @Test
  void theStandaloneArchiveNeedsNoJava() throws IOException {
    unpack("standalone");
    shell.env("OVERBRIDGE_OPTS", "-XshowSettings:properties");

    Cli run = shell.run("bin/overbridge " + APPLY);

    assertThat(run.out()).isEqualTo(patched);
    assertThat(run.err()).containsPattern("java.home = .*/my tools/runtime");
    assertThat(shell.ok("bin/overbridge probe " + RealProviders.offline("random", folder)))
        .contains("random_pet");
  }

  @Test
  void theInstallPageWorksInAnEmptyHome() throws IOException {
    List<String> ways = Docs.blocks("docs/install.md", "sh");
    String version = shell.ok("java -jar \"$PROJECT\"/target/overbridge.jar --version");
    Path home = Files.createDirectory(folder.resolve("user"));
    shell.env("HOME", home).env("PATH", home.resolve(".local/bin") + ":" + System.getenv("PATH"));

    assertThat(ways).hasSize(2);
    assertThat(shell.ok("cd \"$PROJECT\"\n" + ways.get(0))).isEqualTo(version);
    shell.ok(
        """
        rm -r user/.local
        built=$(cd "$PROJECT"/target && echo *-standalone.tar.gz)
        cp "$PROJECT/target/$built" "${built/standalone/linux-x64}"
        sha256sum ./*.tar.gz >SHA256SUMS
        """);
    assertThat(shell.ok("set +u\n" + ways.get(1))).endsWith("OK\n" + version);
    assertTheExampleRuns("user/.local/share/overbridge-*");
  }

  private void assertTheExampleRuns(String root) {
    Cli run =
        new OfflinePulumi(folder)
            .withLocalProvider()
            .run("OVERBRIDGE_CACHE=$PWD/cache " + root + "/examples/local-file/try");

    assertThat(run.status()).as("%s", run).isZero();
    assertThat(run.out().lines().filter(line -> line.startsWith(">>> ")))
        .containsExactly(
            ">>> At first, note.txt says \"first\".",
            ">>> After an edit under overbridge run, note.txt says \"second\".",
            ">>> After an edit with plain Pulumi, note.txt is gone.");
  }

  @Test
  void javaElevenFirstIsPassedOver() {
    unpack("bin");
    shell
        .env("JAVA_HOME", jdk(11))
        .env("PATH", jdk(11).resolve("bin") + ":" + System.getenv("PATH"));

    assertThat(shell.run("java -version").err()).contains("version \"11");
    assertThat(shell.ok("bin/overbridge " + APPLY)).isEqualTo(patched);
    Cli chosen = shell.run("OVERBRIDGE_JAVA=$JAVA_HOME bin/overbridge --version");
    assertThat(chosen.status()).isEqualTo(2);
    assertThat(chosen.err()).contains("not Java 17 or later");
  }

  @Test
  void aDamagedClassArchiveIsMadeAgain() {
    unpack("bin");
    shell.ok(
        """
        bin/overbridge --version
        archive=$(find cache -name '*.jsa') && touch -r "$archive" time && chmod u+w "$archive"
        dd if=/dev/zero of="$archive" bs=1048576 seek=1 count=10 conv=notrunc
        touch -r time "$archive"
        """);

    assertThat(shell.ok("OVERBRIDGE_OPTS=-Xshare:on bin/overbridge " + APPLY)).isEqualTo(patched);
  }

  @Test
  void runsWithNowhereToCache() {
    unpack("bin");
    assertThat(shell.ok("OVERBRIDGE_CACHE=/dev/null/x bin/overbridge " + APPLY)).isEqualTo(patched);
  }

  @Test
  void theJarRunsAlone() {
    assertThat(shell.ok("LC_ALL=C.UTF-8 java -jar \"$PROJECT\"/target/overbridge.jar " + APPLY))
        .isEqualTo(patched);
  }

  @Test
  void completionOffersCommandsAndFlags() {
    unpack("bin");
    String complete =
        """
        set +eu
        . 'my tools/completion/overbridge.bash'
        COMP_WORDS=(overbridge %s) COMP_LINE='overbridge %1$s' COMP_CWORD=%d
        _complete_overbridge
        echo "${COMPREPLY[@]}"
        """;
    assertThat(shell.ok(complete.formatted("au", 1))).isEqualTo("audit\n");
    assertThat(shell.ok(complete.formatted("apply --mar", 2))).isEqualTo("--marks-only\n");
  }

  @Test
  void aCloneBuildsItselfOnceAndAgainWhenStale() throws IOException {
    shell.ok("git clone -q \"file://$PROJECT\" clone && ln -s clone/overbridge link");

    Cli readOnly = shell.env("OVERBRIDGE_JAVA", jdk(25)).run(readOnly("clone", "./link " + APPLY));
    assertThat(readOnly.out()).as(readOnly.err()).isEqualTo(patched);
    assertThat(folder.resolve("clone/target")).doesNotExist();

    String readme = Docs.blocks("README.md", "sh").get(0).lines().findFirst().orElseThrow();
    Cli two =
        shell
            .env("OVERBRIDGE_JAVA", jdk(17))
            .run("./link --version & (cd clone && " + readme + "\n); wait $!");
    assertThat(two.status()).as(two.err()).isZero();
    assertThat(two.err()).containsOnlyOnce("building");
    assertThat(Files.readString(folder.resolve("clone/target/demo.schema.json")))
        .isEqualTo(patched);
    assertThat(shell.run("./link --version").err()).isEmpty();
    assertTheExampleRuns("clone");
    assertThat(shell.run("touch clone/pom.xml; ./link --version").err()).contains("building");
  }
}
