package dev.overbridge.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.overbridge.bridge.BridgeMetadata;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.files.Content;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.testing.Acme;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which resources and paths a row stands for. */
class TableNamesTest {
  private static final String RECORD = "acme:dns/record:Record";
  private static final String OLD_RECORD = "acme:index/oldRecord:OldRecord";

  private static ResolvedTable resolve(String rows) {
    return resolve(Acme.schema(), "{}", rows);
  }

  private static ResolvedTable resolve(String schema, String metadata, String rows) {
    TerraformNames names =
        new TerraformNames(
            new PulumiSchema(JsonDocument.parse(Content.of("s.json", schema))),
            BridgeMetadata.read(JsonDocument.parse(Content.of("m.json", metadata))));
    return Table.read(Content.of("t.yaml", "resources:\n" + rows.indent(1)), List::of)
        .resolve(names);
  }

  @ParameterizedTest
  @CsvSource({
    "rule.port, rules[*].port",
    "rules.port, rules[*].port",
    "rules[*].port, rules[*].port",
    "rule.*.port, rules[*].port",
    "rules[*], rules[*]",
    "pages[0].source.0.branch, pages.source.branch",
    "tags.cost_center, tags.cost_center",
    "tags[\"a.b\"], tags[\"a.b\"]",
    "tags[*], tags.*",
    "tree.children.children.label, tree.children[*].children[*].label"
  })
  void spellsPathsOneWay(String written, String resolved) {
    assertThat(
            resolve("acme_site: {forceNew: '" + written + "'}")
                .of(Acme.SITE)
                .toJson()
                .get("forceNew"))
        .hasToString("[" + resolved + "]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          acme_org_secret | created_at    | created_at is an output of OrgSecret, not an input
          acme_org_secret | secretname    | Did you mean secretName?
          acme_org_secret | type.x        | nothing inside it
          acme_site       | rules[0].port | write rules[*]
          acme_site       | pages.sauce   | pages has no input sauce. Did you mean source
          acme_site       | *             | A path starts with an input
          acme_*          | valeu         | Did you mean value
          acme_*          | pages.sauce   | Did you mean source
          acme_secrets    | value         | acme:index/orgSecret:OrgSecret
          other_site      | tags          | acme:index/site:Site
          acme:web:Site | tags          | acme:index/site:Site
          acme:Record     | value         | Did you mean acme:dns/record:Record?
          nothing_*       | tags          | No resource of s.json matches
          """)
  void offersTheNearestNames(String row, String path, String message) {
    assertThatThrownBy(() -> resolve("'" + row + "': {forceNew: '" + path + "'}"))
        .hasMessageContaining(message);
  }

  @Test
  void rowsAddUpAndAnExactFalseExemptsFromAGlob() {
    ResolvedTable table =
        resolve(
            """
            acme_repo_secret: {deleteBeforeReplace: false}
            acme_*_secret: {deleteBeforeReplace: true, forceNew: [type, value]}
            "*:OrgSecret": {forceNew: description, deleteBeforeReplace: [type]}
            """);
    assertThat(table.all()).containsOnlyKeys(Acme.ORG_SECRET, Acme.REPO_SECRET);
    assertThat(table.of(Acme.ORG_SECRET).toJson().get("forceNew"))
        .hasToString("[description, type]");
    assertThat(table.of(Acme.ORG_SECRET).deletesFirst()).isTrue();
    assertThat(table.of(Acme.ORG_SECRET).toJson()).containsEntry("deleteBeforeReplace", true);
    assertThat(table.of(Acme.REPO_SECRET).toJson().get("forceNew")).hasToString("[value]");
    assertThat(table.of(Acme.REPO_SECRET).deletesFirst()).isFalse();
  }

  @Test
  void exactRowsMayNotContradict() {
    String rows =
        "acme_site: {deleteBeforeReplace: false}\n'" + Acme.SITE + "': {deleteBeforeReplace: true}";
    assertThatThrownBy(() -> resolve(rows)).hasMessageContaining("Line 2 says");
  }

  @Test
  void aLegacyCopyGetsTheRowThroughAliases() {
    assertThat(resolve("acme_dns_record: {forceNew: value}").all())
        .containsOnlyKeys(RECORD, OLD_RECORD);
    assertThat(resolve("acme_old_record: {forceNew: value}").all())
        .containsOnlyKeys(RECORD, OLD_RECORD);
  }

  @Test
  void theMetadataNamesTokensAndLegacyCopies() {
    String metadata =
        """
        {"auto-aliasing": {"resources": {
          "acme_odd": {"current": "acme:index/orgSecret:OrgSecret",
                       "past": [{"name": "acme:index/repoSecret:RepoSecret"}, {"name": "a:b:Gone"}]},
          "acme_record": {"current": "acme:dns/record:Record"},
          "acme_record_v1": {"current": "acme:index/oldRecord:OldRecord"},
          "acme_stale": {"current": "acme:index/stale:Stale"}}}}""";
    String schema = Acme.schema();
    assertThat(resolve(schema, metadata, "acme_od?: {deleteBeforeReplace: true}").all())
        .containsOnlyKeys(Acme.ORG_SECRET, Acme.REPO_SECRET);
    assertThat(resolve(schema, metadata, "acme_record: {forceNew: value}").all())
        .as("an alias of a resource that upstream still has is no copy")
        .containsOnlyKeys(RECORD);
    assertThatThrownBy(() -> resolve(schema, metadata, "acme_org_secret: {}"))
        .hasMessageContaining("No resource");
    assertThatThrownBy(() -> resolve(schema, metadata, "acme_stale: {}"))
        .hasMessageContaining("The metadata says that acme_stale is acme:index/stale:Stale");
  }

  @Test
  void providerInfoNamesFields() {
    String info =
        """
        {"provider": {"resources": {}}, "resources": {"acme_web": {"tok": "acme:index/site:Site",
          "fields": {"acl": {"name": "rules", "element": {"fields": {"to": {"name": "port"}}}},
                     "tree": {"name": "tags"}}}}}""";
    assertThat(
            resolve(Acme.schema(), info, "acme_web: {forceNew: acl.to}")
                .of(Acme.SITE)
                .toJson()
                .get("forceNew"))
        .hasToString("[rules[*].port]");
    assertThatThrownBy(() -> resolve(Acme.schema(), info, "acme_web: {forceNew: tree}"))
        .hasMessageContaining("tree is ambiguous");
  }

  @Test
  void neverGuessesBetweenTwoTokens() {
    String schema = "{\"name\": \"a\", \"resources\": {\"a:b/c:C\": {}, \"a:index/bC:BC\": {}}}";
    assertThatThrownBy(() -> resolve(schema, "{}", "a_b_c: {deleteBeforeReplace: true}"))
        .hasMessageContaining("ambiguous. Write the token: a:index/bC:BC or a:b/c:C.");
  }

  @Test
  void warnsOfIgnoringARequiredInput() {
    assertThat(resolve("acme_org_secret: {ignoreWhenUnset: [secret_name, type]}").findings())
        .singleElement()
        .satisfies(finding -> assertThat(finding.path()).isEqualTo("secretName"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"rule.port", "rule[*].port"})
  void aPathThroughAUnionHoldsForEachShape(String path) {
    String schema =
        """
        {"name": "a", "types": {"a:index:R": {"properties": {"port": {"type": "integer"}}}},
         "resources": {"a:index/b:B": {"inputProperties": {"rule": {"oneOf": [
           {"type": "string"},
           {"$ref": "#/types/a:index:R"},
           {"type": "array", "items": {"$ref": "#/types/a:index:R"}}]}}}}}""";
    assertThat(
            resolve(schema, "{}", "a_b: {forceNew: '" + path + "'}")
                .of("a:index/b:B")
                .toJson()
                .get("forceNew"))
        .hasToString("[rule.port, rule[*].port]");
  }

  @Test
  void anExactRowsPathMustFitMoreThanTheLegacyCopy() {
    String schema =
        """
        {"name": "a", "resources": {
          "a:m/c:C": {"inputProperties": {"now": {"type": "string"}},
                      "aliases": [{"type": "a:index/c:C"}]},
          "a:index/c:C": {"inputProperties": {"old": {"type": "string"}},
                          "deprecationMessage": "Moved."}}}""";
    assertThat(resolve(schema, "{}", "a_m_c: {forceNew: now}").all()).containsOnlyKeys("a:m/c:C");
    assertThatThrownBy(() -> resolve(schema, "{}", "a_m_c: {forceNew: old}"))
        .hasMessageContaining("C has no input old. [row-unknown-path]");
  }

  @Test
  void saysThatADataSourceIsNoResource() {
    String schema = "{\"name\": \"a\", \"functions\": {\"a:index/getUser:getUser\": {}}}";
    for (String name : List.of("a_user", "a:index/getUser:getUser")) {
      assertThatThrownBy(() -> resolve(schema, "{}", "'" + name + "': {forceNew: id}"))
          .hasMessageContaining("It is a data source, which is never replaced.");
    }
  }
}
