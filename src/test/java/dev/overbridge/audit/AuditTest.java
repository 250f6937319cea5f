package dev.overbridge.audit;

import static dev.overbridge.testing.MadeUpSchema.importedBy;
import static dev.overbridge.testing.MadeUpSchema.token;
import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.Audit;
import dev.overbridge.AuditResult;
import dev.overbridge.Overbridge;
import dev.overbridge.Result;
import dev.overbridge.Source;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Format;
import dev.overbridge.testing.Acme;
import dev.overbridge.testing.Cli;
import dev.overbridge.testing.MadeUpSchema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuditTest {
  private static final String BY_NAME = importedBy("using the `name`.", "x");
  private static final String SECRET = resource("Secret", "", "secretName!* value$* scopes[]*");
  private static final String VARIABLE = resource("Variable", "", "variableName!* value");
  private static final String MIXED =
      new MadeUpSchema()
          .resource("Cache", "", "name!* size*")
          .resource("Hook", importedBy("using the `id`.", "12345"), "url!* active?")
          .resource("Queue", BY_NAME, "name!* durable?*")
          .resource("TeamMembership", "", "teamId!* userId!* role*")
          .resource("Secret", "", "secretName!* value$*")
          .resource("Token", "", "tokenName! value")
          .toString();

  @TempDir Path folder;

  @Test
  void ranksFindingsAndCountsEveryResourceOnce() {
    AuditResult result = audit(MIXED).run();

    assertThat(risks(result))
        .containsExactly(
            "error silent-loss Secret [value]",
            "error silent-loss TeamMembership [role]",
            "warning duplicate-create Queue [durable]",
            "note duplicate-create Cache [size]");
    assertThat(result.unknownResources()).containsExactly(token("Token"));
    assertThat(result.render(Format.TEXT))
        .contains("overbridge probe terraform-provider-acme --out probed.json")
        .containsOnlyOnce("[go-code-not-read]")
        .endsWith(
            "Audited 6 resources: 3 at risk, 1 perhaps at risk, 0 accepted, 0 deleting first,"
                + " 1 unknown, 1 with no risk found.\n");
  }

  @Test
  void aFindingGivesTriggerIdentityOutcomeAndEvidence() {
    Finding finding = audit(MIXED).run().findings().get(0);

    assertThat(finding.message())
        .isEqualTo(
            "Changing value erases the object. The replacement has the same secretName, so the"
                + " create overwrites the object, and Pulumi then deletes it. This is a guess from"
                + " its kind, a value stored under a name.");
    assertThat(finding.path()).isEqualTo("value");
    assertThat(finding.remedy()).startsWith("Deploy with overbridge run, whose guard");
  }

  @Test
  void deleteFirstSilencesTheTriggersThatItCovers() {
    assertThat(risks(SECRET, "acme_secret: {deleteBeforeReplace: true}")).isEmpty();
    assertThat(risks(SECRET, "acme_secret: {deleteBeforeReplace: [value, 'scopes[*]']}")).isEmpty();
    assertThat(risks(SECRET, "acme_secret: {deleteBeforeReplace: [value]}"))
        .containsExactly("error silent-loss Secret [scopes]");
  }

  @Test
  void acceptSilencesAFindingAndIsReportedOnceItIsIdle() {
    Source table =
        Source.of(
            "t.yaml",
            "version: 1\naccept: [{rule: silent-loss, resource: 'acme_*', reason: Seen.}]");

    AuditResult accepted = audit(SECRET).table(table).run();

    assertThat(risks(accepted)).isEmpty();
    assertThat(accepted.suggestedTable()).doesNotContain("Secret");
    assertThat(audit(VARIABLE).table(table).run().findings().get(0).rule().id())
        .isEqualTo("accept-unused");
  }

  @Test
  void aRowCanBringTheRiskAndApplyWarnsAtThatRow() {
    for (String key : List.of("forceNew", "replaceOnChanges")) {
      String row = "acme_variable: {" + key + ": [value]}";
      Acme.Patched patched = Acme.apply(VARIABLE, table(row), false);

      assertThat(risks(VARIABLE, row)).containsExactly("warning duplicate-create Variable [value]");
      assertThat(risks(patched.result())).isEqualTo(risks(VARIABLE, row));
      assertThat(patched.findings("duplicate-create").get(0).location().line()).isEqualTo(3);
      assertThat(risks(audit(patched.text()).run())).as("from the record").hasSize(1);
      assertThat(risks(patched.text(), "")).as("the table outranks the record").isEmpty();
    }
  }

  @Test
  void applyWarnsOfItsOwnRowsAlone() {
    assertThat(applied(SECRET, "acme_secret: {forceNew: [value]}"))
        .containsExactly("warning silent-loss Secret [value]");
    assertThat(applied(SECRET, "acme_secret: {forceNew: [secret_name]}")).isEmpty();
    assertThat(applied(SECRET, "acme_secret: {forceNew: [value], deleteBeforeReplace: true}"))
        .isEmpty();
    assertThat(applied(MIXED, "acme_hook: {forceNew: [active]}")).isEmpty();
  }

  @Test
  void autoNamingCoversUpstreamsReplacementsOnSdkV2Alone() {
    String schema = resource("Queue", BY_NAME, "name~* durable?* size");
    Source muxed =
        Source.of("m.json", "{\"mux\": {\"resources\": {\"" + token("Queue") + "\": 1}}}");

    assertThat(risks(audit(schema).run())).isEmpty();
    assertThat(risks(schema, "acme_queue: {forceNew: [size]}"))
        .containsExactly("warning duplicate-create Queue [size]");
    assertThat(audit(schema).metadata(muxed).run().findings().get(0).message())
        .startsWith("If the program sets name, changing durable");
    assertThat(risks(audit(resource("Queue", BY_NAME, "name~* size^")).run()))
        .containsExactly("warning duplicate-create Queue [size]");
    assertThat(risks(audit(resource("SshKey", "", "name~* publicKey!*")).run())).isEmpty();
  }

  @Test
  void aRowBesideAnAutoNameIsAWarningEvenWithNoDocumentation() {
    for (String inputs : List.of("name~* size", "name~ size")) {
      String schema = resource("Queue", "", inputs);
      for (String key : List.of("forceNew", "replaceOnChanges")) {
        String row = "acme_queue: {" + key + ": [size]}";

        assertThat(risks(schema, row)).containsExactly("warning duplicate-create Queue [size]");
        assertThat(applied(schema, row)).isEqualTo(risks(schema, row));
      }
      assertThat(applied(schema, "acme_queue: {forceNew: [name]}")).isEmpty();
    }
  }

  @Test
  void aPasswordThatAnImportTakesIsNoPartOfALogin() {
    String imported = importedBy("using `<id>:<password>`.", "12345:x");

    assertThat(risks(audit(resource("User", imported, "username! password*")).run()))
        .containsExactly("warning duplicate-create User [password]");
  }

  @Test
  void anOptionalKeyOfTheIdCountsOnceTheProgramSetsIt() {
    String schema = resource("Job", importedBy("using `job_name`.", "x"), "jobName~* image*");

    assertThat(audit(schema).run().render(Format.TEXT))
        .containsPattern("warning: .*If the program sets jobName, changing image fails");
  }

  @Test
  void aRowsIdentityAndExclusiveAreFactsAndClashCoversThem() {
    String schema = resource("Box", "", "shelf!* size* lids[]* peg*");
    String identity = "acme_box: {identity: [shelf, lids, peg]";
    String exclusive = "acme_box: {exclusive: [[shelf, lids]]";

    assertThat(risks(schema, "")).isEmpty();
    assertThat(risks(schema, identity + "}")).containsExactly("note duplicate-create Box [size]");
    assertThat(risks(schema, exclusive + "}"))
        .containsExactly("warning duplicate-create Box [lids, peg, size]");
    for (String row : List.of(identity, exclusive)) {
      Finding finding =
          audit(schema).table(Source.of("t.yaml", table(row + "}"))).run().findings().get(0);
      assertThat(finding.details()).containsEntry("basis", "declaration");
      assertThat(risks(schema, row + ", deleteBeforeReplace: {when: clash}}")).isEmpty();
    }
  }

  @Test
  void clashCoversOnlyWhatTheRowLists() {
    String clash = ", deleteBeforeReplace: {when: clash}}";

    assertThat(risks(SECRET, "acme_secret: {exclusive: [scopes]" + clash)).hasSize(1);
    assertThat(risks(SECRET, "acme_secret: {exclusive: [secretName]" + clash)).isEmpty();
    assertThat(
            risks(
                resource("Machine", "", "label!* image* volumeIds[]"),
                "acme_machine: {identity: [label]" + clash))
        .containsExactly("warning duplicate-create Machine [image, label]");
  }

  @Test
  void anAttachmentThatOnlyForceCanEraseIsANoteUntilItHasAnIdentity() {
    String schema = resource("RoleAttachment", "", "roleId!* policyId!*");
    Source table =
        Source.of("t.yaml", table("acme_role_attachment: {identity: [roleId, policyId]}"));

    assertThat(audit(schema).run().render(Format.TEXT))
        .containsPattern("note: .*\\[identity-undeclared]");
    assertThat(audit(schema).table(table).run().render(Format.TEXT)).doesNotContain("undeclared");
  }

  @Test
  void dataThatIsDeletedFirstIsAWarningInApplyAndAudit() {
    for (String order : List.of("true", "[value]", "{when: clash}, identity: [secretName]")) {
      String table = table("acme_secret: {holdsData: true, deleteBeforeReplace: " + order + "}");

      assertThat(Acme.apply(SECRET, table, false).findings("deletes-data-first")).hasSize(1);
      assertThat(audit(SECRET).table(Source.of("t.yaml", table)).run().render(Format.TEXT))
          .containsPattern("warning: .*\\[deletes-data-first]");
      assertThat(
              Acme.apply(SECRET, table.replace("Data: true", "Data: false"), false)
                  .findings("deletes-data-first"))
          .isEmpty();
    }
  }

  @Test
  void aNameIsNotTakenToBeMadeUpWhereTheProviderAsksForNames() {
    MadeUpSchema schema = new MadeUpSchema().resource("Queue", BY_NAME, "name~* durable?*");
    for (String other : List.of("A", "B", "C", "D", "E")) {
      schema.resource(other, "", "name!*");
    }

    assertThat(risks(audit(schema.toString()).run()))
        .containsExactly("warning duplicate-create Queue [durable]");
    assertThat(risks(audit(resource("Filter", BY_NAME, "name~* target*")).run()))
        .containsExactly("note duplicate-create Filter [target]");
  }

  @Test
  void aRunThatIsMostlyUnknownSaysThatFirstAndIsNoPass() {
    String schema =
        new MadeUpSchema()
            .resource("Secret", "", "secretName!* value$*")
            .resource("Token", "", "value")
            .resource("Ticket", "", "value")
            .toString();

    AuditResult result = audit(schema).run();

    assertThat(result.render(Format.TEXT))
        .startsWith("Most resources could not be audited")
        .contains("warning: The risk is unknown for 2", "no pass. Audited 3");
  }

  @Test
  void typesThatAreChainedDeepOrReferToEachOtherGiveAShortFinding() {
    StringBuilder types = new StringBuilder();
    String ref = "{\"$ref\": \"#/types/acme:index/t:T%d\"}";
    String mark = "{\"type\": \"string\", \"willReplaceOnChanges\": true}";
    int depth = 5_000;
    for (int i = 0; i < depth; i++) {
      types.append(
          "%s\"acme:index/t:T%d\": {\"type\": \"object\", \"properties\": {\"v\": %s, \"a\": %s, \"b\": %s}}"
              .formatted(
                  i == 0 ? "" : ",", i, mark, ref.formatted((i + 1) % depth), ref.formatted(0)));
    }
    String schema =
        "{\"name\": \"acme\", \"types\": {%s}, \"resources\": {\"%s\": {\"requiredInputs\": [\"name\"], \"inputProperties\": {\"name\": %s, \"root\": %s}}}}"
            .formatted(types, token("Box"), mark, ref.formatted(0));

    assertThat(audit(schema).run().findings().get(0).message())
        .contains("root.")
        .hasSizeLessThan(800);
  }

  @Test
  void aProbeSettlesWhatTheSchemaDoesNotShow() {
    String schema = resource("Queue", BY_NAME, "name~ size");

    AuditResult replaces = audit(schema).probed(probed("acme_queue", "size", "replace")).run();
    AuditResult updates = audit(schema).probed(probed("acme_queue", "size", "update")).run();
    AuditResult silent = audit(schema).probed(probed("acme_queue", "size", "unknown")).run();

    assertThat(risks(replaces)).containsExactly("warning duplicate-create Queue [size]");
    assertThat(risks(updates)).isEmpty();
    assertThat(updates.unknownResources()).isEmpty();
    assertThat(silent.unknownResources()).containsExactly(token("Queue"));
    assertThat(silent.render(Format.TEXT)).contains("The probe had no answer");
  }

  @Test
  void aMarkThatAProbeDisprovesIsFalseAndNoTrigger() {
    String schema = resource("Queue", BY_NAME, "name!* size*");

    AuditResult result = audit(schema).probed(probed("acme_queue", "size", "update")).run();

    assertThat(risks(result)).isEmpty();
    assertThat(result.render(Format.TEXT)).contains("[false-replace-mark]");
  }

  @Test
  void providerInfoOutranksMarksAndTellsWhatIsAutoNamed() {
    String schema = resource("Queue", BY_NAME, "name~* size* durable?");
    String info =
        """
        {"provider": {"resources": {"acme_queue": {
            "name": {"type": 4, "optional": true, "computed": true, "forceNew": true},
            "size": {"type": 4, "optional": true},
            "durable": {"type": 1, "optional": true, "forceNew": true}}}},
         "resources": {"acme_queue": {"tok": "acme:index/queue:Queue", "fields": {
            "size": {"forceNew": true}, "durable": {"forceNew": false} %s}}}}
        """;
    String autoNamed = info.formatted(", \"name\": {\"default\": {\"autonamed\": true}}");

    assertThat(risks(audit(schema).metadata(Source.of("i.json", info.formatted(""))).run()))
        .containsExactly("warning duplicate-create Queue [durable]");
    assertThat(risks(audit(schema).metadata(Source.of("i.json", autoNamed)).run())).isEmpty();
  }

  @Test
  void deleteFirstInGoCoversUpstreamsReplacementsButNoRows() throws IOException {
    repository(
        resource("Secret", "", "secretName!* value$* scopes[]"), "{DeleteBeforeReplace: true}");
    Audit audit = Overbridge.audit().directory(folder);

    assertThat(audit.run().findings()).isEmpty();

    Files.writeString(
        folder.resolve("provider/overrides.yaml"), table("acme_secret: {forceNew: [scopes]}"));
    assertThat(risks(audit.run())).containsExactly("error silent-loss Secret [scopes]");
  }

  @Test
  void aStaleProbeHidesNoMarkOfUpstreams() throws IOException {
    String schema = resource("Secret", "", "name!* value$*");
    Audit audit =
        Overbridge.audit().directory(folder).probed(probed("acme_secret", "value", "update"));

    repository(schema, "{}");
    assertThat(risks(audit.run())).containsExactly("error silent-loss Secret [value]");

    repository(
        schema,
        "{Fields: map[string]*tfbridge.SchemaInfo{\"value\": {ForceNew: tfbridge.True()}}}");
    assertThat(risks(audit.run())).isEmpty();
  }

  @Test
  void aSuggestedIdentityAppliesAsItIsAndAnswersItsFinding() {
    String schema = resource("Secret", BY_NAME, "name!* value$*");
    String suggested = audit(schema).run().suggestedTable();

    assertThat(Acme.apply(schema, suggested, false).result().changedResources()).hasSize(1);
    assertThat(risks(audit(schema).run())).containsExactly("error silent-loss Secret [value]");
    assertThat(risks(audit(schema).table(Source.of("t.yaml", suggested)).run())).isEmpty();
    assertThat(Acme.apply(VARIABLE, audit(VARIABLE).run().suggestedTable(), false).text())
        .isEqualTo(VARIABLE);
  }

  @Test
  void suggestionsCanBeAppendedToATableThatNamesTheSameResources() {
    String table =
        table(
            "acme_secret: {forceNew: [value]}\n  '" + token("Queue") + "': {forceNew: [durable]}");
    String suggested = audit(MIXED).table(Source.of("t.yaml", table)).run().suggestedTable();

    String merged =
        table
            + suggested
                .substring(suggested.indexOf("\nresources:") + "\nresources:".length())
                .replace("\n  # ", "\n  ");

    assertThat(risks(audit(MIXED).table(Source.of("t.yaml", merged)).run()))
        .contains("note duplicate-create Queue [durable]");
  }

  @Test
  void anExemptResourceIsStillReportedButItsRowIsNotContradicted() {
    Source table = Source.of("t.yaml", table("acme_secret: {deleteBeforeReplace: false}"));

    AuditResult result = audit(SECRET).table(table).run();

    assertThat(risks(result)).hasSize(1);
    assertThat(result.suggestedTable().lines()).noneMatch(line -> line.startsWith("  \""));
  }

  @Test
  void oddNamesStayTextInASuggestion() {
    String schema =
        resource("Secret", BY_NAME, "name!* scopes[]*")
            .replace("\"scopes\"", "\"a\\\"\\n#: \\u2028\\u007fb\"");

    String suggested = audit(schema).run().suggestedTable();

    assertThat(risks(audit(schema).table(Source.of("t.yaml", suggested)).run())).isEmpty();
  }

  @Test
  void theCommandGatesOnFindingsAndSuggestsOnStandardOutput() throws IOException {
    Files.writeString(folder.resolve("s.json"), resource("Queue", BY_NAME, "name!* durable?*"));
    Files.writeString(folder.resolve("e.json"), SECRET);

    assertThat(Cli.runIn(folder, "audit", "--schema", "s.json").status()).isZero();
    assertThat(Cli.runIn(folder, "audit", "--schema", "s.json", "--fail-on", "warning").status())
        .isOne();
    assertThat(Cli.runIn(folder, "audit", "--schema", "e.json").status()).isOne();
    assertThat(Cli.runIn(folder, "audit", "--schema", "missing.json").status()).isEqualTo(2);
    Cli suggest = Cli.runIn(folder, "audit", "--schema", "e.json", "--suggest");
    assertThat(suggest.status()).isZero();
    assertThat(suggest.out()).isEqualTo(audit(SECRET).run().suggestedTable());
    assertThat(suggest.err()).contains("[silent-loss]");
    assertThat(
            Cli.runIn(folder, "audit", "--schema", "e.json", "--suggest", "--fail-on", "error")
                .status())
        .isOne();
  }

  private void repository(String schema, String info) throws IOException {
    Path command = Files.createDirectories(folder.resolve("provider/cmd/pulumi-resource-acme"));
    Files.writeString(command.resolve("schema.json"), schema);
    Files.writeString(
        folder.resolve("provider/resources.go"),
        """
        package acme

        func Provider() tfbridge.ProviderInfo {
          return tfbridge.ProviderInfo{
            Resources: map[string]*tfbridge.ResourceInfo{"acme_secret": %s},
          }
        }
        """
            .formatted(info));
  }

  private static String resource(String name, String description, String properties) {
    return new MadeUpSchema().resource(name, description, properties).toString();
  }

  private static String table(String rows) {
    return "version: 1\nresources:\n  " + rows + "\n";
  }

  private static Source probed(String resource, String attribute, String verdict) {
    return Source.of(
        "probed.json",
        "{\"resources\": {\"%s\": {\"name\": \"replace\", \"%s\": \"%s\"}}}"
            .formatted(resource, attribute, verdict));
  }

  private static Audit audit(String schema) {
    return Overbridge.audit().schema(Source.of("schema.json", schema));
  }

  private static List<String> applied(String schema, String rows) {
    return risks(Acme.apply(schema, table(rows), false).result());
  }

  private static List<String> risks(String schema, String rows) {
    return risks(audit(schema).table(Source.of("t.yaml", table(rows))).run());
  }

  private static List<String> risks(Result result) {
    return AuditReport.risks(result.findings()).stream()
        .map(
            finding ->
                String.join(
                    " ",
                    finding.level().label(),
                    finding.rule().id(),
                    finding.resource().substring(finding.resource().lastIndexOf(':') + 1),
                    finding.details().get("triggers").toString()))
        .toList();
  }
}
