package dev.overbridge.inference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.overbridge.files.Content;
import dev.overbridge.identity.Claim;
import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Sameness;
import dev.overbridge.identity.Spellings;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.testing.MadeUpSchema;
import dev.overbridge.testing.Models;
import dev.overbridge.testing.Mutations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.yaml.snakeyaml.Yaml;

/** Runs inference/cases.yaml, and feeds the rules damaged documentation. */
class InferenceTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Set<String> GIVEN =
      Set.of(
          "type",
          "properties",
          "description",
          "importedBy",
          "example",
          "describes",
          "dynamic",
          "old",
          "change");

  @TestFactory
  Stream<DynamicTest> cases() throws IOException {
    String text = Files.readString(Path.of("src/test/resources/inference/cases.yaml"));
    JsonNode cases =
        JSON.valueToTree(new Yaml().load(text.replace("\"?\"", Values.UNKNOWN.toString())));
    assertThat(cases).hasSizeGreaterThan(150);
    return Values.elements(cases).stream().map(c -> dynamicTest(c.toString(), () -> check(c)));
  }

  @Test
  void anyDocumentationGivesInputsOrNothing() {
    String text = MadeUpSchema.importedBy("using the `name` of the shelf or `{{label}}`.", "<a>/b");
    Random random = new Random(7);
    for (int i = 0; i < 500; i++) {
      String type = i % 2 == 0 ? "Box" : "V2";
      String damaged =
          Mutations.mutate(text, "`{}<>()/:|,.$#* \n\u00e9\u0130", random).repeat(1 + i % 40);

      Identity identity =
          infer(type, new MadeUpSchema().resource(type, damaged, "shelf!* label!* _!* id*"))
              .identity();

      assertThat(identity == null ? List.<String>of() : names(identity.keys()))
          .isSubsetOf("shelf", "label", "_", "id");
    }
  }

  private static void check(JsonNode c) {
    String type = c.get("type").asText();
    JsonNode olds = c.path("old");
    JsonNode news = Values.copyOfFields(olds).setAll(Values.copyOfFields(c.path("change")));
    Inference inference =
        c.has("old")
            ? Inference.of(MadeUpSchema.token(type), List.of(olds, news))
            : infer(type, schema(type, c));

    List<String> questions =
        c.propertyStream()
            .map(member -> member.getKey())
            .filter(key -> !GIVEN.contains(key))
            .toList();

    assertThat(questions).as("%s", c).isNotEmpty();
    for (String question : questions) {
      assertThat(JSON.valueToTree(answer(question, inference, olds, news)).toString())
          .as("%s of %s", question, c)
          .isEqualTo(c.get(question).toString());
    }
  }

  private static Object answer(String question, Inference inference, JsonNode olds, JsonNode news) {
    Identity identity = inference.identity();
    return switch (question) {
      case "identity" -> identity == null ? null : names(identity.keys());
      case "sets" -> names(identity.sets());
      case "outcome" -> label(identity.outcome());
      case "confident" -> identity.confident();
      case "exclusive" ->
          names(inference.claims().stream().flatMap(claim -> claim.held().stream()).toList());
      case "holds" -> label(inference.contents().holds());
      case "sameObject" -> label(identity.compare(Spellings.NONE, olds, news));
      case "sameClaim" ->
          label(
              inference.claims().stream()
                  .filter(Claim::confident)
                  .map(claim -> claim.compare(Spellings.NONE, olds, news))
                  .min(Comparator.naturalOrder())
                  .orElse(Sameness.DIFFERENT));
      default -> throw new AssertionError("A case cannot have the key " + question);
    };
  }

  private static MadeUpSchema schema(String type, JsonNode c) {
    String description = c.path("description").asText();
    if (c.has("importedBy")) {
      description +=
          "\n" + MadeUpSchema.importedBy(c.get("importedBy").asText(), c.get("example").asText());
    }
    MadeUpSchema schema =
        new MadeUpSchema().resource(type, description, c.get("properties").asText());
    c.path("describes").forEachEntry((input, text) -> schema.describe(type, input, text.asText()));
    return c.path("dynamic").asBoolean() ? schema.dynamic() : schema;
  }

  private static Inference infer(String type, MadeUpSchema madeUp) {
    Content content = Content.of("schema.json", madeUp.toString());
    return Models.of(new PulumiSchema(JsonDocument.parse(content)))
        .of(MadeUpSchema.token(type))
        .inference();
  }

  private static List<String> names(List<PropertyPath> paths) {
    return paths.stream().map(PropertyPath::toString).toList();
  }

  private static String label(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
