package dev.overbridge.json;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.testing.Mutations;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonDocumentTest {
  private static final ObjectMapper JACKSON =
      new ObjectMapper()
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

  private static JsonValue parse(String json) {
    return JsonDocument.parse(Content.of("f.json", json)).root();
  }

  @Test
  void acceptsAndReadsExactlyWhatJacksonDoes() throws JsonProcessingException {
    String seed =
        """
        {"a": [1, -20.5e+1, 0.25, true, false, null, {}, [], [[{"x": "y"}]]],
                   "é\\u00e9\\n\\"": "a long string with \\\\ and \\/ and \\ud83d\\ude00 in it",
         "$ref": "#/t", "n": {"k": {"deep": [0]}}}""";
    Random random = new Random(1);
    int valid = 0;
    for (int i = 0; i < 20_000; i++) {
      String text = Mutations.mutate(seed, "{}[]\",:\\u0e-.+ \n\t1tnf/é", random);
      JsonNode expected;
      try {
        expected = JACKSON.readTree(text);
      } catch (JsonProcessingException e) {
        expected = JACKSON.missingNode();
      }
      if (expected.isMissingNode()) {
        assertThatThrownBy(() -> parse(text), text).isInstanceOf(BadInputException.class);
        continue;
      }
      JsonValue root = parse(text);
      JsonNode tree;
      try {
        tree = root.tree();
      } catch (BadInputException e) {
        assertThat(e.getMessage()).as(text).containsAnyOf("is repeated", "too large");
        continue;
      }
      JsonNode written = JACKSON.readTree(JsonText.compact(tree));
      assertThat(written.equals(JsonDocumentTest::byValue, expected)).as(text).isTrue();
      valid++;
    }
    assertThat(valid).isGreaterThan(2000);
  }

  private static int byValue(JsonNode a, JsonNode b) {
    if (a.isNumber() && b.isNumber()) {
      return a.decimalValue().compareTo(b.decimalValue());
    }
    return a.equals(b) ? 0 : 1;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"a": 1,~}            | f.json:1:8  | comma may not come before }
          {~  // why~}          | f.json:2:3  | no comments
          {"é": hunter2}        | f.json:1:7  | expected a value
          {"a": "hunter2        | f.json:1:15 | cut short
          {~<<<<<<< HEAD~}      | f.json:2:1  | merge conflict
          {} {}                 | f.json:1:4  | more text after
          """)
  void namesThePlaceAndCauseButNeverTheValue(String json, String place, String cause) {
    assertThatThrownBy(() -> parse(json.replace('~', '\n')))
        .hasMessageStartingWith(place + ":")
        .hasMessageContaining(cause)
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void refusesRepeatedKeysAndWrongKinds() {
    assertThatThrownBy(() -> parse("{\"a\": 1,\n\"\\u0061\": 2}").get("a"))
        .hasMessageContaining("f.json:2:1: error: The key \"a\" is repeated.");
    assertThatThrownBy(() -> parse("{\"a\": [1]}").get("a").string())
        .hasMessageContaining("\"a\" should be a string, but is an array.");
  }

  @Test
  void indexesKeysAndReferencesHoweverTheyAreEscaped() {
    String json =
        """
        {"a/é": {"$ref": "#/a/é"}, "b\\/c": {"\\u0024ref": "#/a\\/%C3%A9"}, "d": {"$ref": "#/d%"}}""";
    JsonDocument document = JsonDocument.parse(Content.of("f.json", json));
    MemberIndex members = new MemberIndex(document.root());
    References references = new References(document);

    assertThat(references.to("#/a/é"))
        .extracting(offset -> members.around(offset).key())
        .containsExactly("a/é", "b/c");
    assertThat(references.to("#/d%")).hasSize(1);
    assertThat(members.get("b/c").key()).isEqualTo("b/c");
    assertThat(members.get("b")).isNull();
  }

  @Test
  void limitsNesting() {
    assertThat(parse("[".repeat(1000) + "]".repeat(1000)).tree().isArray()).isTrue();
    assertThatThrownBy(() -> parse("[".repeat(100_000))).hasMessageContaining("limit of 1000");
  }

  @Test
  void readsEachEncodingWithItsMark() {
    for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
      Content content = new Content("f", "\ufeff{\"é\": \"ü\"}".getBytes(charset));
      JsonValue value = JsonDocument.parse(content).root().get("é");
      assertThat(value.string()).isEqualTo("ü");
      assertThat(value.location()).isEqualTo(new Location("f", 1, 2));
    }
  }

  @Test
  void countsLinesAndColumnsFarIntoAFile() {
    String json = "[\n" + "\"é\",\r\n".repeat(5000) + "\"é\", ".repeat(5000) + "0]";
    List<JsonValue> elements = parse(json).elements();
    assertThat(elements.get(10_000).location()).isEqualTo(new Location("f.json", 5002, 25_001));
    assertThat(elements.get(2000).location()).isEqualTo(new Location("f.json", 2002, 1));
  }
}
