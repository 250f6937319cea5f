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
  private static final String ROTATE = "sed -i s/first/second/ Pulumi.yaml\n";

  @TempDir Path folder;
  private OfflinePulumi pulumi;
  private Path secret;

  @BeforeEach
  void deploy() throws IOException {
    pulumi = new OfflinePulumi(folder);
    secret = folder.resolve("cloud/secret/KEY.json");
    Files.writeString(folder.resolve("Pulumi.yaml"), Docs.blocks(PAGE, "yaml").get(0));
    succeed(
        """
        mkdir -p home/plugins/resource-demo-v1.0.0
        ln -s "$PLUGIN" home/plugins/resource-demo-v1.0.0
        pulumi stack init dev
        pulumi up --yes --skip-preview
        """);
  }

  @Test
  void theWalkThroughSavesTheSecretAndFindsTheRisk() throws IOException {
    List<String> steps = Docs.blocks(PAGE, "sh");

    // The gate passes the change only for someone who deploys with run.
    assertThat(succeed(ROTATE + steps.get(0))).contains("The guard will skip the delete");
    Cli unguarded = pulumi.run("pulumi preview --json --show-sames | overbridge plan --preview -");
    succeed(steps.get(1));

    assertThat(unguarded.status()).as("%s", unguarded).isEqualTo(1);
    assertThat(secret).content().contains("second");
    assertThat(succeed(steps.get(2))).contains("Secret::token");
    succeed(steps.get(3));
    String table = Files.readString(folder.resolve("overrides.yaml"));
    assertThat(table).contains("identity: [secretName]");
    assertThat(succeed(steps.get(3))).contains("There is no row to add");
    assertThat(folder.resolve("overrides.yaml")).hasContent(table);
  }

  @Test
  void theReadmeShowsWhatReallyHappens() throws IOException {
    List<String> sessions = Docs.blocks("README.md", "console");

    replay(ROTATE, sessions.get(1));
    assertThat(secret).content().contains("second");
    replay("sed -i s/second/third/ Pulumi.yaml\n", sessions.get(0));
    assertThat(secret).doesNotExist();
    Files.writeString(folder.resolve("overrides.yaml"), Docs.blocks("README.md", "yaml").get(0));
    succeed("overbridge run -- pulumi preview");
  }

  private void replay(String edit, String session) {
    List<String> lines = withoutTimes(session).lines().toList();
    String output = succeed(edit + lines.get(0).substring(2) + " --yes --skip-preview");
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
