package dev.overbridge.adopt;

import static dev.overbridge.testing.DemoRepository.GO_FILE;
import static dev.overbridge.testing.DemoRepository.SCHEMA;
import static dev.overbridge.testing.DemoRepository.TABLE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.testing.Cli;
import dev.overbridge.testing.DemoRepository;
import dev.overbridge.testing.Docs;
import dev.overbridge.testing.RealProviders;
import dev.overbridge.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.yaml.snakeyaml.Yaml;

/** Runs the steps of action.yml as a runner does, on a shallow clone of a scratch repository. */
class ActionIT {
  private static final Path PROJECT = Path.of("").toAbsolutePath();
  private static final ObjectMapper JSON = new ObjectMapper();

  /** The provider is not at the repository's root, where paths would be right by accident. */
  private static final String FOLDER = "my provider";

  private record Job(int status, String log, String summary, String outputs) {}

  @TempDir Path scratch;
  private DemoRepository repo;
  private Shell origin;

  @BeforeEach
  void adoptOnMain() throws Exception {
    repo = DemoRepository.copyTo(scratch.resolve("origin").resolve(FOLDER));
    repo.write(TABLE, Files.readString(Path.of("overrides/demo.yaml")));
    assertThat(repo.run("init").status()).isZero();
    origin = Shells.in(scratch.resolve("origin"));
    origin.ok(
        """
        git init -q -b main && git commit -q --allow-empty -m empty && git tag empty
        git add -A && git commit -qm adopted && git checkout -qb change
        """);
  }

  /** JUnit warns of a link that leaves its folder. */
  @AfterEach
  void unlinkTheLauncher() throws IOException {
    Files.deleteIfExists(scratch.resolve("overbridge-bin/overbridge"));
  }

  @Test
  void passesAChangeOfWording() throws Exception {
    repo.replace(SCHEMA, "A provider whose cloud", "One provider whose cloud");

    Job job = run(Map.of("base", origin.ok("git rev-parse main").strip()));

    assertThat(job.status()).as(job.log()).isZero();
    assertThat(job.log()).doesNotContain("::error");
    assertThat(job.summary()).containsSubsequence("is up to date", "Audited", "patch");
    assertThat(job.outputs()).isEqualTo("bump=patch\n");
  }

  @Test
  void anOldRiskDoesNotFailAPullRequest() throws Exception {
    repo.write(TABLE, "version: 1\n");
    repo.run("apply");
    origin.ok("git commit -qam 'no rows' && git branch -f main");
    assertThat(repo.run("audit", "--fail-on", "warning").status()).isEqualTo(1);

    Job job = run(Map.of("base", "main", "fail-on", "warning"));

    assertThat(job.status()).as(job.log()).isZero();
    assertThat(job.summary()).contains("that the base has too");
  }

  @Test
  void runsEveryCheckThoughEachFails() throws Exception {
    repo.replace(TABLE, "identity: [repository, username]", "readBack: false");
    repo.replace(SCHEMA, "\"timeZone\"", "\"zone\"");

    Job job = run(Map.of("base", "main"));

    assertThat(job.status()).isEqualTo(1);
    assertThat(job.log())
        .contains("::error file=" + FOLDER + "/" + GO_FILE + ",title=out-of-date::")
        .containsPattern("::error file=" + FOLDER + "/" + SCHEMA + ",line=.*title=silent-loss::")
        .containsPattern("::error file=" + FOLDER + "/" + SCHEMA + ",line=.*Schedule");
    assertThat(job.summary()).containsSubsequence("out-of-date", "silent-loss", "Schedule");
    assertThat(job.outputs()).isEqualTo("bump=major\n");
  }

  @Test
  void annotatesAStaleRowAndGoesOn() throws Exception {
    repo.replace(TABLE, "demo_webhook:", "demo_hook:");

    Job job = run(Map.of("base", "main"));

    assertThat(job.status()).isEqualTo(2);
    assertThat(job.log()).contains("::error file=" + FOLDER + "/" + TABLE + ",line=");
    assertThat(job.summary()).containsSubsequence("Overbridge apply", "hook", "Overbridge audit");
  }

  @Test
  void diffCanReportWithoutFailing() throws Exception {
    repo.replace(SCHEMA, "\"timeZone\"", "\"zone\"");

    Job job = run(Map.of("base", "main", "checks", "diff", "diff-fail-on", "never"));

    assertThat(job.status()).as(job.log()).isZero();
    assertThat(job.outputs()).isEqualTo("bump=major\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "base      | ''                        | 0 | this is no pull request",
        "base      | empty                     | 0 | the base has no",
        "base      | no-such-branch            | 2 | is not a branch",
        "base      | --help                    | 2 | is not a branch",
        "base      | $(touch ran)              | 2 | The base $(touch ran) is not",
        "checks    | lint                      | 2 | but not lint",
        "fail-on   | errors                    | 2 | but not errors",
        "directory | nowhere                   | 2 | There is no folder nowhere",
        "directory | .                         | 2 | must hold one provider/cmd"
      })
  void saysWhyItDidNotCompare(String input, String value, int status, String message)
      throws Exception {
    Job job =
        run(input.equals("checks") ? Map.of(input, value) : Map.of("checks", "diff", input, value));

    assertThat(job.status()).as(job.log()).isEqualTo(status);
    assertThat(job.log()).contains(message);
    assertThat(job.summary()).contains(message);
    assertThat(job.outputs()).isEmpty();
  }

  @Test
  void anInputIsNeverPrintedAsACommand() throws Exception {
    Job job = run(Map.of("checks", "diff", "base", "a##[error]b"));

    assertThat(job.status()).isEqualTo(2);
    assertThat(job.log()).contains("The base a## [error]b is not").doesNotContain("##[");
  }

  @Test
  void withNoChecksItOnlyInstalls() throws Exception {
    Job job = run(Map.of("checks", "none"));

    assertThat(job.status()).isZero();
    assertThat(job.summary()).isEmpty();
    assertThat(Path.of(Files.readString(scratch.resolve("path")).strip(), "overbridge"))
        .isExecutable();
  }

  @Test
  void isCleanUnderActionlint() throws Exception {
    JsonNode action = action();
    // actionlint reads an action's inputs but not its steps, so those go in as a workflow's.
    ObjectNode workflow = JSON.createObjectNode();
    ObjectNode inputs = workflow.putObject("on").putObject("workflow_call").putObject("inputs");
    action
        .get("inputs")
        .fieldNames()
        .forEachRemaining(n -> inputs.putObject(n).put("type", "string"));
    ObjectNode job = workflow.putObject("jobs").putObject("steps").put("runs-on", "ubuntu-latest");
    job.set("steps", action.at("/runs/steps"));
    job.putObject("outputs")
        .setAll(
            Map.of(
                "bump",
                action.at("/outputs/bump/value"),
                "summary",
                action.at("/outputs/summary/value")));
    job.putObject("env").set("BASE", action.at("/inputs/base/default"));

    DemoRepository root = new DemoRepository(scratch.resolve("origin"));
    root.write(".github/workflows/steps.yml", workflow.toPrettyString());
    root.write("action.yml", Files.readString(Path.of("action.yml")));
    root.write(".github/workflows/example.yml", Workflow.using("./"));
    root.write(".github/workflows/pinned.yml", Workflow.using(new ReleasePin("acme/it").action()));
    root.write(
        ".github/workflows/stack.yml",
        Docs.blocks("docs/stacks.md", "yaml").get(1).replaceAll("OWNER/REPO@\\S+", "./"));
    root.write(".github/workflows/unpinned.yml", Workflow.UNPINNED);
    Shell linters = Shells.in(root.root(), RealProviders.tools().resolve("actionlint/bin"));

    linters.ok("actionlint");
    linters.ok("shellcheck \"$PROJECT\"/action/{install,check}");
    root.replace(".github/workflows/example.yml", "fail-on:", "fail-at:");
    assertThat(linters.run("actionlint").out()).contains("\"fail-at\" is not defined");
  }

  private Job run(Map<String, String> given) throws Exception {
    origin.ok("git add -A && git commit -q --allow-empty -m change");
    origin.ok("git clone -q --depth 1 --no-tags \"file://$PWD\" ../workspace");
    Path summary = Files.createFile(scratch.resolve("summary"));
    Path outputs = Files.createFile(scratch.resolve("outputs"));
    Path path = Files.createFile(scratch.resolve("path"));
    Path workspace = scratch.resolve("workspace");
    StringBuilder log = new StringBuilder();
    int status = 0;
    for (JsonNode step : action().at("/runs/steps")) {
      Path[] added = Files.readAllLines(path).stream().map(Path::of).toArray(Path[]::new);
      Shell shell =
          Shells.in(workspace, added)
              .env("GITHUB_ACTION_PATH", PROJECT)
              .env("GITHUB_STEP_SUMMARY", summary)
              .env("GITHUB_OUTPUT", outputs)
              .env("GITHUB_PATH", path)
              .env("RUNNER_TEMP", scratch);
      for (Map.Entry<String, JsonNode> variable : step.path("env").properties()) {
        String input = variable.getValue().asText().replaceAll("\\$\\{\\{ inputs.(.*) }}", "$1");
        shell.env(variable.getKey(), given.getOrDefault(input, defaultOf(input)));
      }
      assertThat(step.get("run").asText()).as("inputs go through env").doesNotContain("${{");
      Cli ran = shell.run(step.get("run").asText());
      log.append(ran.out()).append(ran.err());
      status = ran.status();
      if (status != 0) {
        break;
      }
    }
    assertThat(Shells.in(workspace).ok("git status --porcelain"))
        .as("files that the action changed")
        .isEmpty();
    return new Job(status, log.toString(), Files.readString(summary), Files.readString(outputs));
  }

  private static String defaultOf(String input) throws IOException {
    String value = action().get("inputs").get(input).get("default").asText();
    return input.equals("directory") ? FOLDER : value.startsWith("${{") ? "" : value;
  }

  private static JsonNode action() throws IOException {
    return JSON.valueToTree(new Yaml().load(Files.readString(Path.of("action.yml"))));
  }
}
