package dev.overbridge.table;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.testing.Acme;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.yaml.snakeyaml.Yaml;

/** Keeps the JSON Schema for editors true to the reader. */
class TableSchemaTest {
  private final JsonNode json =
      Acme.parse(Files.readString(Path.of("schemas/overrides.schema.json")));
  private final Schema schema =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(json);

  TableSchemaTest() throws IOException {}

  private boolean editorsAccept(String table) {
    Object loaded = new Yaml().load(table);
    return schema.validate(new ObjectMapper().valueToTree(loaded)).isEmpty();
  }

  @Test
  void hasTheReadersKeys() {
    assertThat(json.at("/properties").fieldNames())
        .toIterable()
        .containsExactlyInAnyOrderElementsOf(TableReader.TABLE_KEYS);
    assertThat(json.at("/definitions/row/properties").fieldNames())
        .toIterable()
        .containsExactlyInAnyOrderElementsOf(RowReader.ROW_KEYS);
    assertThat(json.at("/definitions/acceptance/properties").fieldNames())
        .toIterable()
        .containsExactlyInAnyOrderElementsOf(PolicyReader.ACCEPT_KEYS);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | {version: 1, resources: null, accept: null, x-any: [1]}
          true  | resources: {acme_site: null}
          true  | resources: {acme_site: {forceNew: tags, replaceOnChanges: [[rules], pages]}}
          true  | resources: {acme_site: {deleteBeforeReplace: false, ignoreWhenUnset: []}}
          true  | resources: {acme_site: {deleteBeforeReplace: [tags], reason: Why.}}
          true  | accept: [{rule: shared-type, resource: a, path: b, reason: c}]
          true  | resources: {acme_site: {identity: [], holdsData: false, deleteBeforeReplace: {when: clash}}}
          true  | resources: {acme_site: {exclusive: [tags, [rules, pages]], deleteBeforeReplace: [tags, {when: clash}]}}
          true  | resources: {acme_site: {compare: {tags: [ignoreCase, json], rules: unordered}, ignoreDrift: tree}}
          true  | resources: {acme_site: {forceNew: [{path: rules, when: added}, "rules[port=1]"], createOnly: tree}}
          false | resources: {acme_site: {identity: true}}
          false | resources: {acme_site: {exclusive: [tags, []]}}
          false | resources: {acme_site: {holdsData: "true"}}
          true  | resources: {acme_site: {secret: tags, default: {rules.port: 80}, stateDefault: {pages.cname: a}, compare: {tags: duration}}}
          true  | resources: {acme_site: {aliases: "acme:index/web:Web", deprecated: [Gone., {tags: Old.}], csharpName: {tree: Root}}}
          false | resources: {acme_site: {default: {tags: {a: b}}}}
          false | resources: {acme_site: {stateDefault: [tags]}}
          false | resources: {acme_site: {aliases: [acme_web]}}
          false | resources: {acme_site: {deprecated: true}}
          false | resources: {acme_site: {csharpName: {tree: a b}}}
          true  | resources: {acme_site: {readBack: false}}
          false | resources: {acme_site: {readBack: [tags]}}
          false | resources: {acme_site: {compare: [tags]}}
          false | resources: {acme_site: {compare: {tags: []}}}
          false | resources: {acme_site: {compare: {tags: lower}}}
          false | resources: {acme_site: {forceNew: {path: rules}}}
          false | resources: {acme_site: {forceNew: {path: rules, when: clash}}}
          false | resources: {acme_site: {createOnly: {path: rules, when: added}}}
          false | resources: {acme_site: {identity: tags, deleteBeforeReplace: {when: added}}}
          false | version: 2
          false | other: 1
          false | resources: [acme_site]
          false | resources: {acme_site: true}
          false | resources: {acme_site: {forceNew: false}}
          false | resources: {acme_site: {forceNew: null}}
          false | resources: {acme_site: {forceNew: [-tags]}}
          false | resources: {acme_site: {ignoreWhenUnset: {tags: true}}}
          false | resources: {acme_site: {forcenew: tags}}
          false | resources: {acme_site: {reason: [a]}}
          false | accept: [{rule: shared-type, resource: a}]
          false | accept: [{rule: shared-type, resource: a, reason: " "}]
          false | accept: [shared-type]
          true  | accept: [{rule: silent-loss, urn: "*::a", reason: c}]
          false | accept: [{rule: silent-loss, reason: c}]
          false | accept: [{rule: silent-loss, resource: a, urn: null, reason: c}]
          false | accept: [{rule: silent-loss, resource: "", urn: "*::a", reason: c}]
          true  | rules: {shared-type: off, silent-loss: "off", type-changed: note, secret-lost: false}
          true  | rules: null
          false | rules: {shared-type: on}
          false | rules: {shared-type: null}
          false | rules: {shared-type: [off]}
          false | rules: [shared-type]
          """)
  void agreesWithTheReader(boolean valid, String table) {
    boolean readerAccepts = true;
    try {
      Acme.apply(table);
    } catch (BadInputException e) {
      readerAccepts = false;
    }
    assertThat(List.of(readerAccepts, editorsAccept(table))).containsOnly(valid);
  }

  @Test
  void acceptsTheProjectsTables() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("overrides"))) {
      List<Path> tables = files.filter(file -> file.toString().endsWith(".yaml")).toList();
      assertThat(tables).isNotEmpty();
      for (Path table : tables) {
        assertThat(editorsAccept(Files.readString(table))).as(table.toString()).isTrue();
      }
    }
  }
}
