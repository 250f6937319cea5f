package dev.overbridge.plan;

import static dev.overbridge.plan.MadeUpPreview.state;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.Overbridge;
import dev.overbridge.PlanResult;
import dev.overbridge.Source;
import dev.overbridge.testing.MadeUpSchema;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataLossTest {
  private static ObjectNode database(String name, String size, String... more) {
    return state("Database", name, "81", "'size': '" + size + "'", more);
  }

  @Test
  void aDeleteOrAReplacementInEitherOrderDestroysData() {
    MadeUpPreview preview =
        new MadeUpPreview()
            .createFirst(database("a", "1"), database("a", "2"), "size")
            .deleteFirst(database("b", "1"), database("b", "2"), "size")
            .lose("delete", database("c", "1"))
            .lose("delete", state("Widget", "d", "81", "'deletionProtection': false"));

    assertThat(preview.findings())
        .containsExactly(
            "a error destroys-data",
            "b error destroys-data",
            "c error destroys-data",
            "d error destroys-data");
    assertThat(preview.run().findings().get(0).details()).containsEntry("basis", "guess");
  }

  @Test
  void whatIsNotDeletedOrHoldsNothingIsQuiet() {
    String grant = "'database': 'd', 'role': 'r', 'privileges': ['%s']";
    MadeUpPreview preview =
        new MadeUpPreview()
            .lose("delete", database("retained", "1", "'retainOnDelete': true"))
            .lose("delete", database("read", "2", "'external': true"))
            .lose("delete", database("gone", "3"))
            .gain("create", database("gone", "3"))
            .deleteFirst(
                state("DatabaseGrant", "g", "1", grant.formatted("a")),
                state("DatabaseGrant", "g", "", grant.formatted("b")),
                "privileges");

    assertThat(preview.findings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"Widget, true, a error destroys-data", "Database, false, ''"})
  void aRowOverrulesTheGuess(String type, boolean holdsData, String expected) {
    MadeUpPreview preview =
        new MadeUpPreview()
            .row(type, "size*", "holdsData: " + holdsData)
            .lose("delete", state(type, "a", "81", "'size': '1'"));

    assertThat(String.join(",", preview.findings())).isEqualTo(expected);
  }

  @Test
  void holdsDataNeedsNoSchema() {
    String table =
        """
        version: 1
        resources:
          acme_database: {reason: A cache., holdsData: false}
          "acme_*": {reason: Most do., holdsData: true}
        """;
    MadeUpPreview preview =
        new MadeUpPreview()
            .table(table)
            .lose("delete", database("a", "1"))
            .lose("delete", state("Widget", "b", "81", ""));

    assertThat(preview.findings()).containsExactly("b error destroys-data");
  }

  @Test
  void aDependentThatIsDeletedFirstLosesItsDataToo() {
    String schema =
        new MadeUpSchema()
            .resource("Server", "", "size*")
            .resource("Database", "", "server!*")
            .toString();
    String table =
        "version: 1\nresources:\n  acme_server: {reason: Known., deleteBeforeReplace: true}\n";
    String follows =
        "'propertyDependencies': {'server': ['" + MadeUpPreview.urn("Server", "s") + "']}";
    String export =
        "{\"version\": 3, \"deployment\": {\"resources\": [%s, %s]}}"
            .formatted(
                state("Server", "s", "1", "'size': '1'", "'outputs': {'size': '1'}"),
                state(
                    "Database", "d", "2", "'server': '1'", "'outputs': {'server': '1'}", follows));
    PlanResult result =
        Overbridge.plan()
            .schema(Source.of("schema.json", schema))
            .table(Source.of("t.yaml", table))
            .oldState(Source.of("stack.json", export))
            .urn("s")
            .newInputs(Plans.json("new.json", "{'size': '2'}"))
            .run();

    assertThat(Plans.findings(result))
        .containsExactly("warning dependents-deleted-first", "warning destroys-data");
    assertThat(result.findings().get(1).details())
        .containsEntry("name", MadeUpPreview.urn("Database", "d"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "'delete' | 1",
        "'delete', 'create' | 1",
        "'update' | 0",
        "'forget' | 0",
        "'create', 'forget' | 0"
      })
  void aTerraformPlanIsJudgedAlike(String actions, int expected) {
    String plan =
        "{'resource_changes': [{'address': 'acme_database.a', 'type': 'acme_database', 'change': {'actions': [%s], 'before': {'size': 1}, 'after': {'size': 2}}}]}";
    PlanResult result =
        Overbridge.plan().terraformPlan(Plans.json("plan.json", plan.formatted(actions))).run();

    assertThat(Plans.findings(result))
        .filteredOn("warning destroys-data"::equals)
        .hasSize(expected);
  }
}
