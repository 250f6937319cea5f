package dev.overbridge.bridge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.overbridge.files.Content;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonValue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Short ways from JSON text to a converted schema. */
final class Conversions {
  static final Path LISTING = Path.of("src/test/resources/upstream/listing.json");
  static final Path PROVIDER_INFO = Path.of("src/test/resources/upstream/provider-info.json");

  private Conversions() {}

  static JsonDocument document(Path file) {
    return JsonDocument.parse(Content.read(file.toString(), file));
  }

  /** Reads JSON that is written with single quotes. */
  static JsonDocument document(String json) {
    return JsonDocument.parse(Content.of("input.json", json.replace('\'', '"')));
  }

  static JsonValue root(Path file) {
    return document(file).root();
  }

  static JsonValue root(String json) {
    return document(json).root();
  }

  static JsonNode json(String json) {
    return root(json).tree();
  }

  static byte[] bytes(Upstream upstream) {
    return BridgedProvider.of(upstream).toSchema("schema").schema().bytes();
  }

  static JsonNode convert(Upstream upstream) {
    try {
      return new ObjectMapper().readTree(bytes(upstream));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<String> keys(JsonNode object) {
    List<String> keys = new ArrayList<>();
    object.fieldNames().forEachRemaining(keys::add);
    return keys;
  }
}
