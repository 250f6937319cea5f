package dev.overbridge.plan.value;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.overbridge.json.JsonText;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.stack.StateValues;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Questions about values whose secrets have been {@linkplain Secrets#reveal revealed}. */
public final class Values {
  public static final JsonNode NULL = NullNode.getInstance();
  public static final JsonNode UNKNOWN = TextNode.valueOf(StateValues.UNKNOWN);

  private Values() {}

  public static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  public static ArrayNode array() {
    return JsonNodeFactory.instance.arrayNode();
  }

  public static List<JsonNode> elements(JsonNode value) {
    List<JsonNode> elements = new ArrayList<>();
    if (value.isArray()) {
      value.forEach(elements::add);
    }
    return elements;
  }

  /** Returns the keys that either object has, in order, less the bridge's own. */
  public static NavigableSet<String> keys(JsonNode one, JsonNode other) {
    NavigableSet<String> keys = new TreeSet<>();
    one.fieldNames().forEachRemaining(keys::add);
    other.fieldNames().forEachRemaining(keys::add);
    keys.remove(StateValues.DEFAULTS);
    return keys;
  }

  public static boolean isNull(JsonNode value) {
    return value.isNull() || value.isMissingNode();
  }

  public static boolean isUnknown(JsonNode value) {
    return StateValues.isUnknown(value);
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
    return elements(inputs.path(StateValues.DEFAULTS)).contains(TextNode.valueOf(name));
  }

  /** Returns whether the program leaves a field of an object unset. */
  public static boolean lacks(JsonNode inputs, String name) {
    return isNull(inputs.path(name)) || isDefaulted(inputs, name);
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
  public static boolean same(JsonNode one, JsonNode other, Layout layout) {
    return !holds(one, Values::isUnknown)
        && canonical(one, layout).equals(canonical(other, layout));
  }

  /** Returns whether two values are written alike, order included. Two unknowns are. */
  public static boolean alike(JsonNode one, JsonNode other) {
    return canonical(one, Layout.ANY).equals(canonical(other, Layout.ANY));
  }

  /** Returns a text that two values share when they are equal. An absent field is a null one. */
  public static String canonical(JsonNode value, Layout layout) {
    List<String> parts = new ArrayList<>();
    if (value.isArray()) {
      value.forEach(element -> parts.add(canonical(element, layout.element())));
      if (layout.kind() == Layout.Kind.SET) {
        Collections.sort(parts);
      }
      return "[" + String.join(",", parts) + "]";
    }
    if (value.isObject()) {
      for (String key : keys(value, NULL)) {
        if (!isNull(value.path(key))) {
          parts.add(JsonText.compact(key) + canonical(value.path(key), layout.at(key)));
        }
      }
      return "{" + String.join(",", parts) + "}";
    }
    return value.isNumber()
        ? value.decimalValue().stripTrailingZeros().toString()
        : JsonText.compact(value);
  }
}
