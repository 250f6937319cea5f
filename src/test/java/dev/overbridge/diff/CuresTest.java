package dev.overbridge.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.DiffResult;
import dev.overbridge.Source;
import dev.overbridge.finding.Finding;
import dev.overbridge.testing.Acme;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each finding that a row can cure prints that row, and is gone once the row is applied. */
class CuresTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          secret-lost        | secret: [password]        | {} | {'IN/password/secret': null, 'OUT/password/secret': null}
          secret-lost        | secret: [status.code]     | {'/types/t:index:BoxStatus/properties/code/secret': true} | {}
          default-changed    | default: {size: 1}        | {} | {'IN/size/default': 2}
          default-changed    | default: {size: 1}        | {} | {'IN/size/default': null}
          default-changed    | default: {tier: paid}     | {} | {'IN/tier/default': 'paid'}
          default-changed    | default: {lid.color: 'no'} | {'/types/t:index:BoxLid/properties/color/default': 'no'} | {}
          new-input-replaces | stateDefault: {sealed: true} | {} | {'IN/sealed': {'type': 'boolean', 'default': true, 'willReplaceOnChanges': true}}
          new-input-replaces | stateDefault: {depth: -1.5}  | {} | {'IN/depth': {'type': 'number', 'description': 'Defaults to -1.5.', 'willReplaceOnChanges': true}}
          new-input-default  | stateDefault: {label: '7'}   | {} | {'IN/label': {'type': 'string', 'description': 'Defaults to 7.'}}
          resource-renamed   | aliases: ["t:index:Bare"] | {} | {'/resources/t:index:BARE': {'$move': '/resources/t:index:Bare'}}
          alias-removed      | aliases: ["t:index:Crate"] | {} | {'/resources/t:index:Box/aliases': null}
          """)
  void aFindingPrintsTheRowThatCuresIt(String rule, String cure, String oldEdits, String newEdits) {
    String before = schema(oldEdits);
    String after = schema(newEdits);

    List<Finding> found = Fixtures.diff(before, after).run().findings();

    assertThat(found).extracting(finding -> finding.rule().id()).containsExactly(rule);
    String row = String.valueOf(found.get(0).details().get("row"));
    assertThat(row).contains(cure);
    assertThat(found.get(0).remedy()).contains(row);
    String table = "resources:\n  " + row;
    DiffResult applied = Fixtures.diff(before, Acme.apply(after, table, false).text()).run();
    DiffResult notYetApplied =
        Fixtures.diff(before, after).table(Source.of("table.yaml", table)).run();
    for (DiffResult cured : List.of(applied, notYetApplied)) {
      assertThat(Fixtures.lines(cured))
          .allMatch(
              line ->
                  line.startsWith("note row-key-added")
                      || line.startsWith("warning resource-aliased"));
    }
  }

  @Test
  void aGuessedRenameGetsNoRow() {
    String after = schema("{'/resources/t:store:Bare': {'$move': '/resources/t:index:Bare'}}");

    Finding found = Fixtures.diff(Fixtures.base(), after).run().findings().get(0);

    assertThat(found.details()).containsKey("renamedTo").doesNotContainKey("row");
    assertThat(found.remedy()).contains("only if it is the same upstream resource");
  }

  @Test
  void aRowWithAnotherValueCuresNothing() {
    String after =
        schema("{'IN/size/default': 2, 'IN/sealed': {'type': 'boolean', 'default': true}}");
    String table =
        "resources: {'t:index:Box': {default: {size: 3}, stateDefault: {sealed: false}}}";

    assertThat(
            Fixtures.lines(
                Fixtures.diff(Fixtures.base(), Acme.apply(after, table, false).text()).run()))
        .contains(
            "error default-changed t:index:Box size",
            "warning new-input-default t:index:Box sealed");
  }

  private static String schema(String edits) {
    return Fixtures.schema(
        edits
            .replace('\'', '"')
            .replace("IN/", "/resources/t:index:Box/inputProperties/")
            .replace("OUT/", "/resources/t:index:Box/properties/"));
  }
}
