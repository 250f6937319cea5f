package dev.overbridge.enforce;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.overbridge.bridge.BridgeMetadata;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.files.Content;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonText;
import dev.overbridge.property.Values;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.table.Row;
import dev.overbridge.table.Table;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Holds the Java to the cases that the Go file is held to. Secrets stay wrapped on both sides. */
class PathCasesTest {
  private static final String TOKEN = "cases:index/it:It";

  private final JsonNode cases = read();
  private final TerraformNames names = new TerraformNames(schema(cases), BridgeMetadata.NONE);

  @TestFactory
  Stream<DynamicTest> decidesAsTheGoFileDoes() {
    assertThat(cases.get("diff")).hasSizeGreaterThan(100);
    return Values.elements(cases.get("diff")).stream()
        .map(c -> dynamicTest(c.get("name").asText(), () -> checkDiff(c)));
  }

  @TestFactory
  Stream<DynamicTest> keepsWhatTheGoFileKeeps() {
    assertThat(cases.get("amend")).hasSizeGreaterThan(20);
    return Values.elements(cases.get("amend")).stream()
        .map(c -> dynamicTest(c.get("name").asText(), () -> checkAmend(c)));
  }

  @TestFactory
  Stream<DynamicTest> readsAsTheGoFileDoes() {
    assertThat(cases.get("read")).hasSizeGreaterThan(5);
    return Values.elements(cases.get("read")).stream()
        .map(c -> dynamicTest(c.get("name").asText(), () -> checkRead(c)));
  }

  @TestFactory
  Stream<DynamicTest> checksAsTheGoFileDoes() {
    assertThat(cases.get("check")).hasSizeGreaterThan(10);
    return Values.elements(cases.get("check")).stream()
        .map(c -> dynamicTest(c.get("name").asText(), () -> checkCheck(c)));
  }

  @TestFactory
  Stream<DynamicTest> fillsTheStateAsTheGoFileDoes() {
    assertThat(cases.get("state")).hasSizeGreaterThan(5);
    return Values.elements(cases.get("state")).stream()
        .map(c -> dynamicTest(c.get("name").asText(), () -> checkState(c)));
  }

  @Test
  void withNoSdkAValueThatEqualsTheDefaultIsTheProgramsOwn() throws IOException {
    JsonNode program = json("{'name': 'a', 'region': 'eu'}");
    InputDefaults defaults =
        new InputDefaults(
            row(json("{'default': {'region': 'eu'}}")), json("{'name': 'a'}"), program, false);

    assertThat(defaults.filledIn()).isEqualTo(program);
    assertThat(Values.isDefaulted(defaults.listedIn(program), "region")).isFalse();
  }

  @Test
  void aCauseIsSpelledForTheEngineAndIsNoLongerStable() throws IOException {
    JsonNode olds = json("{'tags': {'a-b': 'x'}}");
    DiffAnswer answer =
        Enforcement.of(
                row(json("{'forceNew': ['tags.*']}")),
                new DiffRequest(olds, olds, json("{'tags': {'a-b': 'y'}}"), List.of()),
                new DiffAnswer(
                    true, List.of("tags"), List.of(), List.of("name", "tags"), Map.of(), false),
                true,
                ProviderDiff.ABSENT)
            .answer();

    assertThat(answer.stables()).containsExactly("name");
    assertThat(answer.detail())
        .isEqualTo(
            Map.of("tags[\"a-b\"]", new PropertyDiff(PropertyDiff.Operation.UPDATE, true, true)));
  }

  private void checkDiff(JsonNode c) {
    JsonNode untouched = c.deepCopy();
    JsonNode provider = c.get("provider");
    List<String> changed = strings(provider.path("changed"));
    DiffAnswer first =
        new DiffAnswer(
            !changed.isEmpty(),
            changed,
            strings(provider.path("replaces")),
            List.of(),
            detail(provider),
            provider.path("deleteBeforeReplace").asBoolean());
    DiffRequest request = request(c);
    List<DiffRequest> asked = new ArrayList<>();
    ProviderDiff again =
        question -> {
          JsonNode reply = c.path("questions").path(asked.size());
          asked.add(question);
          if (reply.isMissingNode()) {
            return first;
          }
          return reply.path("refused").asBoolean()
              ? null
              : DiffAnswer.of(strings(reply.path("changed")), List.of(), Map.of());
        };

    Set<String> autoNamed = Values.keys(c.path("filledIn"));
    autoNamed.removeIf(name -> c.get("filledIn").get(name).equals(request.newInputs().get(name)));

    DiffAnswer answer =
        Enforcement.of(
                row(c.get("row")),
                request,
                first,
                !c.path("dependent").asBoolean(),
                again.withAutoNamed(() -> autoNamed))
            .answer();

    if (c.has("questions")) {
      assertThat(asked).hasSameSizeAs(c.get("questions"));
      for (int i = 0; i < asked.size(); i++) {
        JsonNode question = c.get("questions").get(i);
        assertThat(asked.get(i))
            .isEqualTo(
                new DiffRequest(
                    request.oldInputs(),
                    question.has("oldOutputs") ? question.get("oldOutputs") : request.state(),
                    question.get("newInputs"),
                    request.ignoreChanges()));
      }
    }
    JsonNode expected = c.get("expect");
    boolean replaces =
        !answer.replaces().isEmpty()
            || answer.detail().values().stream().anyMatch(PropertyDiff::replaces);
    assertThat(!answer.hasChanges() ? "same" : replaces ? "replace" : "update")
        .isEqualTo(expected.get("action").asText());
    assertThat(answer.changed()).isEqualTo(changed);
    assertThat(answer.replaces()).isEqualTo(strings(expected.path("replaces")));
    assertThat(answer.deleteBeforeReplace())
        .isEqualTo(expected.path("deleteBeforeReplace").asBoolean());
    if (expected.has("detailedDiff")) {
      Map<String, PropertyDiff> kinds = new HashMap<>(answer.detail());
      kinds.replaceAll((path, diff) -> new PropertyDiff(diff.operation(), diff.replaces(), false));
      assertThat(kinds).isEqualTo(detail(expected));
    }
    assertThat(c).isEqualTo(untouched);
  }

  private void checkAmend(JsonNode c) {
    JsonNode untouched = c.deepCopy();

    DiffRequest asked = Enforcement.amend(row(c.get("row")), request(c));

    JsonNode expected = c.get("expect");
    assertThat(asked.newInputs())
        .isEqualTo((expected.has("newInputs") ? expected : c).get("newInputs"));
    assertThat(asked.ignoreChanges())
        .isEqualTo(strings((expected.has("ignoreChanges") ? expected : c).path("ignoreChanges")));
    assertThat(c).isEqualTo(untouched);
  }

  private void checkCheck(JsonNode c) {
    JsonNode untouched = c.deepCopy();
    Row row = row(c.get("row"));
    InputDefaults defaults = new InputDefaults(row, c.path("oldInputs"), c.get("newInputs"), true);
    JsonNode asked =
        c.has("required")
            ? defaults.withRequired(inputs -> inputs.has(c.get("required").asText()))
            : defaults.filledIn();
    assertThat(SecretMarks.on(row, defaults.listedIn(asked))).isEqualTo(c.at("/expect/newInputs"));
    assertThat(c).isEqualTo(untouched);
  }

  private void checkState(JsonNode c) {
    Iterator<JsonNode> answers = c.get("questions").iterator();
    ProviderDiff provider =
        question -> {
          JsonNode answer = answers.next();
          return answer.has("refused")
              ? null
              : DiffAnswer.of(
                  strings(answer.path("changed")), strings(answer.path("replaces")), Map.of());
        };
    assertThat(StateDefaults.toPlanFrom(row(c.get("row")), request(c), provider))
        .isEqualTo(c.at("/expect/oldOutputs"));
    assertThat(answers).isExhausted();
  }

  private void checkRead(JsonNode c) {
    JsonNode untouched = c.deepCopy();

    assertThat(Enforcement.afterRead(row(c.get("row")), c.path("oldInputs"), c.path("readInputs")))
        .isEqualTo(c.at("/expect/newInputs"));
    assertThat(c).isEqualTo(untouched);
  }

  private static Map<String, PropertyDiff> detail(JsonNode answer) {
    Map<String, PropertyDiff> detail = new HashMap<>();
    for (Map.Entry<String, JsonNode> entry : answer.path("detailedDiff").properties()) {
      detail.put(entry.getKey(), PropertyDiff.named(entry.getValue().asText()));
    }
    return detail;
  }

  private static DiffRequest request(JsonNode c) {
    return new DiffRequest(
        c.path("oldInputs"),
        c.get(c.has("oldOutputs") ? "oldOutputs" : "oldInputs"),
        c.get("newInputs"),
        strings(c.path("ignoreChanges")));
  }

  private Row row(JsonNode row) {
    String table = JsonText.compact(Map.of("version", 1, "resources", Map.of(TOKEN, row)));
    return Table.read(Content.of("table", table), List::of).resolve(names).of(TOKEN);
  }

  private static PulumiSchema schema(JsonNode cases) {
    Map<String, Object> schema =
        Map.of(
            "name", "cases",
            "types", cases.get("types"),
            "resources", Map.of(TOKEN, Map.of("inputProperties", cases.get("inputs"))));
    return new PulumiSchema(JsonDocument.parse(Content.of("cases", JsonText.compact(schema))));
  }

  private static List<String> strings(JsonNode array) {
    return Values.elements(array).stream().map(JsonNode::asText).toList();
  }

  private static JsonNode json(String text) throws IOException {
    return new ObjectMapper().readTree(text.replace('\'', '"'));
  }

  private static JsonNode read() {
    try (InputStream in = PathCasesTest.class.getResourceAsStream("/path-cases.json")) {
      return new ObjectMapper().readTree(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
