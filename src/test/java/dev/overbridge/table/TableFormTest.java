package dev.overbridge.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.Overbridge;
import dev.overbridge.Source;
import dev.overbridge.bridge.BridgeMetadata;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.testing.Acme;
import dev.overbridge.testing.Mutations;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.NodeTuple;

/** Tables as people save them, and as they get them wrong. */
class TableFormTest {
  private static final String CLEAN =
      """
      version: 1
      resources:
        acme_org_secret:
          reason: Écrase le secret.
          deleteBeforeReplace: true
          forceNew: [repository_ids]
      """;

  private static String apply(byte[] table) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Overbridge.apply()
        .schema(Source.of("schema.json", Acme.schema()))
        .table(Source.of("table", table))
        .out(out)
        .run();
    return out.toString(UTF_8);
  }

  static Stream<byte[]> sameTables() {
    Stream<String> spellings =
        Stream.of(
            "\ufeff" + CLEAN,
            CLEAN.replace("\n", "\r\n"),
            "# comment\n---\n" + CLEAN.replace("true", "yes # why") + "---\n",
            CLEAN.replace("[repository_ids]", "repositoryIds").replace("version: 1\n", ""),
            "{resources: {acme_org_secret: {deleteBeforeReplace: True, forceNew: repository_ids}}}",
            "{\n\t\"$schema\": \"s\",\n\t\"resources\": {\"acme:index\\/orgSecret:OrgSecret\":\n"
                + "\t{\"deleteBeforeReplace\": true, \"forceNew\": [\"repositoryIds\"]}}}",
            """
            x-paths: &ids [repository_ids]
            x-row: &row {deleteBeforeReplace: true, forceNew: [type]}
            resources:
              acme_org_secret:
                <<: *row
                forceNew: [*ids]
            """);
    return Stream.concat(
        spellings.map(text -> text.getBytes(UTF_8)),
        Stream.of(UTF_16LE, UTF_16BE).map(("\ufeff" + CLEAN)::getBytes));
  }

  @ParameterizedTest
  @MethodSource("sameTables")
  void givesTheCleanTablesResult(byte[] table) {
    assertThat(apply(table)).isEqualTo(apply(CLEAN.getBytes(UTF_8))).isNotEqualTo(Acme.schema());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          resource: {}                                    | 1:1  | Did you mean resources?
          version: 2                                      | 1:10 | version 1 only
          [a]                                             | 1:1  | should be a map
          resources:~ acme_site: {}~ acme_site: {}        | 3:2  | repeated: it is on line 2
          resources:~ acme_site: {force_new: tags}        | 2:14 | Did you mean forceNew?
          resources:~ acme_site: {forceNew: false}        | 2:24 | cannot switch upstream's ForceNew off
          resources:~ acme_site: {forceNew: {tags: no}}   | 2:24 | cannot switch upstream's ForceNew off
          resources:~ acme_site: {forceNew: ["!tags"]}    | 2:25 | cannot switch upstream's ForceNew off
          resources:~ acme_site: {forceNew: true}         | 2:24 | takes a path or a list
          resources:~ acme_site: {forceNew: }             | 2:14 | has no value
          resources:~ acme_site: {forceNew: a..b}         | 2:24 | is not a path
          resources:~ acme_*: {deleteBeforeReplace: no}   | 2:32 | needs an exact name
          resources:~ *_secret: {}                        | 2:2  | needs quotes
          resources:~ acme_site:~  forceNew: [tags~x: 1   | 4:2  | starts on line 3
          resources:~ a: {forceNew: [rules[*].port]}      | 2:24 | a path with brackets needs quotes
          resources:~ a: {forceNew: [tags["a.b"]]}        | 2:21 | a path with brackets needs quotes
          resources:~ a:~  reason: Why: it breaks         | 3:14 | a colon and a space needs quotes
          version:\u00a01~resources: {}                   | 2:10 | no-break space
          resources:~ a*: {deleteBeforeReplace: "true"}   | 2:28 | true without quotes
          version: 1~---~version: 1                       | 3:1  | second YAML document
          a: &a [*a]                                      | 1:4  | holds an alias of itself
          resources:~ a*:~  forceNew: tags.env, rules      | 3:13 | write [tags.env, rules].
          resources:~ a*:~  forceNew: "tags.a,b"           | 3:13 | write tags["a,b"].
          resources:~ acme_site:~  forceNew: tags.env rules | 3:13 | write tags["env rules"].
          resources:~ acme_site:~  forceNew: tags rules    | 3:13 | write [tags, rules].
          resources:~ a*:~  forceNew: r[*].port, b         | 3:13 | write ['r[*].port', b].
          resources:~ a*:~  forceNew:~  - tags.a~    - b   | 4:5  | write [tags.a, b].
          resources:~ a*:~  forceNew: ! tags               | 3:13 | cannot switch upstream's ForceNew off
          resources:~ a*:~  forceNew:\ttags                | 3:12 | a tab here
          resources:~<<<<<<< HEAD~ a: {}~=======          | 2    | merge conflict
          accept: [{rule: shared-type, resource: a}]      | 1:10 | needs a reason
          accept: {rule: shared, resource: a, reason: b}  | 1:16 | Did you mean shared-type
          """)
  void namesThePlaceAndCause(String table, String place, String cause) {
    assertThatThrownBy(() -> Acme.apply(table.replace('~', '\n')))
        .hasMessageStartingWith("table.yaml:" + place + ":")
        .hasMessageContaining(cause);
  }

  @Test
  void reportsFaultsOfFormAndOfNamesInOneRun() {
    String table =
        """
        resources:
          acme_sight: {deleteBeforeReplace: true}
          acme_site:
            colour: red
            forceNew: [tagz, pages.sauce]
        """;
    BadInputException error =
        catchThrowableOfType(BadInputException.class, () -> Acme.apply(table));
    assertThat(error.findings())
        .extracting(fault -> fault.location() + " " + fault.rule().id())
        .containsExactly(
            "table.yaml:2:3 row-unknown-resource",
            "table.yaml:4:5 table-invalid",
            "table.yaml:5:16 row-unknown-path",
            "table.yaml:5:22 row-unknown-path");
  }

  @ParameterizedTest
  @ValueSource(strings = {"tags[\"a, b\"]", "'tags[\"a b\"]'", "'tags.a b'"})
  void aQuotedStepMayHoldASpaceOrAComma(String path) {
    String table = "resources:\n acme_site:\n  forceNew: " + path;
    assertThat(apply(table.getBytes(UTF_8))).containsPattern("tags\\[..a,? b..]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          reason: Why.                                            ; row-does-nothing
          forceNew: []                                            ; row-does-nothing
          reason: |~   Why.~   deleteBeforeReplace: true          ; key-in-reason row-does-nothing
          forceNew: tags~  reason: >~   Why.~   ignoreWhenUnset: [a, b] ; key-in-reason
          forceNew: tags~  reason: |~   ignoreWhenUnset:~   - a   ; key-in-reason
          forceNew: tags~  reason: |~   deleteBeforeReplace: true would lose data. ; ''
          deleteBeforeReplace: false                              ; ''
          """)
  void warnsOfWhatHasNoEffect(String row, String rules) {
    Content table = Content.of("t", "resources:\n acme_site:\n  " + row.replace('~', '\n'));
    PulumiSchema schema = new PulumiSchema(JsonDocument.parse(Content.of("s", Acme.schema())));
    ResolvedTable resolved =
        Table.read(table, List::of).resolve(new TerraformNames(schema, BridgeMetadata.NONE));
    assertThat(
            resolved.findings().stream().map(warning -> warning.rule().id()).collect(joining(" ")))
        .isEqualTo(rules);
  }

  @Test
  void refusesOtherEncodings() {
    assertThatThrownBy(() -> apply(CLEAN.getBytes(ISO_8859_1)))
        .hasMessageContaining("table:4: error: This line is not valid UTF-8");
    assertThatThrownBy(() -> apply(CLEAN.getBytes(UTF_16LE))).hasMessageContaining("UTF-16");
  }

  @Test
  void limitsAliasesNestingAndSize() {
    StringBuilder bomb = new StringBuilder("x-0: &a0 [tags, tags]\n");
    for (int i = 1; i < 60; i++) {
      bomb.append("x-%d: &a%1$d [*a%d, *a%2$d]\n".formatted(i, i - 1));
    }
    assertThatThrownBy(() -> Acme.apply(bomb.toString())).hasMessageContaining("2000000 values");
    assertThatThrownBy(() -> Acme.apply("a: " + "[".repeat(9999))).hasMessageContaining("max 50");
    assertThatThrownBy(() -> apply(new byte[17 << 20])).hasMessageContaining("16 MiB");
  }

  @Test
  void aDamagedTableIsAppliedOrRefusedWithAPlace() {
    String seed =
        CLEAN
            + "  acme_site: &s {ignoreWhenUnset: ['rules[*].port', tags.a]}\n"
            + "  'acme_s*': {<<: *s}\n"
            + "accept:\n- {rule: shared-type, resource: '*', path: a, reason: \"b\\n\"}\n";
    Random random = new Random(3);
    int refused = 0;
    for (int i = 0; i < 2000; i++) {
      String table = Mutations.mutate(seed, "{}[]:,-?*&!|>'\"#%\\ \n\t.<0\1", random);
      try {
        assertThat(Acme.apply(table).tree().get("name").asText()).isEqualTo("acme");
      } catch (BadInputException e) {
        assertThat(e.findings()).as(table).allMatch(fault -> fault.location().line() > 0);
        refused++;
      }
    }
    assertThat(refused).isBetween(500, 1950);
  }

  @Test
  void anyValidJsonIsReadAsJsonReadsIt() {
    StringBuilder written = new StringBuilder("\": / \\/ \\\\u ");
    for (int c = ' '; c <= 0x1F6FF; c++) {
      if (c != '"' && c != '\\' && Character.getType(c) != Character.SURROGATE) {
        written.appendCodePoint(c);
      }
    }
    String json = "{\"key\" \r\n\n\t:\"\\" + written + "\"}";

    NodeTuple member = ((MappingNode) YamlNodes.read(Content.of("t.json", json))).getValue().get(0);

    assertThat(YamlNodes.text(member.getValueNode()))
        .isEqualTo(Acme.parse(json).get("key").asText());
    assertThat(YamlNodes.locate("t.json", member.getValueNode().getStartMark()))
        .isEqualTo(new Location("t.json", 3, 3));
  }

  @Test
  void aJsonTableGetsJsonsMessage() {
    Content table = Content.of("t.json", "// rows\n{\n  \"version\": 1\n}");
    assertThatThrownBy(() -> Table.read(table, List::of)).hasMessageContaining("no comments");
  }

  @Test
  void aKeyMayHaveASpaceUnlessItCouldEndInAnotherPath() {
    Map<String, String> keys =
        Map.of(
            "tags.Cost Center",
            "Cost Center",
            "tags.cost center",
            "cost center",
            "tags.Cost - Center",
            "Cost - Center",
            "!!path tags.a b",
            "a b",
            "'tags.env rules'",
            "env rules",
            "'tags[\"env rules\"]'",
            "env rules");
    keys.forEach(
        (written, key) ->
            assertThat(
                    Acme.apply("resources: {acme_site: {forceNew: [" + written + "]}}")
                        .tree()
                        .findValue("forceNew"))
                .map(JsonNode::asText)
                .containsExactly("tags[\"" + key + "\"]"));
  }
}
