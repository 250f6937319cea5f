package dev.overbridge.patch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Level;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonText;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.table.Records;
import dev.overbridge.testing.Acme;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The keys that write the bridge's own overrides into a schema. The rig holds them to tfgen's
 * output.
 */
class OverrideKeysTest {
  private static final String EVERY_KEY =
      """
      resources:
        acme_org_secret:
          secret: [created_at, value_wo]
          default: {secret_name: " a\\"b "}
          stateDefault: {type: plain}
          aliases: ["acme:index/oldSecret:OldSecret"]
          deprecated: [Use Site., {description: Use type.}]
          csharpName: {type: Kind}
        acme_site: {default: {rule.port: 8e1}, secret: [pages.cname]}
      """;

  @Test
  void theRecordReadsBackAndAnEmptyTableRestoresTheBytes() {
    Acme.Patched patched = Acme.apply(EVERY_KEY);
    Records records =
        new Records(new PulumiSchema(JsonDocument.parse(Content.of("s.json", patched.text()))));

    assertThat(Acme.parse(JsonText.compact(records.row(Acme.ORG_SECRET).toJson())))
        .isEqualTo(
            Acme.parse(
                """
                {"secret": ["createdAt", "valueWo"], "default": {"secretName": " a\\"b "}, "stateDefault": {"type": "plain"},
                 "aliases": ["acme:index/oldSecret:OldSecret"], "deprecated": ["Use Site.", {"description": "Use type."}],
                 "csharpName": {"type": "Kind"}}"""));
    assertThat(patched.text()).contains("\"default\": 80");
    assertThat(Acme.apply(patched.text(), EVERY_KEY, false).result().changed()).isFalse();
    assertThat(Acme.apply(patched.text(), "", false).text()).isEqualTo(Acme.schema());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          acme_site: {default: {rule.port: "80"}}                | should be a whole number
          acme_site: {default: {rule.port: 1.5}}                 | should be a whole number
          acme_site: {default: {rule.port: 3000000000}}          | of 32 bits
          acme_site: {stateDefault: {rule.note: 1.10}}           | put its stateDefault in quotes
          acme_site: {default: {rule.note: no}}                  | put its default in quotes
          acme_site: {default: {rule.note: null}}                | one text, number or switch
          acme_site: {default: {rules: a}}                       | only a text, a number or a switch
          acme_site: {default: {tags.env: a}}                    | only a part of one
          acme_site: {deprecated: {"rule[note=a].port": Old.}}   | only a part of one
          acme_org_secret: {default: {created_at: now}}          | is an output
          acme_org_secret: {secret: [create_at]}                 | has no property create_at. Did you mean createdAt?
          acme_site: {aliases: ["acme:index/pages:Pages"]}       | not a deprecated copy
          acme_site: {aliases: ["acme:index/oldRecord:OldRecord"]} | not a deprecated copy
          acme_site: {aliases: ["acme:index/site:Site"]}         | own token
          "acme_s*": {aliases: ["acme:index/web:Web"]}           | needs an exact name
          acme_site: {compare: {rule.port: duration}}            | duration compares texts
          """)
  void refusesWithTheLineAndTheCause(String row, String cause) {
    BadInputException refusal =
        assertThrows(BadInputException.class, () -> Acme.apply("resources:\n  " + row));

    assertThat(refusal.findings()).hasSize(1);
    assertThat(refusal.findings().get(0).message()).contains(cause);
    assertThat(refusal.findings().get(0).location().line()).isEqualTo(2);
  }

  @Test
  void anExactRowOverrulesAGlobsValueAndTwoMustAgree() {
    String rows =
        "resources:\n  acme_site: {default: {rule.port: 1}}\n  \"%s\": {default: {rule.port: 2, rule.note: a}}";

    assertThat(Acme.apply(rows.formatted("acme_*")).record(Acme.SITE).get("default"))
        .hasToString("{\"rules[*].note\":\"a\",\"rules[*].port\":1}");
    assertThatThrownBy(() -> Acme.apply(rows.formatted(Acme.SITE)))
        .hasMessageContaining("Line 2 gives it another default for rules[*].port");
  }

  @Test
  void aSharedTypeIsEditedOnlyWhereAllItsUsesAgree() {
    String rows =
        "resources: {acme_site: {default: {pages.source.branch: main}}, acme_pages: {default: {source.branch: %s}}}";
    String place = "/types/acme:index~1Source:Source/properties/branch/default";

    assertThat(Acme.apply(rows.formatted("main")).tree().at(place).asText()).isEqualTo("main");
    Acme.Patched split = Acme.apply(rows.formatted("trunk"));
    assertThat(split.tree().at(place).isMissingNode()).isTrue();
    assertThat(split.findings("shared-type")).hasSize(2);
  }

  @Test
  void aKeyThatOnlyTheSchemaHasWarnsWhereItCannotBeWritten() {
    Acme.Patched patched =
        Acme.apply("resources: {acme_pages: {deprecated: {source.branch: Old.}}}");

    assertThat(patched.result().findings())
        .extracting(finding -> finding.level() + " " + finding.rule().id())
        .containsExactly(Level.WARNING + " shared-type");
  }

  @Test
  void whatARowWroteDoesNotChangeWhichResourcesTheRowsMatch() {
    String table =
        """
        resources:
          acme_repo_secret: {aliases: ["acme:dns/record:Record"], holdsData: true}
          "acme:dns/record:Record": {aliases: ["acme:index/first:First"], deprecated: Gone., secret: value}
        """;
    Acme.Patched patched = Acme.apply(table);

    assertThat(Acme.apply(patched.text(), table, false).text()).isEqualTo(patched.text());
    assertThat(patched.record("acme:index/oldRecord:OldRecord").fieldNames())
        .toIterable()
        .containsExactly("secret", "added");
  }
}
