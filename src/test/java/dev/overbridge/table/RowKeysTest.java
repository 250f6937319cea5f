package dev.overbridge.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonText;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.testing.Acme;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The keys beyond plain lists of paths: from the table into the record, and back out. */
class RowKeysTest {
  private static final String EVERY_KEY =
      """
      resources:
        acme_site:
          forceNew: ['rule[note="a b"].port', {path: tree.children, when: removed}]
          replaceOnChanges: [{path: tags, when: added}]
          deleteBeforeReplace: [{when: clash}, tags]
          identity: [tags.name, pages.cname]
          exclusive: [rules.port, [tree.label, pages.source.branch]]
          holdsData: false
          readBack: false
          compare: {pages.cname: [ignoreTrailingDot, ignoreCase], rule: unordered}
          ignoreDrift: tags.image
          createOnly: tree.label
      """;

  @Test
  void theRecordHoldsEveryKeyAndNoMarkIsWritten() {
    assertThat(Acme.apply(EVERY_KEY).record(Acme.SITE))
        .isEqualTo(
            Acme.parse(
                """
                {"forceNew": ["rules[note=\\"a b\\"].port", {"path": "tree.children", "when": "removed"}],
                 "replaceOnChanges": [{"path": "tags", "when": "added"}],
                 "deleteBeforeReplace": [{"when": "clash"}, "tags"],
                 "identity": ["tags.name", "pages.cname"],
                 "exclusive": [["tree.label", "pages.source.branch"], "rules[*].port"],
                 "holdsData": false,
                 "readBack": false,
                 "compare": {"pages.cname": ["ignoreCase", "ignoreTrailingDot"], "rules": ["unordered"]},
                 "ignoreDrift": ["tags.image"],
                 "createOnly": ["tree.label"]}
                """));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        EVERY_KEY,
        "resources: {acme_site: {identity: [], deleteBeforeReplace: {when: clash}}}",
        "resources: {acme_site: {holdsData: true}}"
      })
  void theRecordReadsBackAndDeletingTheRowRestoresTheBytes(String table) {
    Acme.Patched patched = Acme.apply(table);
    PulumiSchema schema =
        new PulumiSchema(JsonDocument.parse(Content.of("s.json", patched.text())));

    assertThat(Acme.parse(JsonText.compact(new Records(schema).row(Acme.SITE).toJson())))
        .isEqualTo(patched.record(Acme.SITE));
    assertThat(Acme.apply(patched.text(), table, false).text())
        .isEqualTo(patched.text())
        .isNotEqualTo(Acme.schema());
    assertThat(Acme.apply(patched.text(), "", false).text()).isEqualTo(Acme.schema());
  }

  @Test
  void aSelectorsNumberIsSpelledAsItIsMatched() {
    assertThat(
            Acme.apply("resources: {acme_site: {forceNew: 'rules[port=080.0].note'}}")
                .record(Acme.SITE))
        .hasToString("{\"forceNew\":[\"rules[port=80].note\"]}");
  }

  @Test
  void anExactNameOverrulesAGlobsIdentityAndHoldsData() {
    Acme.Patched patched =
        Acme.apply(
            """
        resources:
          "acme_*_secret": {identity: [], holdsData: true}
          acme_org_secret: {identity: secret_name, holdsData: false}
        """);

    assertThat(patched.record(Acme.ORG_SECRET))
        .hasToString("{\"identity\":[\"secretName\"],\"holdsData\":false}");
    assertThat(patched.record(Acme.REPO_SECRET))
        .hasToString("{\"identity\":[],\"holdsData\":true}");
  }

  @Test
  void aGlobNeverGivesAResourcePartOfAnIdentityNorAClashThatItCannotTell() {
    Acme.Patched patched =
        Acme.apply(
            """
        resources:
          "acme_*": {identity: [secret_name, type], deleteBeforeReplace: {when: clash}}
        """);

    assertThat(patched.record(Acme.ORG_SECRET).has("deleteBeforeReplace")).isTrue();
    assertThat(patched.record(Acme.REPO_SECRET).isMissingNode()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      acme_site: {deleteBeforeReplace: {when: clash}}              | needs identity or exclusive
      "acme_*": {deleteBeforeReplace: {when: clash}}               | needs identity or exclusive
      "acme_*": {identity: [value, secret_name]}                   | has all of value and secret_name
      acme_site: {identity: [tags, nope]}                          | has no input nope
      acme_site: {createOnly: pages, forceNew: pages.cname}        | createOnly on line 2 ignores every change
      acme_site: {createOnly: tags, compare: {tags: json}}         | createOnly on line 2 ignores every change
      acme_site: {compare: {tags: unordered}}                      | unordered compares lists
      acme_site: {compare: {rules.port: ignoreCase}}               | ignoreCase compares texts
      acme_site: {compare: {tags: ignorecase}}                     | ignoreCase, ignoreTrailingDot, json, unordered or duration
      acme_site: {compare: {tags: "json, ignoreCase"}}             | Put several in brackets: [json, ignoreCase]
      acme_site: {forceNew: "rules[port=http].note"}               | port is a number
      acme_site: {forceNew: "pages[cname=a].source"}               | pages is not a list
      acme_site: {forceNew: "rules[nte=a].port"}                   | Did you mean note?
      acme_site: {forceNew: "tree.children[children=a]"}           | cannot select
      acme_site: {forceNew: "rules[note=].port"}                   | expected one value
      acme_site: {forceNew: "rules[note=a b].port"}                | expected one value
      acme_org_secret: {forceNew: "repository_ids[id=1]"}          | no fields to select by
      {acme_site: {identity: tags}, "acme:index/site:Site": {identity: rules}} | Line 2 gives it another identity
      """)
  void refusesWithTheLineAndTheCause(String row, String cause) {
    BadInputException refusal =
        catchThrowableOfType(BadInputException.class, () -> Acme.apply("resources:\n  " + row));

    assertThat(refusal.findings())
        .singleElement()
        .satisfies(
            fault -> {
              assertThat(fault.message()).contains(cause);
              assertThat(fault.location().line()).isEqualTo(2);
            });
  }
}
