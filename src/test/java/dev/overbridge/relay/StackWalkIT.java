package dev.overbridge.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.testing.Cli;
import dev.overbridge.testing.Docs;
import dev.overbridge.testing.OfflinePulumi;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows the README and docs/stacks.md under the real engine. */
class StackWalkIT {
  private static final String PAGE = "docs/stacks.md";
  private static final String PASSPHRASE = "export PULUMI_CONFIG_PASSPHRASE=example\n";

  @TempDir Path folder;
  private OfflinePulumi pulumi;

  @BeforeEach
  void saveTheProgram() throws IOException {
    pulumi = new OfflinePulumi(folder).withLocalProvider();
    Files.writeString(folder.resolve("Pulumi.yaml"), Docs.blocks(PAGE, "yaml").get(0));
  }

  @Test
  void theGuideKeepsTheFile() throws IOException {
    assertThat(folder.resolve("Pulumi.yaml"))
        .hasSameTextualContentAs(Path.of("examples/local-file/Pulumi.yaml"));

    String output = succeed(String.join("", Docs.blocks(PAGE, "sh")));

    assertThat(output).contains("The guard will skip the delete", "[silent-loss]");
    assertThat(folder.resolve("overrides.yaml")).content().contains("identity: [filename]");
    assertThat(folder.resolve("note.txt")).hasContent("second");
  }

  @Test
  void theReadmeShowsWhatHappensAndTheGuideBringsALostFileBack() throws IOException {
    List<String> sessions = Docs.blocks("README.md", "console");

    replay(Docs.blocks(PAGE, "sh").get(0), sessions.get(1));
    assertThat(folder.resolve("note.txt")).hasContent("second");
    replay("pulumi config set text third\n", sessions.get(0));
    assertThat(folder.resolve("note.txt")).doesNotExist();
    succeed(PASSPHRASE + "pulumi refresh --yes && overbridge run -- pulumi up --yes");
    assertThat(folder.resolve("note.txt")).hasContent("third");
  }

  @Test
  void aProviderWithNoBuiltInTableGetsItsRows() throws IOException {
    Files.writeString(
        folder.resolve("Pulumi.yaml"),
        """
        name: app
        runtime: yaml
        resources:
          token: {type: demo:Secret, properties: {secretName: KEY, plaintextValue: first}}
        """);
    succeed(
        """
        mkdir -p home/plugins/resource-demo-v1.0.0
        ln -s "$PLUGIN" home/plugins/resource-demo-v1.0.0
        pulumi stack init dev
        pulumi up --yes --skip-preview
        sed -i s/first/second/ Pulumi.yaml
        """);
    String audit = Docs.blocks(PAGE, "sh").get(3);

    // The change passes only for someone who deploys with run.
    assertThat(succeed("overbridge plan")).contains("The guard will skip the delete");
    Cli unguarded = pulumi.run("pulumi preview --json --show-sames | overbridge plan --preview -");
    assertThat(unguarded.status()).as("%s", unguarded).isEqualTo(1);

    assertThat(succeed(audit)).contains("Secret::token");
    String table = Files.readString(folder.resolve("overrides.yaml"));
    assertThat(table).contains("identity: [secretName]");
    assertThat(succeed(audit)).contains("There is no row to add");
    assertThat(folder.resolve("overrides.yaml")).hasContent(table);
  }

  private void replay(String edit, String session) {
    List<String> lines = withoutTimes(session).lines().toList();
    String output =
        succeed(PASSPHRASE + edit + lines.get(0).substring(2) + " --yes --skip-preview");
    assertThat(withoutTimes(output)).contains(lines.subList(1, lines.size()));
  }

  private static String withoutTimes(String text) {
    return text.replaceAll("\\([\\d.]+s\\)", "");
  }

  private String succeed(String script) {
    Cli run = pulumi.run(script);
    assertThat(run.status()).as("%s", run).isZero();
    return run.out();
  }
}
