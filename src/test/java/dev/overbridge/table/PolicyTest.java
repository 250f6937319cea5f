package dev.overbridge.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.Overbridge;
import dev.overbridge.Result;
import dev.overbridge.Source;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Format;
import dev.overbridge.testing.Acme;
import dev.overbridge.testing.Cli;
import dev.overbridge.usecase.AllRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code rules} and {@code accept}, through each command. */
class PolicyTest {
  private static final Path SCHEMA = Path.of("schemas/demo.schema.json");
  private static final Path PREVIEW =
      Path.of("src/test/resources/plan/previews/rotate-secret-without.json");

  private static Source table(String text) {
    return Source.of("table.yaml", text);
  }

  private static Result plan(String table) {
    return Overbridge.plan()
        .schema(Source.of(SCHEMA))
        .preview(Source.of(PREVIEW))
        .table(table(table))
        .run();
  }

  private static Result audit(String table) {
    return Overbridge.audit().schema(Source.of(SCHEMA)).table(table(table)).run();
  }

  private static List<String> levels(Result result, String rule) {
    return result.findings().stream()
        .filter(finding -> finding.rule().id().equals(rule))
        .map(finding -> finding.level().label())
        .toList();
  }

  private static List<String> idle(Result result) {
    return result.findings().stream()
        .filter(finding -> finding.rule().equals(TableRules.UNUSED_ACCEPT))
        .map(Finding::message)
        .toList();
  }

  /** Returns the worst finding of the preview, which is about one resource. */
  private static Finding erasure() {
    return plan("").findings().get(0);
  }

  @Test
  void planTakesItsLevels() {
    String rule = erasure().rule().id();
    assertThat(levels(plan(""), rule)).containsExactly("error");
    assertThat(levels(plan("rules: {" + rule + ": note}"), rule)).containsExactly("note");
    assertThat(levels(plan("rules: {" + rule + ": off}"), rule)).isEmpty();
  }

  @Test
  void applyTakesItsLevels() {
    String row = "resources: {acme_site: {reason: Nothing.}}\n";
    assertThat(levels(Acme.apply(row).result(), "row-does-nothing")).containsExactly("warning");
    assertThat(
            levels(
                Acme.apply(row + "rules: {row-does-nothing: error}").result(), "row-does-nothing"))
        .containsExactly("error");
  }

  @Test
  void auditCountsARiskThatIsOffAsAccepted() {
    int risks = levels(audit(""), "silent-loss").size();
    assertThat(risks).isPositive();
    Result off = audit("rules:\n  silent-loss: off\n");
    assertThat(levels(off, "silent-loss")).isEmpty();
    JsonNode counts = Acme.parse(off.render(Format.JSON)).get("counts");
    assertThat(counts.get("accepted").asInt()).isEqualTo(risks);
  }

  @Test
  void anUnknownRuleIsAFault() {
    assertThatThrownBy(() -> Acme.apply("rules: {silent-los: off}"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("Did you mean silent-loss?");
  }

  @Test
  void errorsInTheTableAndDriftCannotBeLowered(@TempDir Path folder) throws IOException {
    assertThat(AllRules.ids()).containsAll(RuleLevels.FIXED);
    String rules = "rules: {out-of-date: off, row-unknown-resource: note, table-invalid: off}\n";
    for (String wrong : List.of("resources: {acme_nothing: {forceNew: a}}", "other: 1")) {
      assertThatThrownBy(() -> Acme.apply(rules + wrong)).isInstanceOf(BadInputException.class);
    }

    Files.writeString(folder.resolve("s.json"), Acme.schema());
    Files.writeString(folder.resolve("t.yaml"), rules + "resources: {acme_site: {forceNew: tags}}");
    Cli check = Cli.runIn(folder, "apply", "--schema", "s.json", "--table", "t.yaml", "--check");
    assertThat(check.status()).isEqualTo(1);
    assertThat(check.out()).contains("[out-of-date]", "out-of-date cannot be lowered");
  }

  @Test
  void aUrnWaivesThatResourceAlone() {
    Finding erasure = erasure();
    String rule = erasure.rule().id();
    String urn = String.valueOf(erasure.details().get("name"));
    String name = urn.substring(urn.lastIndexOf("::"));
    String entry = "accept: [{rule: " + rule + ", reason: Fine., urn: '%s'%s}]";
    for (String glob : List.of(urn, "*" + name, "urn:pulumi:*")) {
      Result result = plan(entry.formatted(glob, ""));
      assertThat(levels(result, rule)).as(glob).isEmpty();
      assertThat(idle(result)).isEmpty();
    }
    for (String other :
        List.of(entry.formatted("*::other", ""), entry.formatted(urn, ", resource: 'x:y:Z'"))) {
      Result result = plan(other);
      assertThat(levels(result, rule)).as(other).hasSize(1);
      assertThat(idle(result)).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          rule: silent-loss, resource: 'urn:pulumi:s::p::a:b:C::n' | Write urn: "urn:pulumi:s::p::a:b:C::n".
          rule: type-changed, resource: '*::db'                    | Write urn: "*::db".
          rule: plan-cannot-tell, urn: db                          | Write urn: "*::db".
          rule: plan-cannot-tell, urn: 'db-*'                      | Write urn: "*::db-*".
          rule: plan-cannot-tell, urn: 'urn:pulumi:dev::db'        | must match a whole URN
          rule: out-of-date, resource: '*'                         | cannot be accepted
          rule: version-too-small, resource: '*'                   | cannot be accepted
          """)
  void everyCommandReportsAnEntryThatCanNeverMatch(String entry, String says) {
    String table = "accept: [{reason: Fine., " + entry + "}]";
    Result diff = Overbridge.diff(Source.of(SCHEMA), Source.of(SCHEMA)).table(table(table)).run();
    for (Result result : List.of(plan(table), audit(table), Acme.apply(table).result(), diff)) {
      assertThat(idle(result)).singleElement().asString().contains("can never match", says);
    }
  }

  @Test
  void theCommandOfTheRuleReportsANameThatTheSchemaLacks() {
    String entry = "accept: [{rule: plan-cannot-tell, reason: Fine., %s}]";
    String token = "resource: '" + erasure().resource();
    assertThat(idle(plan(entry.formatted(token + "x'"))))
        .singleElement()
        .asString()
        .contains("Did you mean");
    assertThat(idle(plan(entry.formatted(token + "', path: nope"))))
        .singleElement()
        .asString()
        .contains("no property nope");
    assertThat(idle(plan(entry.formatted(token + "'")))).isEmpty();
    assertThat(idle(plan(entry.formatted("resource: other_thing")))).isEmpty();
    assertThat(
            idle(Acme.apply("accept: [{rule: shared-type, urn: '*::a', reason: Fine.}]").result()))
        .singleElement()
        .asString()
        .contains("has no URN");
  }
}
