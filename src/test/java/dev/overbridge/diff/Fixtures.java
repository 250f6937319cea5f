package dev.overbridge.diff;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.Diff;
import dev.overbridge.Overbridge;
import dev.overbridge.Result;
import dev.overbridge.Source;
import dev.overbridge.testing.Acme;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A small schema, and edits of it. */
final class Fixtures {
  static final String BOX = "t:index:Box";

  /** Adds an input that is read back and is not computed. */
  static final String TEAMS =
      """
      {"/resources/t:index:Box/inputProperties/teams": {"type": "array", "items": {"type": "string"}},
       "/resources/t:index:Box/properties/teams": {"type": "array", "items": {"type": "string"}}}""";

  static final String ZONE_REPLACES =
      "{\"/resources/t:index:Box/inputProperties/zone/willReplaceOnChanges\": true}";

  private Fixtures() {}

  static JsonNode read(String name) {
    try (InputStream in = Fixtures.class.getResourceAsStream(name)) {
      return Acme.parse(new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String base() {
    return schema("{}");
  }

  static String schema(String edits) {
    return edited(read("base.json"), Acme.parse(edits)).toPrettyString();
  }

  /** Sets each JSON pointer in turn. Null removes, and {@code {"$move": POINTER}} moves. */
  static JsonNode edited(JsonNode base, JsonNode edits) {
    JsonNode root = base.deepCopy();
    for (Map.Entry<String, JsonNode> edit : edits.properties()) {
      JsonNode value = edit.getValue();
      if (value.isNull()) {
        remove(root, edit.getKey());
      } else {
        value = value.has("$move") ? remove(root, value.get("$move").asText()) : value.deepCopy();
        parent(root, edit.getKey()).set(lastStep(edit.getKey()), value);
      }
    }
    return root;
  }

  private static JsonNode remove(JsonNode root, String pointer) {
    return Objects.requireNonNull(parent(root, pointer).remove(lastStep(pointer)), pointer);
  }

  private static ObjectNode parent(JsonNode root, String pointer) {
    return (ObjectNode) root.requiredAt(pointer.substring(0, pointer.lastIndexOf('/')));
  }

  private static String lastStep(String pointer) {
    return pointer.substring(pointer.lastIndexOf('/') + 1);
  }

  static Diff diff(String before, String after) {
    return Overbridge.diff(Source.of("old.json", before), Source.of("new.json", after));
  }

  static Source export(String resources) {
    return Source.of(
        "stack.json", "{\"version\": 3, \"deployment\": {\"resources\": " + resources + "}}");
  }

  /** Returns "level rule resource path" for each finding. */
  static List<String> lines(Result result) {
    return result.findings().stream()
        .map(
            found ->
                (found.level().label()
                        + " "
                        + found.rule().id()
                        + " "
                        + Objects.toString(found.resource(), "")
                        + " "
                        + Objects.toString(found.path(), ""))
                    .strip())
        .toList();
  }
}
