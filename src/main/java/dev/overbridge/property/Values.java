package dev.overbridge.property;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Property values, as the protocol, an export or a preview writes them: with the engine's marks for
 * secrets and unknowns, and the bridge's bookkeeping keys.
 */
public final class Values {
  /** The bridge lists under this key the inputs that it gave a default. */
  public static final String DEFAULTS = "__defaults";

  /** Stands in a list of defaults that a row began. Any other list is a sign of SDKv2. */
  public static final String LISTED_BY_ROW = "__overbridge";

  /** The bridge records under this key how the outputs differ from Terraform's own state. */
  public static final String RAW_STATE_DELTA = "__pulumi_raw_state_delta";

  public static final JsonNode NULL = NullNode.getInstance();

  /** What the engine writes for an unknown of any type. */
  public static final JsonNode UNKNOWN = TextNode.valueOf("04da6b54-80e4-46f7-96ec-b56ff0331ba9");

  /** The protocol also has one for a number, bool, array, object, asset and archive. */
  private static final Set<String> UNKNOWNS =
      Set.of(
          UNKNOWN.textValue(),
          "3eeb2bf0-c639-47a8-9e75-3b44932eb421",
          "1c4a061d-8072-4f0a-a4cb-0ff528b18fe7",
          "6a19a0b0-7e62-4c92-b797-7f8e31da9cc2",
          "dd056dcd-154b-4c76-9bd3-c8f88648b5ff",
          "030794c1-ac77-496b-92df-f27374a8bd58",
          "e48ece36-62e2-4504-bad9-02848725956a");

  private static final String SIGNATURE_KEY = "4dabf18193072939515e22adb298388d";
  private static final String SECRET_SIGNATURE = "1b47061264138c4ac30d75fd1eb44270";
  private static final String PREVIEW_SECRET = "[secret]";

  /** Says which of the arrays in a value are sets. */
  public interface Sets {
    boolean isSet();

    Sets element();

    Sets at(String key);
  }

  private Values() {}

  public static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  public static ArrayNode array() {
    return JsonNodeFactory.instance.arrayNode();
  }

  /** Returns whether a key is the bridge's or the engine's own, and no property. */
  public static boolean isBookkeeping(String key) {
    return key.equals(DEFAULTS)
        || key.equals("__meta")
        || key.equals("__internal")
        || key.startsWith("__pulumi");
  }

  /** Returns a copy without bookkeeping keys at any depth. */
  public static JsonNode withoutBookkeeping(JsonNode value) {
    return copy(value, false);
  }

  /**
   * Returns a copy without bookkeeping keys, and without the fields that the bridge gave a default.
   */
  public static JsonNode withoutDefaults(JsonNode value) {
    return copy(value, true);
  }

  private static JsonNode copy(JsonNode value, boolean dropDefaults) {
    if (value.isArray()) {
      ArrayNode array = array();
      for (JsonNode element : value) {
        array.add(copy(element, dropDefaults));
      }
      return array;
    }
    if (!value.isObject()) {
      return value;
    }
    ObjectNode object = object();
    for (Map.Entry<String, JsonNode> member : value.properties()) {
      String key = member.getKey();
      if (!isBookkeeping(key) && !(dropDefaults && isDefaulted(value, key))) {
        object.set(key, copy(member.getValue(), dropDefaults));
      }
    }
    return object;
  }

  /** Returns whether a value is itself a secret, as opposed to having one inside. */
  public static boolean isSecret(JsonNode value) {
    return SECRET_SIGNATURE.equals(value.path(SIGNATURE_KEY).textValue())
        || PREVIEW_SECRET.equals(value.textValue());
  }

  /** Returns a value wrapped as the protocol wraps a secret. */
  public static JsonNode secret(JsonNode value) {
    return object().put(SIGNATURE_KEY, SECRET_SIGNATURE).set("value", value);
  }

  /** Wraps a value as a secret if the original that it replaces was one. */
  public static JsonNode asSecretAs(JsonNode original, JsonNode value) {
    return isSecret(original) && !isSecret(value) ? secret(value) : value;
  }

  /**
   * Returns what a secret holds, or null if it is encrypted or masked. The result is for comparing
   * and must never be printed.
   */
  public static @Nullable JsonNode plaintext(JsonNode secret) {
    String text = secret.path("plaintext").textValue();
    if (text == null) {
      return secret.get("value");
    }
    try {
      return withoutBookkeeping(JsonDocument.parse(Content.of("secret", text)).root().tree());
    } catch (BadInputException e) {
      // The engine writes JSON there. Someone who writes a state by hand may not.
      return TextNode.valueOf(text);
    }
  }

  /** Returns what a secret holds where that is known, and any other value as it is. */
  public static JsonNode revealed(JsonNode value) {
    JsonNode plaintext = isSecret(value) ? plaintext(value) : null;
    return plaintext == null ? value : revealed(plaintext);
  }

  /** Returns whether a value is an object of properties, and no secret, asset or the like. */
  public static boolean isPlainObject(JsonNode value) {
    return value.isObject() && !value.has(SIGNATURE_KEY);
  }

  /** Returns an asset or an archive as the hash of its contents, and any other value as it is. */
  public static JsonNode hashed(JsonNode value) {
    String hash = value.has(SIGNATURE_KEY) ? value.path("hash").asText() : "";
    return hash.isEmpty() ? value : TextNode.valueOf("asset(" + hash + ")");
  }

  /** Returns a string, number or boolean as a selector writes it, and null for any other value. */
  public static @Nullable String spelled(JsonNode written) {
    JsonNode value = revealed(written);
    if (value.isNumber()) {
      return value.decimalValue().stripTrailingZeros().toPlainString();
    }
    return value.isBoolean() ? value.asText() : value.textValue();
  }

  /** Returns a field of an object, or of a secret one. */
  public static JsonNode field(JsonNode object, String name) {
    return revealed(object).path(name);
  }

  /** Returns a new object with the fields of an object, or of a secret one. */
  public static ObjectNode copyOfFields(JsonNode value) {
    return revealed(value) instanceof ObjectNode fields ? object().setAll(fields) : object();
  }

  /** Sets a field, or removes it if the value is missing. */
  public static void put(ObjectNode object, String name, JsonNode value) {
    if (value.isMissingNode()) {
      object.remove(name);
    } else {
      object.set(name, value);
    }
  }

  /** Returns the elements of an array, or of a secret one. */
  public static List<JsonNode> elements(JsonNode value) {
    List<JsonNode> elements = new ArrayList<>();
    if (revealed(value) instanceof ArrayNode array) {
      array.forEach(elements::add);
    }
    return elements;
  }

  public static NavigableSet<String> keys(JsonNode object) {
    return keys(object, NULL);
  }

  /** Returns the keys that either object has, in order, less the list of defaults. */
  public static NavigableSet<String> keys(JsonNode one, JsonNode other) {
    NavigableSet<String> keys = new TreeSet<>();
    revealed(one).fieldNames().forEachRemaining(keys::add);
    revealed(other).fieldNames().forEachRemaining(keys::add);
    keys.remove(DEFAULTS);
    return keys;
  }

  public static boolean isNull(JsonNode value) {
    JsonNode inside = revealed(value);
    return inside.isNull() || inside.isMissingNode();
  }

  public static boolean isUnknown(JsonNode value) {
    String text = revealed(value).textValue();
    return text != null && UNKNOWNS.contains(text);
  }

  /** Returns whether a value is a secret or an unknown, and so may stand for anything. */
  public static boolean isOpaque(JsonNode value) {
    return isSecret(value) || isUnknown(value);
  }

  /** Returns whether a value is null, or an empty string or collection. */
  public static boolean isEmpty(JsonNode value) {
    return isNull(value)
        || "".equals(value.textValue())
        || (value.isContainerNode() && value.isEmpty());
  }

  /** Returns whether a value is what the Plugin SDK stores for a field that is not set. */
  public static boolean isZero(JsonNode value) {
    return isEmpty(value)
        || (value.isBoolean() && !value.booleanValue())
        || (value.isNumber() && value.decimalValue().signum() == 0);
  }

  /** Returns whether a value, or any within it, passes a test. */
  public static boolean holds(JsonNode value, Predicate<JsonNode> test) {
    if (test.test(value)) {
      return true;
    }
    for (JsonNode child : value) {
      if (holds(child, test)) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether an object of inputs has a field only because the bridge gave it a default. */
  public static boolean isDefaulted(JsonNode inputs, String name) {
    return elements(field(inputs, DEFAULTS)).contains(TextNode.valueOf(name));
  }

  /** Returns whether the program leaves a field of an object unset. */
  public static boolean lacks(JsonNode inputs, String name) {
    return isNull(field(inputs, name)) || isDefaulted(inputs, name);
  }

  /** Returns what stands at a path without wildcards: missing, or unknown below an unknown. */
  public static JsonNode at(JsonNode root, PropertyPath path) {
    JsonNode value = root;
    for (PropertyPath.Step step : path.steps()) {
      if (!isUnknown(value)) {
        value =
            step.kind() == PropertyPath.Kind.INDEX
                ? value.path(step.index())
                : value.path(step.key());
      }
    }
    return value;
  }

  /** Returns whether two values are known to be equal. Sets compare as sets. */
  public static boolean same(JsonNode one, JsonNode other, Sets sets) {
    return !holds(one, Values::isUnknown) && canonical(one, sets).equals(canonical(other, sets));
  }

  /** Returns whether two values are written alike, order included. Two unknowns are. */
  public static boolean alike(JsonNode one, JsonNode other) {
    return canonical(one, null).equals(canonical(other, null));
  }

  /**
   * Returns a text that two values share when they are equal. An absent field is a null one. It
   * spells out secrets, and must never be printed.
   */
  public static String canonical(JsonNode written, @Nullable Sets sets) {
    JsonNode value = hashed(revealed(written));
    List<String> parts = new ArrayList<>();
    if (value.isArray()) {
      value.forEach(element -> parts.add(canonical(element, sets == null ? null : sets.element())));
      if (sets != null && sets.isSet()) {
        Collections.sort(parts);
      }
      return "[" + String.join(",", parts) + "]";
    }
    if (value.isObject()) {
      for (String key : keys(value)) {
        JsonNode field = value.path(key);
        if (!isNull(field)) {
          parts.add(JsonText.compact(key) + canonical(field, sets == null ? null : sets.at(key)));
        }
      }
      return "{" + String.join(",", parts) + "}";
    }
    return value.isNumber()
        ? value.decimalValue().stripTrailingZeros().toString()
        : JsonText.compact(value);
  }
}
