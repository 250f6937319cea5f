package dev.overbridge.identity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.Overbridge;
import dev.overbridge.Plan;
import dev.overbridge.Source;
import dev.overbridge.bridge.BridgeMetadata;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.enforce.DiffAnswer;
import dev.overbridge.enforce.DiffRequest;
import dev.overbridge.enforce.Enforcement;
import dev.overbridge.enforce.ProviderDiff;
import dev.overbridge.files.Content;
import dev.overbridge.guard.Guard;
import dev.overbridge.guard.ManagedObject;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.property.Values;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.table.Row;
import dev.overbridge.table.Table;
import dev.overbridge.testing.ScriptedProvider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Holds every command to one verdict on each seeded pair. The Go tests read the same pairs. */
class OneComparisonTest {
  private static final Path FILE = Path.of("src/test/resources/identity-cases.json");
  private static final ArrayNode CASES = IdentityCases.generate(150);
  private static final String TOKEN = "acme:index/thing:Thing";
  private static final String URN = "urn:pulumi:s::p::" + TOKEN + "::";
  private static final String SCHEMA =
      "{\"name\": \"acme\", \"resources\": {\"%s\": {\"inputProperties\": %s}}}"
          .formatted(TOKEN, IdentityCases.INPUTS);

  @Test
  void theGoTestsHaveTheseCases() throws IOException {
    String text =
        Values.elements(CASES).stream()
            .map(JsonNode::toString)
            .collect(
                Collectors.joining(
                    ",\n", "{\"inputs\": " + IdentityCases.INPUTS + ",\n\"cases\": [\n", "\n]}\n"));
    Path fresh = Files.writeString(Path.of("target", "identity-cases.json"), text);

    assertThat(FILE).as("copy %s over it", fresh).hasContent(text);
    assertThat(CASES.findValuesAsText("sameness")).contains("SAME", "PERHAPS", "DIFFERENT");
  }

  @TestFactory
  Stream<DynamicTest> everyCommandAgrees() {
    return Values.elements(CASES).stream().map(c -> dynamicTest(c.toString(), () -> check(c)));
  }

  private static void check(JsonNode c) {
    Sameness expected = Sameness.valueOf(c.get("sameness").asText());
    JsonNode olds = c.get("oldInputs");
    JsonNode news = c.get("newInputs");
    Row row = row(table(c.get("row")));
    String createsFirst = table(Values.copyOfFields(c.get("row")).without("deleteBeforeReplace"));
    String replace =
        "{\"op\": \"replace\", \"urn\": \"%sa\", \"replaceReasons\": [\"value\"], \"oldState\": %s, \"newState\": %s}"
            .formatted(URN, state("a", olds).put("id", "1").put("delete", true), state("a", news));
    String rename =
        "{\"op\": \"create\", \"urn\": \"%1$sb\", \"newState\": %2$s}, {\"op\": \"delete\", \"urn\": \"%1$sa\", \"oldState\": %3$s}"
            .formatted(URN, state("b", news), state("a", olds).put("id", "1"));

    for (String steps : List.of(replace, rename)) {
      Source preview = Source.of("preview.json", "{\"steps\": [" + steps + "]}");
      assertThat(verdict(plan(createsFirst).preview(preview)))
          .as("gate: %s", c)
          .isEqualTo(expected);
      assertThat(verdict(plan(createsFirst).preview(preview).schema(schema())))
          .as("gate with a schema: %s", c)
          .isEqualTo(expected);
    }
    Plan ofOne =
        plan(createsFirst)
            .schema(schema())
            .resource(TOKEN)
            .oldState(Source.of("old.json", olds.toString()))
            .newInputs(Source.of("new.json", news.toString()));
    // It knows the schema's types, and so reads 7 as "7".
    Sameness seenByPlan = verdict(ofOne);
    assertThat(
            news.path("slot").isNumber() && seenByPlan == Sameness.SAME
                ? Sameness.PERHAPS
                : seenByPlan)
        .as("plan --resource: %s", c)
        .isEqualTo(expected);
    assertThat(deletesFirst(row, olds, news)).as("%s", c).isEqualTo(expected != Sameness.DIFFERENT);
    assertThat(skipsTheDelete(row, olds, news)).as("%s", c).isEqualTo(expected == Sameness.SAME);
  }

  private static Sameness verdict(Plan plan) {
    return plan.run().findings().stream()
        .filter(finding -> finding.rule().id().endsWith("-same-object"))
        .map(
            f ->
                f.message().contains("so it is the same remote object")
                    ? Sameness.SAME
                    : Sameness.PERHAPS)
        .findFirst()
        .orElse(Sameness.DIFFERENT);
  }

  private static boolean deletesFirst(Row row, JsonNode olds, JsonNode news) {
    DiffAnswer answer = DiffAnswer.of(List.copyOf(Values.keys(news)), List.of("value"), Map.of());
    DiffRequest request = new DiffRequest(olds, olds, news, List.of());
    return Enforcement.of(row, request, answer, true, ProviderDiff.ABSENT).deletesFirst();
  }

  /** The provider cannot be read, so the guard has only the identity to go by. */
  private static boolean skipsTheDelete(Row row, JsonNode olds, JsonNode news) {
    ScriptedProvider provider =
        new ScriptedProvider(Values.object().put("before", "unimplemented"), row);
    Guard guard = new Guard(provider, Guard.DEADLINE);
    ManagedObject made =
        new ManagedObject(URN + "b", provider, "2", () -> news, () -> news, List.of());
    guard.write(made, true, () -> made);
    ManagedObject old =
        new ManagedObject(URN + "a", provider, "1", () -> olds, () -> olds, List.of());
    return !guard.delete(old, false, () -> {}, () -> {});
  }

  private static ObjectNode state(String name, JsonNode inputs) {
    ObjectNode state = Values.object().put("urn", URN + name).put("type", TOKEN);
    return state.put("custom", true).set("inputs", inputs);
  }

  private static String table(JsonNode row) {
    return "{\"resources\": {\"" + TOKEN + "\": " + row + "}}";
  }

  private static Row row(String table) {
    PulumiSchema schema = new PulumiSchema(JsonDocument.parse(Content.of("schema.json", SCHEMA)));
    return Table.read(Content.of("table", table), List::of)
        .resolve(new TerraformNames(schema, BridgeMetadata.NONE))
        .of(TOKEN);
  }

  private static Source schema() {
    return Source.of("schema.json", SCHEMA);
  }

  private static Plan plan(String table) {
    return Overbridge.plan().table(Source.of("t.yaml", table));
  }
}
