package dev.overbridge.stack;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonValue;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The sentinels and bookkeeping keys that the engine and the bridge put among property values. */
public final class StateValues {
  public static final String DEFAULTS = "__defaults";

  public static final String SIGNATURE_KEY = "4dabf18193072939515e22adb298388d";
  private static final String SECRET_SIGNATURE = "1b47061264138c4ac30d75fd1eb44270";
  private static final String PREVIEW_SECRET = "[secret]";
  public static final String UNKNOWN = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private StateValues() {}

  /** Returns an object of properties, empty if absent, without bookkeeping keys at any depth. */
  public static ObjectNode properties(JsonValue object) {
    ObjectNode properties = NODES.objectNode();
    for (Map.Entry<String, JsonValue> member : object.members().entrySet()) {
      if (!isBookkeeping(member.getKey())) {
        properties.set(member.getKey(), copy(member.getValue().tree(), false));
      }
    }
    return properties;
  }

  /** Returns whether a key is the bridge's or the engine's own, and no property. */
  public static boolean isBookkeeping(String key) {
    return key.equals(DEFAULTS)
        || key.equals("__meta")
        || key.equals("__internal")
        || key.startsWith("__pulumi");
  }

  /** Returns whether this very value is a secret, as an export or a preview writes one. */
  public static boolean isSecret(JsonNode value) {
    return SECRET_SIGNATURE.equals(value.path(SIGNATURE_KEY).textValue())
        || PREVIEW_SECRET.equals(value.textValue());
  }

  public static boolean isUnknown(JsonNode value) {
    return UNKNOWN.equals(value.textValue());
  }

  /**
   * Returns what a secret holds, if it was exported with {@code --show-secrets}, and else null. The
   * result is for comparing and must never be printed.
   */
  public static @Nullable JsonNode plaintext(JsonNode secret) {
    String text = secret.path("plaintext").textValue();
    if (text == null) {
      JsonNode value = secret.get("value");
      return value == null ? null : copy(value, false);
    }
    try {
      return copy(JsonDocument.parse(Content.of("secret", text)).root().tree(), false);
    } catch (BadInputException e) {
      // The engine writes JSON there. Someone who writes a state by hand may not.
      return NODES.textNode(text);
    }
  }

  /** Returns what a secret holds where that is known, and any other value as it is. */
  public static JsonNode revealed(JsonNode value) {
    JsonNode plaintext = isSecret(value) ? plaintext(value) : null;
    return plaintext == null ? value : plaintext;
  }

  /** Returns a copy without bookkeeping keys, and without what {@code __defaults} lists. */
  static JsonNode withoutDefaults(JsonNode value) {
    return copy(value, true);
  }

  private static JsonNode copy(JsonNode value, boolean dropDefaults) {
    if (value.isArray()) {
      ArrayNode array = NODES.arrayNode();
      for (JsonNode element : value) {
        array.add(copy(element, dropDefaults));
      }
      return array;
    }
    if (!value.isObject()) {
      return value;
    }
    Set<String> dropped = new HashSet<>();
    if (dropDefaults) {
      for (JsonNode name : value.path(DEFAULTS)) {
        dropped.add(name.asText());
      }
    }
    ObjectNode object = NODES.objectNode();
    for (Map.Entry<String, JsonNode> member : value.properties()) {
      if (!isBookkeeping(member.getKey()) && !dropped.contains(member.getKey())) {
        object.set(member.getKey(), copy(member.getValue(), dropDefaults));
      }
    }
    return object;
  }
}
