package dev.overbridge.diff;

import static dev.overbridge.diff.Fixtures.lines;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.Diff;
import dev.overbridge.DiffResult;
import dev.overbridge.DiffResult.Bump;
import dev.overbridge.Overbridge;
import dev.overbridge.PlanResult;
import dev.overbridge.Source;
import dev.overbridge.finding.Format;
import dev.overbridge.testing.Acme;
import dev.overbridge.testing.Cli;
import dev.overbridge.testing.RealProviders;
import dev.overbridge.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real releases, and a real repository. */
class DiffReleasesIT {
  private static Diff diff(String before, String after) {
    return Overbridge.diff(Source.of(Shared.schema(before)), Source.of(Shared.schema(after)));
  }

  @Test
  void githubBeganToReplaceThreeSecrets() {
    DiffResult result = diff("releases/github-before-730", "releases/github-after-730").run();
    assertThat(result.bump()).isEqualTo(Bump.MAJOR);
    assertThat(lines(result))
        .hasSize(3)
        .allMatch(
            line ->
                line.matches(
                    "error input-now-replaces .*OrganizationSecret selectedRepositoryIds"));
  }

  @Test
  void postgresqlBeganToReplaceGrantsInAMinorRelease() {
    DiffResult result =
        diff("releases/postgresql-3.7.0", "releases/postgresql-3.8.0")
            .versions("3.7.0", "3.8.0")
            .run();
    assertThat(result.bump()).isEqualTo(Bump.MAJOR);
    assertThat(lines(result))
        .containsExactly(
            "error version-too-small",
            "error input-now-replaces postgresql:index/grant:Grant privileges",
            "warning new-input-replaces postgresql:index/function:Function language",
            "warning new-input-replaces postgresql:index/grant:Grant columns");
  }

  @Test
  void pagerdutyRiskedAPermanentDiffThatAStackConfirms() {
    Diff diff = diff("releases/pagerduty-tf-1.10.0", "releases/pagerduty-tf-1.10.1");
    assertThat(diff.run().bump()).isEqualTo(Bump.MINOR);
    assertThat(lines(diff.run()))
        .containsExactly("warning permanent-diff-risk pagerduty:index/schedule:Schedule teams");
    diff.stack(
        Fixtures.export(
            """
            [{"urn": "urn:pulumi:s::p::pagerduty:index/schedule:Schedule::a",
              "inputs": {"name": "a"}, "outputs": {"name": "a", "teams": ["P1"]}}]"""));
    assertThat(diff.run().bump()).isEqualTo(Bump.MAJOR);
  }

  @Test
  void randomMovedToThePluginFramework() {
    assertThat(lines(diff("releases/random-4.8.2", "releases/random-4.9.0").run()))
        .contains(
            "warning new-input-default random:index/randomPassword:RandomPassword numeric",
            "note replace-unknown random:index/randomPassword:RandomPassword")
        .noneMatch(line -> line.contains("no-longer-replaces"));
  }

  @Test
  void yearsOfGithubReleasesGiveFewPermanentDiffWarnings() {
    List<String> risks =
        lines(diff("releases/github-5.26.0", "providers/github").run()).stream()
            .filter(line -> line.contains("permanent-diff-risk"))
            .toList();
    assertThat(risks).hasSizeGreaterThan(30);
    assertThat(risks).filteredOn(line -> line.startsWith("warning")).hasSizeBetween(1, 5);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "azuread",
        "github",
        "hcloud",
        "kafka",
        "openstack",
        "pagerduty",
        "postgresql",
        "random"
      })
  void itselfIsNoneAndOtherDescriptionsAreAPatch(String name) throws IOException {
    String text = Files.readString(Shared.schema("providers/" + name));
    JsonNode tree = Acme.parse(text);
    DiffResult same = Fixtures.diff(text, tree.toString()).run();
    assertThat(same.bump()).isEqualTo(Bump.NONE);
    assertThat(same.findings()).isEmpty();

    rewriteDescriptions(tree);
    DiffResult described = Fixtures.diff(text, tree.toString()).run();
    assertThat(described.bump()).isEqualTo(Bump.PATCH);
    assertThat(described.findings()).isEmpty();
  }

  private static void rewriteDescriptions(JsonNode node) {
    if (node.path("description").isTextual()) {
      ((ObjectNode) node).put("description", "Rewritten.");
    }
    node.forEach(DiffReleasesIT::rewriteDescriptions);
  }

  @Test
  void aProviderBinaryAgainstItselfIsNone(@TempDir Path folder) throws IOException {
    Source binary = Source.exec(RealProviders.offline("github", folder));
    assertThat(Overbridge.diff(binary, binary).run().bump()).isEqualTo(Bump.NONE);
  }

  @Test
  void aReleaseAgainstTheBinaryThatItBridgesBreaksNothing(@TempDir Path folder) throws IOException {
    DiffResult result =
        Overbridge.diff(
                Source.of(Shared.schema("releases/github-5.26.0")),
                Source.exec(RealProviders.offline("github", folder)))
            .metadata(Source.of(Shared.path("releases/github-5.26.0/bridge-metadata.json")))
            .run();
    assertThat(lines(result)).allMatch(line -> line.startsWith("note"));
  }

  /** What new-output-updates rests on. Both of these outputs are computed. */
  @Test
  void sdkV2UpdatesAStateThatLacksAListButNotOneThatLacksAString(@TempDir Path folder)
      throws IOException {
    Path provider = RealProviders.offline("github", folder);
    assertThat(actionWith("\"headSha\": \"x\"", provider)).isEqualTo("update");
    assertThat(actionWith("\"labels\": []", provider)).isEqualTo("same");
  }

  private static String actionWith(String output, Path provider) {
    String inputs =
        """
        "baseRef": "a", "baseRepository": "r", "headRef": "b", "title": "t",
        "maintainerCanModify": false""";
    String state =
        """
        [{"urn": "urn:pulumi:s::p::github:index/repositoryPullRequest:RepositoryPullRequest::a",
          "custom": true, "id": "o:r:1", "inputs": {%s}, "outputs": {"id": "o:r:1", %s, %s}}]"""
            .formatted(inputs, inputs, output);
    PlanResult plan =
        Overbridge.plan()
            .provider(provider)
            .oldState(Fixtures.export(state))
            .urn("a")
            .newInputs(Source.of("new.json", "{" + inputs + "}"))
            .run();
    return Acme.parse(plan.render(Format.JSON)).get("action").asText();
  }

  @Test
  void aPullRequestNeedsNoFlag(@TempDir Path root) throws Exception {
    String schema = "provider/cmd/pulumi-resource-t/schema.json";
    Path table = root.resolve("provider/overrides.yaml");
    Files.createDirectories(root.resolve(schema).getParent());
    Files.writeString(root.resolve(schema), Fixtures.base());
    Files.writeString(
        table, "version: 1\nresources:\n  t:index:Box: {deleteBeforeReplace: true}\n");
    assertThat(Cli.runIn(root, "apply").status()).isZero();
    git(root, "init");
    git(root, "add", ".");
    git(root, "commit", "-m", "Release");
    Files.writeString(table, "version: 1\nresources:\n  t:index:Box: {forceNew: [zone]}\n");
    assertThat(Cli.runIn(root, "apply").status()).isZero();

    Cli run = Cli.runIn(root, "diff", "git:HEAD:" + schema, schema, "--format", "github");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .contains("::error file=" + schema + ",line=", "input-now-replaces", "delete-first-lost");
  }

  private static void git(Path root, String... arguments) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of("git", "-c", "user.name=Test", "-c", "user.email=test@example.com"));
    command.addAll(List.of(arguments));
    Process git =
        new ProcessBuilder(command).directory(root.toFile()).redirectErrorStream(true).start();
    String output = new String(git.getInputStream().readAllBytes(), UTF_8);
    assertThat(git.waitFor()).as(output).isZero();
  }
}
