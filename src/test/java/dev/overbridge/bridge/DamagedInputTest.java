package dev.overbridge.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.json.JsonDocument;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Whichever value is replaced by whatever, the result is a sound schema or a located error. */
class DamagedInputTest {
  private static final List<JsonNode> REPLACEMENTS =
      Conversions.json("[null, true, -1, 1e40, '', 'x', [], ['x', 1], {}, {'x': {}}]")
          .valueStream()
          .toList();

  @Test
  void listing() {
    damage(Conversions.LISTING, document -> SchemaListing.read(document.root(), null));
  }

  @Test
  void providerInfo() {
    damage(Conversions.PROVIDER_INFO, ProviderInfos::readUpstream);
  }

  private static void damage(Path file, Function<JsonDocument, Upstream> reader) {
    JsonNode root = Conversions.root(file).tree();
    int converted = 0;
    int refused = 0;
    for (ObjectNode object : objects(root, new ArrayList<>())) {
      for (String key : Conversions.keys(object)) {
        JsonNode original = object.get(key);
        for (JsonNode replacement : REPLACEMENTS) {
          object.set(key, replacement);
          try {
            JsonDocument damaged = JsonDocument.parse(Content.of("damaged", root.toString()));
            assertReferencesResolve(Conversions.bytes(reader.apply(damaged)));
            converted++;
          } catch (BadInputException e) {
            assertThat(e).hasMessageStartingWith("damaged:1");
            refused++;
          }
        }
        object.set(key, original);
      }
    }
    assertThat(converted).isPositive();
    assertThat(refused).isPositive();
  }

  private static void assertReferencesResolve(byte[] bytes) {
    JsonDocument schema = JsonDocument.parse(new Content("schema", bytes));
    var types = schema.root().get("types").members().keySet();
    for (String reference : schema.root().tree().findValuesAsText("$ref")) {
      if (reference.startsWith("#/types/")) {
        assertThat(types).contains(reference.substring("#/types/".length()));
      }
    }
  }

  private static List<ObjectNode> objects(JsonNode node, List<ObjectNode> found) {
    if (node instanceof ObjectNode object) {
      found.add(object);
    }
    node.forEach(child -> objects(child, found));
    return found;
  }
}
