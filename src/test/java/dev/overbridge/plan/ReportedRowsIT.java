package dev.overbridge.plan;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.Overbridge;
import dev.overbridge.Plan;
import dev.overbridge.PlanResult;
import dev.overbridge.Source;
import dev.overbridge.bridge.BridgeMetadata;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.files.Content;
import dev.overbridge.finding.Level;
import dev.overbridge.guard.Guard;
import dev.overbridge.guard.ManagedObject;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.property.Values;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.stack.Urns;
import dev.overbridge.table.Row;
import dev.overbridge.table.Table;
import dev.overbridge.testing.Acme;
import dev.overbridge.testing.RealProviders;
import dev.overbridge.testing.ReportedCases;
import dev.overbridge.testing.ScriptedProvider;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The right row for each reported case, beside the bug without it. */
class ReportedRowsIT {
  private static Source table(String token, String row) {
    return Source.of("table.yaml", "version: 1\nresources:\n  \"" + token + "\": {" + row + "}\n");
  }

  private static String token(String report) {
    return ReportedCases.token(report);
  }

  private static Plan plan(String report, String row) {
    Plan plan = Overbridge.plan().schema(ReportedCases.schema(report)).resource(token(report));
    return row == null ? plan : plan.table(table(token(report), row));
  }

  private static PlanResult edit(Plan plan, String report) {
    JsonNode step = steps(report).get(0);
    return plan.oldState(Source.of("old.json", step.get("oldState").toString()))
        .newInputs(Source.of("new.json", step.at("/newState/inputs").toString()))
        .run();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          append-only        | forceNew: [{path: fields, when: removed}]  | update | forceNew: [fields]
          bag-one-key        | forceNew: ["options[name=network].value"]  | update | forceNew: [options]
          create-only-drifts | createOnly: [mustReset]                    | same   |
          equal-case         | compare: {domain: ignoreCase}              | same   |
          equal-json         | compare: {body: json}                      | same   |
          resolved-by-server | ignoreDrift: [image]                       | same   |
          set-after-import   | createOnly: [alphabet]                     | same   |
          """)
  void aRowStopsAChangeThatNobodyMeant(
      String report, String row, String action, String blunterRow) {
    PlanResult with = edit(plan(report, row), report);

    assertThat(Plans.only(edit(plan(report, blunterRow), report)).action())
        .isIn("update", "replace")
        .isNotEqualTo(action);
    assertThat(Plans.only(with).action()).isEqualTo(action);
    assertThat(Plans.findings(with).contains("note difference-ignored"))
        .isEqualTo(action.equals("same"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          held-volume        | exclusive: [volumeIds]                                               | volumeIds  | ["v-2"]
          held-address       | exclusive: [addressId]                                               | addressId  | "addr-2"
          attachment-one-end | exclusive: [diskId]                                                  | diskId     | "d-2"
          rule-list-overlap  | exclusive: [[groupId, protocol, fromPort, toPort, cidrBlocks]]       | cidrBlocks | ["10.2.0.0/16"]
          """)
  void aRowDeletesFirstOnlyWhileSomethingIsShared(
      String report, String exclusive, String input, String unshared) {
    JsonNode step = steps(report).stream().filter(s -> is(s, "replace")).findFirst().orElseThrow();
    String olds = step.at("/oldState/inputs").toString();
    JsonNode shared = Values.withoutDefaults(step.at("/newState/inputs"));
    JsonNode apart = Values.copyOfFields(shared).set(input, Acme.parse(unshared));
    String row = exclusive + ", deleteBeforeReplace: {when: clash}";
    BiFunction<String, JsonNode, List<String>> steps =
        (keys, news) ->
            Plans.only(Plans.change(plan(report, keys), token(report), olds, news.toString()))
                .steps();

    assertThat(steps.apply(exclusive, shared)).isEqualTo(Plans.CREATE_FIRST);
    assertThat(steps.apply(row, shared)).isEqualTo(Plans.DELETE_FIRST);
    assertThat(steps.apply(row, apart)).isEqualTo(Plans.CREATE_FIRST);
  }

  /** Replays a preview as the provider would see it: the deletes come last. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          refused-or-erased | identity: [name]           | earlier
          shifted-list      | identity: [group, userId]  | link-1
          twin-deleted      | identity: [group, userId]  | two
          """)
  void anIdentitySavesJustTheObjectThatIsStillWanted(String report, String keys, String saved) {
    PulumiSchema schema =
        new PulumiSchema(
            JsonDocument.parse(Content.of("schema", ReportedCases.schemaText(report))));
    String table = "{version: 1, resources: {'" + token(report) + "': {" + keys + "}}}";
    Row row =
        Table.read(Content.of("table", table), List::of)
            .resolve(new TerraformNames(schema, BridgeMetadata.NONE))
            .of(token(report));
    ScriptedProvider unreadable =
        new ScriptedProvider(Values.object().put("before", "unimplemented"), row);
    BiFunction<JsonNode, String, ManagedObject> object =
        (step, side) -> {
          JsonNode inputs = step.at("/" + side + "State/inputs");
          return new ManagedObject(
              step.get("urn").asText(), unreadable, side, () -> inputs, () -> inputs, List.of());
        };
    Guard guard = new Guard(unreadable, Guard.DEADLINE);

    for (JsonNode step : steps(report)) {
      ManagedObject staying = object.apply(step, "new");
      if (is(step, "same")) {
        guard.checked(staying.urn());
        guard.diffed(staying, false);
      } else if (!is(step, "delete")) {
        guard.write(staying, true, () -> staying);
      }
    }

    assertThat(steps(report))
        .filteredOn(step -> is(step, "delete") || is(step, "replace"))
        .filteredOn(step -> !guard.delete(object.apply(step, "old"), false, () -> {}, () -> {}))
        .extracting(step -> Urns.name(step.get("urn").asText()))
        .containsExactly(saved);
  }

  @Test
  void noRowStopsADefaultThatTheStateLacksAndBothPlansSaySo(@TempDir Path folder)
      throws IOException {
    String old =
        """
        {'inputs': {'length': 6}, 'outputs': {'id': 'abcdef', 'result': 'abcdef', 'length': 6,
         'lower': true, 'upper': true, 'numeric': true, 'number': true, 'special': true,
         'minLower': 0, 'minUpper': 0, 'minNumeric': 0}}
        """;
    Path random = RealProviders.offline("random", folder);
    Function<Plan, PlanResult> run =
        plan ->
            Plans.change(
                plan.table(table("random_string", "ignoreWhenUnset: min_special")),
                "random_string",
                old,
                "{'length': 6}");

    PlanResult asked = run.apply(Overbridge.plan().provider(random));
    PlanResult predicted = run.apply(Overbridge.plan().schema(Source.exec(random)));

    assertThat(Plans.only(asked).action()).isEqualTo("replace");
    assertThat(List.of(asked, predicted))
        .allSatisfy(
            result ->
                assertThat(result.findings())
                    .filteredOn(finding -> "minSpecial".equals(finding.path()))
                    .filteredOn(finding -> finding.level() == Level.WARNING)
                    .anyMatch(finding -> finding.message().contains("has nothing to keep")));
  }

  private static List<JsonNode> steps(String report) {
    List<JsonNode> all = Values.elements(ReportedCases.previewTree(report).get("steps"));
    return all.subList(1, all.size());
  }

  private static boolean is(JsonNode step, String op) {
    return step.get("op").asText().equals(op);
  }
}
