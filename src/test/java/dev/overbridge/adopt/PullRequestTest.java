package dev.overbridge.adopt;

import static dev.overbridge.testing.DemoRepository.MAIN;
import static dev.overbridge.testing.DemoRepository.SCHEMA;
import static dev.overbridge.testing.DemoRepository.TABLE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.testing.Acme;
import dev.overbridge.testing.Cli;
import dev.overbridge.testing.DemoRepository;
import dev.overbridge.testing.MadeUpSchema;
import dev.overbridge.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The three checks of a provider's workflow, on one pull request after another. */
class PullRequestTest {
  private static final String BASE = "git:HEAD:" + SCHEMA;
  private static final String OVERRIDES = "provider/overrides.go";
  private static final String PROBED = "provider/probed.json";
  private static final String MACHINE = "demo:index/machine:Machine";
  private static final String TWO_DELETE_FIRST =
      """
      package provider

      var resources = tfbridge.ProviderInfo{Resources: map[string]*tfbridge.ResourceInfo{
        "demo_collaborator": {DeleteBeforeReplace: true},
        "demo_zone": {DeleteBeforeReplace: true},
      }}
      """;

  private DemoRepository repo;
  private Shell shell;

  @BeforeEach
  void beforeAdoption(@TempDir Path folder) throws IOException {
    repo = DemoRepository.copyTo(folder);
    repo.write(OVERRIDES, TWO_DELETE_FIRST);
    shell = Shells.in(folder);
    shell.ok("git init -q");
    merge();
  }

  private void merge() {
    shell.ok("git add -A && git commit -q --allow-empty -m merged");
  }

  private void adopt() {
    assertThat(repo.run("init").status()).isZero();
    merge();
  }

  private void apply() {
    assertThat(repo.run("apply").status()).isZero();
  }

  /** Returns "rule resource" for each finding that fails the job. */
  private List<String> failures() {
    List<String> failures = new ArrayList<>(findings("error|warning", "apply", "--check"));
    failures.addAll(findings("error|warning", "audit", "--base", BASE));
    failures.addAll(findings("error", "diff", BASE, SCHEMA));
    return failures;
  }

  private List<String> findings(String levels, String... command) {
    Cli run = repo.run(Stream.concat(Stream.of(command), Stream.of("--format=json")).toArray());
    assertThat(run.status()).as(run.out() + run.err()).isNotEqualTo(2);
    List<String> found = new ArrayList<>();
    for (JsonNode finding : run.json().get("findings")) {
      if (finding.get("level").asText().matches(levels)) {
        found.add(
            (finding.get("rule").asText()
                    + " "
                    + finding.path("resource").asText("").replaceAll(".*:", ""))
                .strip());
      }
    }
    return found;
  }

  private void editResources(Consumer<ObjectNode> edit) throws IOException {
    JsonNode schema = Acme.parse(repo.read(SCHEMA));
    edit.accept(schema.withObjectProperty("resources"));
    repo.write(SCHEMA, schema.toPrettyString());
  }

  private void markAsReplacing(String token, String input) throws IOException {
    editResources(
        all ->
            all.withObjectProperty(token)
                .withObjectProperty("inputProperties")
                .withObjectProperty(input)
                .put("willReplaceOnChanges", true));
  }

  /** The gateway and the token are on the Plugin Framework. The bucket's mark is false. */
  private void probe(String gatewayRegion) throws IOException {
    repo.write(
        PROBED,
        """
        {"resources": {
          "demo_gateway": {"gateway_name": "replace", "description": "update", "region": "%s"},
          "demo_edge_zone": {"zone_name": "replace", "domain": "replace"},
          "demo_bucket": {"bucket_name": "update"},
          "demo_webhook": {"url": "replace", "repository": "update"}}}
        """
            .formatted(gatewayRegion));
    apply();
  }

  @Test
  void adoptionPassesThoughTheProviderHasRisks() {
    assertThat(repo.run("init").out()).contains("Run overbridge probe");

    assertThat(findings("error|warning", "audit")).isNotEmpty();
    assertThat(failures()).isEmpty();
    assertThat(findings(".*", "audit", "--base", BASE)).containsExactly("replacement-unknown");
    assertThat(findings(".*", "diff", BASE, SCHEMA)).isEmpty();
  }

  @Test
  void soDoesAdoptionWithAFirstProbe() throws IOException {
    repo.run("init");
    probe("replace");

    assertThat(findings("warning", "audit"))
        .contains("false-replace-mark Bucket", "duplicate-create EdgeZone");
    assertThat(failures()).isEmpty();
    assertThat(repo.run("audit", "--base", BASE).out()).contains("The base was not probed");
  }

  @Test
  void aFirstProbeDoesNotHideANewMark() throws IOException {
    adopt();
    markAsReplacing("demo:index/user:User", "fullName");
    repo.write(
        PROBED,
        "{\"resources\": {\"demo_user\": {\"login\": \"replace\", \"full_name\": \"replace\"}}}");
    apply();

    assertThat(failures()).containsExactly("duplicate-create User", "input-now-replaces User");
  }

  @Test
  void anOldRiskWithANewCauseFails() throws IOException {
    adopt();
    assertThat(findings("warning", "audit")).contains("duplicate-create Machine");
    markAsReplacing(MACHINE, "description");

    assertThat(failures())
        .containsExactly("duplicate-create Machine", "input-now-replaces Machine");
  }

  @Test
  void aNewResourceAtRiskFailsAndAloneIsSuggested() throws IOException {
    adopt();
    editResources(all -> all.set("demo:big/machine:Machine", all.get(MACHINE)));

    assertThat(failures()).containsExactly("duplicate-create Machine");
    assertThat(repo.run("audit", "--base", BASE, "--suggest").out())
        .contains("demo:big/machine")
        .doesNotContain("demo:index/");
  }

  @Test
  void aRenamedResourceKeepsItsOldRisk() throws IOException {
    adopt();
    editResources(
        all -> {
          ObjectNode machine = (ObjectNode) all.remove(MACHINE);
          machine.putArray("aliases").addObject().put("type", MACHINE);
          all.set("demo:big/machine:Machine", machine);
        });

    assertThat(findings("error|warning", "audit", "--base", BASE)).isEmpty();
  }

  @Test
  void aFrameworkInputThatBeginsToReplaceFails() throws IOException {
    adopt();
    probe("update");
    merge();
    repo.write("old.json", repo.read(SCHEMA));
    probe("replace");

    assertThat(failures()).contains("input-now-replaces Gateway");
    assertThat(findings("error", "diff", "old.json", SCHEMA))
        .containsExactly("input-now-replaces Gateway");
  }

  @Test
  void theBasesOwnProbeCountsWhereItLeftNoRecord() throws IOException {
    adopt();
    String probe =
        "{\"resources\": {\"demo_user\": {\"login\": \"replace\", \"email\": \"%s\", \"full_name\": \"update\"}}}";
    repo.write(PROBED, probe.formatted("update"));
    apply();
    assertThat(repo.read(SCHEMA)).doesNotContain("\"probed\"");
    merge();
    repo.write(PROBED, probe.formatted("replace"));
    apply();

    assertThat(failures()).containsExactly("input-now-replaces User");
  }

  @Test
  void takingAnOverrideOutOfTheGoCodeFails() throws IOException {
    adopt();
    repo.write(OVERRIDES, "package provider\n");

    assertThat(failures())
        .containsExactly(
            "duplicate-create Zone", "delete-first-lost Collaborator", "delete-first-lost Zone");
  }

  @Test
  void anOverrideThatComesIntoTheGoCodeIsReported() throws IOException {
    adopt();
    repo.replace(
        OVERRIDES,
        "\"demo_zone\":",
        "\"demo_bucket\": {DeleteBeforeReplace: true},\n\"demo_zone\":");

    assertThat(findings("warning", "diff", BASE, SCHEMA))
        .containsExactly("delete-first-added Bucket");
  }

  @Test
  void anOverrideThatMovesToTheTableIsNotSaidToBeNew() throws IOException {
    adopt();
    repo.replace(OVERRIDES, "\"demo_zone\": {DeleteBeforeReplace: true},", "");
    repo.append(TABLE, "  demo_zone: {deleteBeforeReplace: true}\n");
    apply();

    assertThat(failures()).isEmpty();
    assertThat(repo.run("diff", BASE, SCHEMA).out()).contains("that the Go override did not order");
  }

  @Test
  void takingTheGuardOutFails() throws IOException {
    String unguarded = repo.read(MAIN);
    adopt();
    repo.write(MAIN, unguarded);

    assertThat(failures()).contains("go-file-unused", "silent-loss Secret");
  }

  @Test
  void aBaseThatIsAFileGoesByTodaysCode() throws IOException {
    adopt();
    repo.write("old.json", repo.read(SCHEMA));
    assertThat(findings("error|warning", "audit", "--base", "old.json")).isEmpty();

    markAsReplacing(MACHINE, "description");
    assertThat(findings("error|warning", "audit", "--base", "old.json"))
        .containsExactly("duplicate-create Machine");

    repo.write("old.json", new MadeUpSchema().resource("thing", "", "name").toString());
    assertThat(repo.run("audit", "--base", "old.json").err())
        .contains("a schema of acme, not of demo");
  }

  @Test
  void theBaseIsFoundFromAnyFolder() throws IOException {
    adopt();
    repo.write(OVERRIDES, "package provider\n");

    for (String base : List.of(BASE, "git:HEAD:schema.json")) {
      assertThat(Cli.runIn(repo.path(DemoRepository.COMMAND), "audit", "--base", base).out())
          .contains("zone:Zone")
          .doesNotContain(MACHINE);
    }
  }

  @Test
  void aBaseWithDamagedFilesDoesNotStopTheirRepair() throws IOException {
    adopt();
    repo.write(TABLE, "accept: [\n");
    repo.write(PROBED, "<<<<<<< ours\n");
    merge();
    repo.write(TABLE, "accept: {rule: duplicate-create, resource: demo_machine, reason: Known.}\n");
    Files.delete(repo.path(PROBED));

    assertThat(failures()).isEmpty();
  }

  @Test
  void anEntryForOneChangeHoldsForThatChangeAlone() throws IOException {
    adopt();
    markAsReplacing(MACHINE, "description");
    repo.append(
        TABLE,
        """
        accept:
          - {rule: input-now-replaces, resource: demo_machine, once: true, reason: It never could be updated.}
          - {rule: duplicate-create, resource: demo_machine, once: true, reason: Only refused.}
        """);
    assertThat(failures()).isEmpty();
    assertThat(findings("warning", "audit"))
        .as("with no base")
        .contains("duplicate-create Machine");

    merge();
    assertThat(failures()).isEmpty();
    assertThat(findings("error|warning", "diff", BASE, SCHEMA)).isEmpty();
    assertThat(repo.run("diff", BASE, SCHEMA).out()).contains("was for an earlier change");

    markAsReplacing(MACHINE, "groups");
    assertThat(failures())
        .containsExactly("duplicate-create Machine", "input-now-replaces Machine");
  }

  @Test
  void aStandingEntryWarnsOnlyInTheChangeThatAddsIt() throws IOException {
    adopt();
    repo.append(
        TABLE, "accept: {rule: input-now-replaces, resource: demo_machine, reason: Known.}\n");
    assertThat(findings("warning", "diff", BASE, SCHEMA)).containsExactly("accept-unused");

    merge();
    assertThat(findings("warning", "diff", BASE, SCHEMA)).isEmpty();

    markAsReplacing(MACHINE, "description");
    assertThat(findings("error", "diff", BASE, SCHEMA)).isEmpty();
  }

  @Test
  void onceTakesOnlyTrueOrFalse() throws IOException {
    repo.write(
        TABLE, "accept: {rule: silent-loss, resource: demo_secret, reason: No., once: twice}\n");

    assertThat(repo.run("audit").err()).contains("overrides.yaml:1:71", "once takes true or false");
  }
}
