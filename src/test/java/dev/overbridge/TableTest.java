package dev.overbridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Format;
import dev.overbridge.finding.Level;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableTest {
  private static final Source SCHEMA =
      Source.of(Path.of("schemas/demo.schema.json").toAbsolutePath());
  private static final Row WEBHOOK = Row.of("demo_webhook").withForceNew("repository");
  private static final String WRITTEN =
      """
      # Ours.
      resources:
        demo_secret:  # rotated weekly
          identity: [secret_name]
      accept:
        - {rule: silent-loss, resource: demo_collaborator, reason: Known.}
      """;

  @TempDir Path folder;

  @Test
  void addingToATableThatWasReadKeepsItsText() {
    Table read = Table.read(Source.of("ours.yaml", WRITTEN));

    Table more =
        read.with(
            WEBHOOK,
            Row.of("demo_secret")
                .withIdentity("secret_name")
                .withHoldsData(false)
                .withReason("Only a value."));

    assertThat(more.text().lines()).containsSubsequence(WRITTEN.lines().toList());
    assertThat(more.rows())
        .containsExactly(
            Row.of("demo_secret")
                .withIdentity("secret_name")
                .withHoldsData(false)
                .withReason("Only a value."),
            WEBHOOK);
    assertThat(more.with(more.rows())).isEqualTo(more);
    assertThat(read.text()).isEqualTo(WRITTEN);
    assertThat(read.row("demo_webhook")).isNull();
  }

  @Test
  void onlyACopyOfItsRowsCanChangeAKey() {
    Table read = Table.read(Source.of("ours.yaml", WRITTEN));
    Row other = Row.of("demo_secret").withIdentity("plaintext_value");

    assertThatThrownBy(() -> read.with(other))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("ours.yaml:3", "another identity");
    assertThat(Table.of().with(read.rows()).with(other).rows()).containsExactly(other);
  }

  @Test
  void itIsWrittenAsItWasSaved() throws IOException {
    Path file = folder.resolve("overrides.yaml");
    Files.writeString(file, "\ufeff" + WRITTEN.replace("\n", "\r\n"), StandardCharsets.UTF_16LE);

    Table.read(Source.of(file)).with(WEBHOOK).write(file);

    assertThat(Files.readString(file, StandardCharsets.UTF_16LE))
        .startsWith("\ufeff# Ours.\r\n")
        .contains("[repository]\r\n");
    assertThat(Table.read(Source.of(file)).rows()).contains(WEBHOOK);
  }

  @Test
  void readingReportsEveryFaultOfForm() {
    assertThatThrownBy(
            () ->
                Table.read(
                    Source.of("t.yaml", "resources:\n  a: {forcNew: b}\n  c: {holdsData: 1}")))
        .isInstanceOfSatisfying(
            BadInputException.class,
            e ->
                assertThat(e.findings())
                    .map(fault -> fault.location().line())
                    .containsExactly(2, 3));
  }

  @Test
  void theTablesInTheRepositorySurviveACopy() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("overrides"))) {
      for (Path file : files.filter(each -> each.toString().endsWith(".yaml")).toList()) {
        List<Row> rows = Table.read(Source.of(file)).rows();

        assertThat(Table.read(Source.of("copy", Table.of().with(rows).text())).rows())
            .isNotEmpty()
            .isEqualTo(rows);
      }
    }
  }

  @Test
  void requestsTakeIt() throws IOException {
    Table table = Table.of(WEBHOOK);
    Path patched = folder.resolve("patched.json");

    assertThat(Overbridge.apply().schema(SCHEMA).table(table).out(patched).run().changedResources())
        .containsExactly("demo:index/webhook:Webhook");
    assertThat(Overbridge.diff(SCHEMA, Source.of(patched)).table(table).run().bump())
        .isEqualTo(DiffResult.Bump.MAJOR);
    Plan plan =
        Overbridge.plan()
            .schema(SCHEMA)
            .resource("demo_webhook")
            .oldState(Source.of("old", "{\"repository\": \"a\", \"url\": \"u\"}"))
            .newInputs(Source.of("new", "{\"repository\": \"b\", \"url\": \"u\"}"));
    assertThat(plan.run().resources().get(0).action()).hasToString("update");
    assertThat(plan.table(table).run().resources().get(0).action()).hasToString("replace");
    Run run = Overbridge.run(List.of("true")).directory(folder);
    Table lenient = Table.read(Source.of("rules", "rules: {nothing-guarded: off}"));
    assertThat(run.run().hasFindingsAt(Level.ERROR)).isTrue();
    assertThat(run.table(lenient).run().hasFindingsAt(Level.ERROR)).isFalse();
    assertThatThrownBy(
            () ->
                Overbridge.audit()
                    .schema(SCHEMA)
                    .table(table.with(Row.of("demo_hook").withHoldsData(true)))
                    .run())
        .hasMessageContainingAll("<table>:5", "demo_hook");
  }

  @Test
  void aProjectsTableStaysOneOnceItIsRead() throws IOException {
    Files.writeString(folder.resolve("Pulumi.yaml"), "name: app\nruntime: yaml\n");
    Path file =
        Files.writeString(
            folder.resolve("overrides.yaml"), "resources: {github_team: {holdsData: true}}");
    Audit audit =
        Overbridge.audit().schema(SCHEMA).table(Table.read(Source.of(file)).with(WEBHOOK));

    assertThat(audit.run().render(Format.TEXT))
        .as("another provider's row is no fault")
        .contains("Audited");
    assertThatThrownBy(() -> audit.write(true).run())
        .as("the file may have changed since")
        .isInstanceOf(BadInputException.class);
  }

  @Test
  void anAuditsSuggestionsAnswerItsErrors() {
    AuditResult first = Overbridge.audit().schema(SCHEMA).run();
    Table suggested = first.suggestions();

    assertThat(first.hasFindingsAt(Level.ERROR)).isTrue();
    assertThat(suggested.rows())
        .isNotEmpty()
        .allMatch(row -> row.identity() != null && row.deleteBeforeReplace() == null);
    assertThat(Overbridge.audit().schema(SCHEMA).table(suggested).run().hasFindingsAt(Level.ERROR))
        .isFalse();
  }
}
