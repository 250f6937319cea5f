package dev.overbridge.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.testing.Cli;
import dev.overbridge.testing.OfflinePulumi;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code overbridge plan} beside Pulumi.yaml, under the real engine. */
class StackPlanIT {
  private static final String VALUE = "hunter2-value";
  private static final String TOKEN =
      "token: {type: demo:Secret, properties: {secretName: KEY, plaintextValue: {fn::secret: "
          + VALUE
          + "}}}";
  private static final String REPOSITORY =
      "code: {type: demo:Repository, properties: {name: shop}}";

  @TempDir Path folder;
  private OfflinePulumi pulumi;

  @BeforeEach
  void install() throws IOException {
    pulumi = new OfflinePulumi(folder);
    program(TOKEN, REPOSITORY);
    expect(
        0,
        "mkdir -p home/plugins/resource-demo-v1.0.0; ln -s \"$PLUGIN\" home/plugins/resource-demo-v1.0.0");
  }

  @Test
  void passesWhatTheGuardSavesAndFailsWhatRunStops() throws IOException {
    expect(0, "pulumi stack init dev; pulumi up --yes --skip-preview; pulumi stack init other");
    Files.writeString(
        folder.resolve("overrides.yaml"), "resources:\n  demo_repository: {holdsData: true}\n");
    program(TOKEN.replace("token:", "renamed:"));

    Cli stopped = expect(1, "overbridge plan --summary summary.md -- --stack dev --show-secrets");

    assertThat(stopped.out())
        .containsSubsequence(
            "error: ",
            "code",
            "[destroys-data]",
            "note: ",
            "[rename-same-object]",
            "An alias is better",
            "deploy with: overbridge run")
        .doesNotContain("--schema", VALUE);
    assertThat(stopped.err()).contains("Previewing the stack").doesNotContain(VALUE);
    assertThat(folder.resolve("summary.md"))
        .content()
        .contains("destroys-data")
        .doesNotContain(VALUE);
    expect(0, "cd home; overbridge plan --allow '*::code' -- --cwd .. -sdev");
    expect(1, "overbridge run -- pulumi up --yes --skip-preview --stack dev");
    assertThat(folder.resolve("cloud/secret/KEY.json")).content().contains(VALUE);
  }

  @Test
  void aTargetDoesNotHideTheResourceThatStays() throws IOException {
    program(
        TOKEN,
        TOKEN
            .replace("token:", "twin:")
            .replaceFirst("}$", ", options: {dependsOn: ['\\${token}']}}"));
    expect(0, "pulumi stack init dev; pulumi up --yes --skip-preview");
    program(TOKEN);

    assertThat(expect(0, "overbridge plan -- --target '**::twin'").out())
        .contains("note: ", "[deletes-live-object]", "The guard will skip the delete");
  }

  @Test
  void saysWhyItCannotPlan() throws IOException {
    assertThat(expect(2, "overbridge plan").err()).contains("no stack selected", "-- --stack NAME");
    assertThat(expect(2, "overbridge plan --summary comment.md -- --stack nowhere").err())
        .contains("no stack named 'nowhere'");
    assertThat(folder.resolve("comment.md"))
        .content()
        .contains("could not be made")
        .doesNotContain("nowhere");
    assertThat(expect(2, "PATH=/nowhere overbridge plan").err())
        .contains("pulumi is not on the PATH");
    assertThat(expect(2, "pulumi stack init dev; overbridge plan -- --frobnicate").err())
        .contains("unknown flag: --frobnicate");

    program(TOKEN.replace("secretName", "secretNom"));
    assertThat(expect(1, "overbridge plan").out())
        .contains("[preview-failed]")
        .doesNotContain(VALUE);
  }

  @Test
  void theActionAnnotatesAndSummarisesOnePreview() throws IOException {
    expect(0, "pulumi stack init dev; pulumi up --yes --skip-preview; pulumi stack unselect");
    program(TOKEN);
    String action =
        """
        git init -q; mkdir -p app; mv Pulumi.*yaml app 2>/dev/null || true; export -f overbridge
        export GITHUB_STEP_SUMMARY=$PWD/summary GITHUB_OUTPUT=$PWD/outputs RUNNER_TEMP=$PWD
        export INPUT_CHECKS=plan INPUT_DIRECTORY=app INPUT_STACK=dev INPUT_FAIL_ON=error INPUT_DIFF_FAIL_ON=error
        INPUT_PULUMI_FLAGS=$'--parallel\\n2' INPUT_ALLOW=%s bash '%s'""";
    Path check = Path.of("action/check").toAbsolutePath();

    assertThat(expect(1, action.formatted("", check)).out())
        .containsOnlyOnce("::error ")
        .contains("destroys-data");
    String report = Files.readString(folder.resolve("outputs")).strip().replace("summary=", "");
    assertThat(Path.of(report))
        .hasSameTextualContentAs(folder.resolve("summary"))
        .content()
        .contains("### Overbridge plan", "destroys-data");
    expect(0, action.formatted("$'*::other\\n*::code\\n'", check));
  }

  private void program(String... resources) throws IOException {
    Files.writeString(
        folder.resolve("Pulumi.yaml"),
        "name: app\nruntime: yaml\nresources:\n  " + String.join("\n  ", resources) + "\n");
  }

  private Cli expect(int status, String script) {
    Cli run = pulumi.run(script);
    assertThat(run.status()).as("%s", run).isEqualTo(status);
    return run;
  }
}
