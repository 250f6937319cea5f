package dev.overbridge.audit;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.Audit;
import dev.overbridge.AuditResult;
import dev.overbridge.Overbridge;
import dev.overbridge.Source;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Format;
import dev.overbridge.finding.Level;
import dev.overbridge.testing.Acme;
import dev.overbridge.testing.ReportedCases;
import dev.overbridge.testing.SafeAdvice;
import dev.overbridge.testing.Shared;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The audit of real providers' schemas. */
class AuditIT {
  @ParameterizedTest(name = "{0}: {2}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          pulumi-github 111, 250     | releases/github-5.26.0 | ActionsOrganizationSecret    | silent-loss      | plaintextValue
          its sibling                | releases/github-5.26.0 | ActionsSecret                | silent-loss      | plaintextValue
          its sibling                | releases/github-5.26.0 | CodespacesOrganizationSecret | silent-loss      | plaintextValue
          its sibling                | releases/github-5.26.0 | CodespacesSecret             | silent-loss      | plaintextValue
          its sibling                | releases/github-5.26.0 | DependabotOrganizationSecret | silent-loss      | plaintextValue
          its sibling                | releases/github-5.26.0 | DependabotSecret             | silent-loss      | plaintextValue
          pulumi-github 223          | releases/github-5.26.0 | ActionsEnvironmentSecret     | silent-loss      | plaintextValue
          pulumi-github 677          | releases/github-5.26.0 | RepositoryCollaborator       | silent-loss      | permission
          pulumi-github 280          | releases/github-5.26.0 | RepositoryDeployKey          | duplicate-create | readOnly
          pulumi-github 280          | releases/github-5.26.0 | RepositoryAutolinkReference  | duplicate-create | targetUrlTemplate
          pulumi-github 280          | providers/github       | RepositoryAutolinkReference  | duplicate-create | targetUrlTemplate
          pulumi-github 249, 709     | providers/github       | ActionsOrganizationSecret    | silent-loss      | selectedRepositoryIds
          pulumi-postgresql 223, 233 | providers/postgresql   | Grant                        | silent-loss      | objects
          """)
  void flagsWhatUsersReported(
      String report, String folder, String name, String rule, String trigger) {
    Finding finding =
        confident(audit(folder).run()).stream()
            .filter(each -> each.resource().endsWith(":" + name))
            .findFirst()
            .orElseThrow();

    assertThat(finding.rule().id()).as(report).isEqualTo(rule);
    assertThat(finding.details().get("triggers"))
        .asInstanceOf(InstanceOfAssertFactories.LIST)
        .contains(trigger);
  }

  @Test
  void leavesAloneWhatCanStandBesideItsReplacement() {
    assertThat(AuditReport.risks(audit("providers/github").run().findings()))
        .extracting(Finding::resource)
        .doesNotContain(
            "github:index/repositoryWebhook:RepositoryWebhook",
            "github:index/teamMembership:TeamMembership",
            "github:index/repositoryFile:RepositoryFile",
            "github:index/issue:Issue");
  }

  @ParameterizedTest
  @ValueSource(strings = {"attachment-one-end", "held-address", "held-volume", "rule-list-overlap"})
  void warnsOfWhatOnlyOneCanHold(String report) {
    Source schema = ReportedCases.schema(report);

    assertThat(confident(Overbridge.audit().schema(schema).run())).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({
    "rule-list-overlap, warning duplicate-create",
    "one-per-account, warning duplicate-create",
    "optional-key, note duplicate-create",
    "all-identity, note identity-undeclared"
  })
  void findsEachKindOfCollision(String name, String finding) {
    assertThat(Overbridge.audit().schema(ReportedCases.schema(name)).run().findings())
        .extracting(f -> f.level().label() + " " + f.rule().id())
        .contains(finding);
  }

  @Test
  void aRoleThatIsPartOfAMembersIdIsNoTrigger() {
    AuditResult result = Overbridge.audit().schema(ReportedCases.schema("role-in-the-id")).run();

    assertThat(AuditReport.risks(result.findings())).isEmpty();
    assertThat(result.suggestedTable()).doesNotContain("deleteBeforeReplace");
    assertThat(result.suggestedTable().lines().filter(line -> line.contains(" identity: ")))
        .hasSize(1)
        .allMatch(line -> line.contains("member") && line.contains("role"))
        .allMatch(line -> line.contains("condition"));
  }

  @Test
  void pluginFrameworkResourcesAreUnknown() {
    assertThat(audit("providers/random").run().unknownResources()).hasSize(10);
    assertThat(audit("providers/pagerduty").run().unknownResources())
        .contains("pagerduty:index/teamMembership:TeamMembership");
  }

  @Test
  void flagsFewResources() throws IOException {
    int flagged = 0;
    int resources = 0;
    for (String folder : providers()) {
      AuditResult result = audit(folder).run();
      flagged += confident(result).size();
      resources += Acme.parse(result.render(Format.JSON)).at("/counts/resources").asInt();
    }

    assertThat((double) flagged / resources).isBetween(0.04, 0.15);
  }

  @ParameterizedTest
  @MethodSource("providers")
  void applyAcceptsTheSuggestionsAndEachRowAnswersItsFinding(String folder) {
    String suggested = audit(folder).run().suggestedTable();
    Source table = Source.of("all.yaml", suggested.replace("\n  # ", "\n  "));

    assertThat(appliesCleanly(folder, Source.of("suggested.yaml", suggested))).isTrue();
    assertThat(appliesCleanly(folder, table)).isTrue();
    assertThat(confident(audit(folder).table(table).run()))
        .extracting(Finding::resource)
        .containsExactlyInAnyOrderElementsOf(
            confident(audit(folder).run()).stream()
                .map(Finding::resource)
                .filter(token -> suggested.contains(token + "\": no row is known to be safe."))
                .toList());
  }

  @ParameterizedTest
  @MethodSource("realSchemas")
  void noAdviceDeletesFirst(String folder) {
    AuditResult result = audit(folder).run();

    assertThat(result.findings()).isNotEmpty();
    SafeAdvice.check(result.findings());
    SafeAdvice.checkText(result.suggestedTable());
  }

  @Test
  void theShippedTablesDeleteFirstOnlyWhatHoldsNothingAndIsRefused() throws IOException {
    List<String> deletingFirst = new ArrayList<>();
    try (Stream<Path> tables = Files.list(Path.of("overrides"))) {
      for (Path table : tables.toList()) {
        String name = table.getFileName().toString().replace(".yaml", "");
        if (List.of("aws", "local", "vault").contains(name)) {
          assertThat(table).content().doesNotContain("deleteBeforeReplace");
          continue;
        }
        String schema =
            Files.readString(
                name.equals("demo")
                    ? Path.of("schemas/demo.schema.json")
                    : Shared.schema("providers/" + name));
        Acme.Patched patched = Acme.apply(schema, Files.readString(table), false);
        assertThat(patched.result().changedResources()).as(name).isNotEmpty();
        for (String token : patched.result().changedResources()) {
          if (String.valueOf(patched.record(token)).contains("deleteBeforeReplace")) {
            deletingFirst.add(token);
          }
        }
      }
    }

    assertThat(deletingFirst)
        .containsExactlyInAnyOrder(
            "github:index/repositoryDeployKey:RepositoryDeployKey",
            "github:index/repositoryAutolinkReference:RepositoryAutolinkReference",
            "github:index/userSshKey:UserSshKey");
  }

  @ParameterizedTest
  @CsvSource({
    // GitHub may refuse an EmuGroupMapping's replacement. Its identity only stops the erasure.
    "github, duplicate-create go-code-not-read",
    // A Function is at risk only if the bridge does not make its name, which a schema cannot tell.
    "postgresql, duplicate-create replacement-unknown go-code-not-read",
    "pagerduty, replacement-unknown go-code-not-read"
  })
  void theShippedTablesApplyAndLeaveNoRisk(String name, String notes) {
    Source table = Source.of(Path.of("overrides", name + ".yaml"));

    assertThat(appliesCleanly("providers/" + name, table)).isTrue();
    assertThat(audit("providers/" + name).table(table).run().findings())
        .allMatch(finding -> finding.level() == Level.NOTE)
        .extracting(finding -> finding.rule().id())
        .containsExactly(notes.split(" ", -1));
  }

  @Test
  void theGithubTableReplacesOrganizationSecretsAndKeepsTheObject() throws IOException {
    String schema = Files.readString(Shared.schema("providers/github"));

    Acme.Patched patched =
        Acme.apply(schema, Files.readString(Path.of("overrides/github.yaml")), false);

    JsonNode record =
        patched.record("github:index/actionsOrganizationSecret:ActionsOrganizationSecret");
    assertThat(record.get("forceNew")).hasToString("[\"selectedRepositoryIds\"]");
    assertThat(record.get("identity")).hasToString("[\"secretName\"]");
  }

  static List<String> providers() throws IOException {
    return schemasUnder("providers");
  }

  static Stream<String> realSchemas() throws IOException {
    return Stream.concat(providers().stream(), schemasUnder("releases").stream());
  }

  private static List<String> schemasUnder(String parent) throws IOException {
    try (Stream<Path> folders = Files.list(Shared.path(parent))) {
      return folders
          .filter(Files::isDirectory)
          .map(folder -> parent + "/" + folder.getFileName())
          .sorted()
          .toList();
    }
  }

  private static boolean appliesCleanly(String folder, Source table) {
    return !Overbridge.apply()
        .schema(Source.of(Shared.schema(folder)))
        .table(table)
        .out(OutputStream.nullOutputStream())
        .run()
        .hasFindingsAt(Level.WARNING);
  }

  private static Audit audit(String folder) {
    return Overbridge.audit().schema(Source.of(Shared.schema(folder)));
  }

  private static List<Finding> confident(AuditResult result) {
    return result.findings().stream()
        .filter(each -> each.level().isAtLeast(Level.WARNING) && each.resource() != null)
        .toList();
  }
}
