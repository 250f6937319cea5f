package dev.overbridge.plan;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.Overbridge;
import dev.overbridge.Plan;
import dev.overbridge.PlanResult;
import dev.overbridge.Source;
import dev.overbridge.bridge.BridgeMetadata;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.enforce.DiffAnswer;
import dev.overbridge.enforce.DiffRequest;
import dev.overbridge.enforce.EraseGuard;
import dev.overbridge.files.Content;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.property.Values;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.stack.Urns;
import dev.overbridge.table.Row;
import dev.overbridge.table.Table;
import dev.overbridge.testing.Acme;
import dev.overbridge.testing.RealProviders;
import dev.overbridge.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The right row for each report under ../shared/cases/reports, beside the bug without it. */
class ReportedRowsIT {
  private static Path file(String report, String name) {
    return Shared.path("cases/reports/" + report + "/" + name);
  }

  private static Source table(String token, String row) {
    return Source.of("table.yaml", "version: 1\nresources:\n  \"" + token + "\": {" + row + "}\n");
  }

  private static String token(String report) {
    return Plans.read(file(report, "schema.json")).get("resources").fieldNames().next();
  }

  /** An empty row stands for the report's own table, if it has one. */
  private static Plan plan(String report, String row) {
    Plan plan = Overbridge.plan().schema(Source.of(file(report, "schema.json")));
    Path nearest = file(report, "schema.json").resolveSibling("table.yaml");
    if (!row.isEmpty()) {
      plan = plan.table(table(token(report), row));
    } else if (Files.exists(nearest)) {
      plan = plan.table(Source.of(nearest));
    }
    return plan.resource(token(report));
  }

  private static PlanResult edit(Plan plan, String report) {
    return plan.oldState(Source.of(file(report, "old.json")))
        .newInputs(Source.of(file(report, "new.json")))
        .run();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          append-only        | forceNew: [{path: fields, when: removed}]  | update
          bag-one-key        | forceNew: ["options[name=network].value"]  | update
          create-only-drifts | createOnly: [mustReset]                    | same
          equal-case         | compare: {domain: ignoreCase}              | same
          equal-json         | compare: {body: json}                      | same
          resolved-by-server | ignoreDrift: [image]                       | same
          set-after-import   | createOnly: [alphabet]                     | same
          """)
  void aRowStopsAChangeThatNobodyMeant(String report, String row, String action) {
    PlanResult with = edit(plan(report, row), report);

    assertThat(Plans.only(edit(plan(report, ""), report)).action())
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
          rule-list-overlap  | exclusive: [[groupId, type, protocol, fromPort, toPort, cidrBlocks]] | cidrBlocks | ["10.2.0.0/16"]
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
          refused-or-erased | identity: [name]           | old
          shifted-list      | identity: [role, policyId] | link-1
          twin-deleted      | identity: [role, policyId] | two
          """)
  void anIdentitySavesJustTheObjectThatIsStillWanted(String report, String keys, String saved)
      throws IOException {
    PulumiSchema schema =
        new PulumiSchema(
            JsonDocument.parse(
                Content.of("schema", Files.readString(file(report, "schema.json")))));
    String table = "{version: 1, resources: {'" + token(report) + "': {" + keys + "}}}";
    Row row =
        Table.read(Content.of("table", table), List::of)
            .resolve(new TerraformNames(schema, BridgeMetadata.NONE))
            .of(token(report));
    Function<JsonNode, EraseGuard.Target> target =
        step -> new EraseGuard.Target(step.get("urn").asText(), row, "");
    EraseGuard guard = new EraseGuard();

    for (JsonNode step : steps(report)) {
      JsonNode news = step.at("/newState/inputs");
      if (is(step, "same")) {
        guard.checked(target.apply(step));
        guard.diffed(
            target.apply(step),
            new DiffRequest(news, news, news, List.of()),
            DiffAnswer.of(List.of(), List.of(), Map.of()));
      } else if (!is(step, "delete")) {
        guard.made(target.apply(step), news, news);
      }
    }

    assertThat(steps(report))
        .filteredOn(step -> is(step, "delete") || is(step, "replace"))
        .filteredOn(
            step ->
                guard.skipsDelete(
                    target.apply(step), step.at("/oldState/outputs"), step.at("/oldState/inputs")))
        .extracting(step -> Urns.name(step.get("urn").asText()))
        .containsExactly(saved);
  }

  @Test
  void noRowStopsADefaultThatTheStateLacksAndBothPlansSaySo(@TempDir Path folder)
      throws IOException {
    String report = "default-missing-from-state";
    Path random = RealProviders.offline("random", folder);
    Function<Plan, PlanResult> run =
        plan ->
            edit(
                plan.table(Source.of(file(report, "table.yaml"))).resource("random_string"),
                report);

    PlanResult asked = run.apply(Overbridge.plan().provider(random));
    PlanResult predicted = run.apply(Overbridge.plan().schema(Source.exec(random)));

    assertThat(Plans.only(asked).action()).isEqualTo("replace");
    assertThat(List.of(asked, predicted))
        .allSatisfy(
            result ->
                assertThat(result.findings())
                    .filteredOn(finding -> "minSpecial".equals(finding.path()))
                    .anyMatch(finding -> finding.message().contains("has nothing to keep")));
  }

  private static List<JsonNode> steps(String report) {
    return Values.elements(Plans.read(file(report, "preview.json")).get("steps"));
  }

  private static boolean is(JsonNode step, String op) {
    return step.get("op").asText().equals(op);
  }
}
