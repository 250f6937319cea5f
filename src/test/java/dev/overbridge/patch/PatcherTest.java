package dev.overbridge.patch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.overbridge.finding.Finding;
import dev.overbridge.testing.Acme;
import dev.overbridge.testing.Acme.Patched;
import org.junit.jupiter.api.Test;

class PatcherTest {
  private static Patched marks(String rows) {
    return Acme.apply(Acme.schema(), "resources:\n" + rows.indent(1), true);
  }

  @Test
  void marksInputsNamedLikeKeywordsAndNothingElse() {
    String before = "{\"name\":\"a\",\"resources\":{\"a:index/b:B\":{\"description\":\"d\",";
    String shape = "{\"description\":{\"type\":\"string\"%s},\"type\":{\"type\":\"string\"%s}}";
    String rest = "\"properties\":" + shape + ",\"inputProperties\":" + shape + "}}}";
    String table = "resources: {a_b: {forceNew: type, replaceOnChanges: description}}";

    assertThat(Acme.apply(before + rest.formatted("", "", "", ""), table, true).text())
        .isEqualTo(
            before
                + rest.formatted(
                    ",\"replaceOnChanges\":true", "", "", ",\"willReplaceOnChanges\":true"));
  }

  @Test
  void aMinifiedLineOfAnIndentedFileStaysMinified() {
    String schema =
        """
        {
          "name": "a",
          "resources": {
            "a:index/b:B": {%s"inputProperties":{"c":{"type":"string"%s}}}
          }
        }""";
    String record =
        "\"language\":{\"overbridge\":{\"forceNew\":[\"c\"],"
            + "\"added\":[\"/inputProperties/c/willReplaceOnChanges\"]}},";

    assertThat(
            Acme.apply(schema.formatted("", ""), "resources: {a_b: {forceNew: c}}", false).text())
        .isEqualTo(schema.formatted(record, ",\"willReplaceOnChanges\":true"));
  }

  @Test
  void writesBothMarksInTfgensOrder() {
    String both =
        "\"port\": {\"type\": \"integer\", \"replaceOnChanges\": true, \"willReplaceOnChanges\": true}";
    String forced = marks("acme_site: {forceNew: rules.port}").text();
    String table = "resources: {acme_site: {replaceOnChanges: rules.port}}";

    assertThat(Acme.apply(forced, table, true).text()).contains(both);
    assertThat(marks("acme_site: {forceNew: rules.port, replaceOnChanges: rules.port}").text())
        .contains(both);
  }

  @Test
  void leavesASharedTypeAloneAndSaysWhoSharesIt() {
    Patched patched = marks("acme_site: {replaceOnChanges: pages.source.branch}");

    assertThat(patched.text()).isEqualTo(Acme.schema());
    assertThat(patched.findings("shared-type"))
        .singleElement()
        .satisfies(
            note -> {
              assertThat(note.message()).contains(Acme.PAGES + " source.branch");
              assertThat(note.location().line()).isEqualTo(2);
            });
  }

  @Test
  void marksASharedTypeOnceEveryPathHasTheRowAndUnmarksItWhenOneGoes() {
    String one = "resources:\n acme_site: {forceNew: pages.source.branch}\n";
    Patched both = Acme.apply(one + " acme_pages: {forceNew: source.branch}");

    assertThat(both.text())
        .contains("\"branch\": {\"type\": \"string\", \"willReplaceOnChanges\": true}");
    assertThat(both.findings("shared-type")).isEmpty();
    assertThat(Acme.apply(both.text(), one, false).text())
        .isEqualTo(Acme.apply(one).text())
        .contains("\"branch\": {\"type\": \"string\"}");
  }

  @Test
  void neverMarksARecursiveType() {
    Patched patched = marks("acme_site: {forceNew: [tree.label, tree.children.label]}");

    assertThat(patched.text()).isEqualTo(Acme.schema());
    assertThat(patched.findings("shared-type"))
        .hasSize(2)
        .allMatch(note -> note.message().contains("tree.children[*].children[*].label"));
  }

  @Test
  void recordsWhatItCannotMark() {
    Patched patched =
        Acme.apply(
            "resources: {acme_site: {forceNew: tags.env},"
                + " acme_org_secret: {replaceOnChanges: value_wo}}");

    assertThat(patched.findings("unmarkable-path"))
        .extracting(Finding::path)
        .containsExactly("valueWo", "tags.env");
    assertThat(patched.record(Acme.SITE)).isEqualTo(Acme.parse("{\"forceNew\": [\"tags.env\"]}"));
  }

  @Test
  void advisesForceNewForNestedPathsOnly() {
    assertThat(
            marks("acme_site: {replaceOnChanges: [rules.port, tags]}")
                .findings("nested-replace-on-changes"))
        .extracting(Finding::path)
        .containsExactly("rules[*].port");
  }

  @Test
  void theRecordListsOnlyTheMarksThatItAdded() {
    Patched patched =
        Acme.apply(
            """
            resources:
              acme_org_secret:
                forceNew: [secret_name, type]
                deleteBeforeReplace: [type]
                ignoreWhenUnset: description
            """);

    assertThat(patched.record(Acme.ORG_SECRET))
        .isEqualTo(
            Acme.parse(
                """
                {"forceNew": ["secretName", "type"], "deleteBeforeReplace": ["type"],
                 "ignoreWhenUnset": ["description"],
                 "added": ["/inputProperties/type/willReplaceOnChanges",
                           "/stateInputs/properties/type/willReplaceOnChanges"],
                 "original": {"/inputProperties/type/willReplaceOnChanges": "false"}}"""));
    assertThat(Acme.apply(patched.text(), "", false).text()).isEqualTo(Acme.schema());
  }

  @Test
  void aMarkInTheRecordThatIsGoneIsWrittenAgain() {
    String table = "resources: {acme_site: {forceNew: tags}}";
    String patched = Acme.apply(table).text();
    String damaged = patched.replace("}, \"willReplaceOnChanges\": true}", "}}");

    assertThat(damaged).isNotEqualTo(patched);
    assertThat(Acme.apply(damaged, table, false).text()).isEqualTo(patched);
  }

  @Test
  void refusesARecordThatItDidNotWrite() {
    String patched = Acme.apply("resources: {acme_org_secret: {forceNew: type}}").text();

    assertThatThrownBy(() -> Acme.apply(patched.replace("\"false\"", "\"1, 2\""), "", false))
        .hasMessageContaining("did not write this");
    String later = patched.replace("\"overbridge\": {", "\"overbridge\": {\"version\": 2,");
    assertThatThrownBy(() -> Acme.apply(later, "", false)).hasMessageContaining("later release");
  }

  @Test
  void escapesAsTheFileDoes() {
    String table = "resources: {a_b: {forceNew: 'tags.<é'}}";
    String schema =
        "{\"name\":\"a\",\"description\":\"%s\",\"resources\":{\"a:index/b:B\":"
            + "{\"inputProperties\":{\"tags\":{\"type\":\"object\"}}}}}";

    assertThat(Acme.apply(schema.formatted("\\u003cü"), table, false).text())
        .contains("tags.\\u003cé");
    assertThat(Acme.apply(schema.formatted("<\\u00fc"), table, false).text())
        .contains("tags.<\\u00e9");
  }

  @Test
  void saysWhenAMapsKeyIsAlsoAFieldOfItsValues() {
    String schema =
        Acme.schema()
            .replace(
                "\"additionalProperties\": {\"type\": \"string\"}",
                "\"additionalProperties\": {\"$ref\": \"#/types/acme:index/Rule:Rule\"}");
    Acme.Patched patched =
        Acme.apply(schema, "resources: {acme_site: {forceNew: [tags.env, tags.port]}}", false);

    assertThat(patched.findings("unmarkable-path"))
        .filteredOn(finding -> finding.message().contains("write tags.*."))
        .extracting(Finding::path)
        .containsExactly("tags.port");
  }
}
