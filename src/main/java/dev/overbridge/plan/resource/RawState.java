package dev.overbridge.plan.resource;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.overbridge.plan.value.Secrets;
import dev.overbridge.property.Values;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * Recovers the JSON that a Terraform provider wrote, which may be in an earlier release's layout.
 * The bridge keeps how that differs from Pulumi's outputs as a tree of deltas, beside them.
 */
final class RawState {
  private static final Pattern CAPITAL = Pattern.compile("[A-Z]");

  private RawState() {}

  /** {@code value} has its secrets revealed, and {@code stored} has them as the stack does. */
  static JsonNode recover(JsonNode value, JsonNode stored) {
    JsonNode delta =
        Values.isSecret(stored)
            ? Objects.requireNonNullElse(Values.plaintext(stored), Values.NULL)
            : stored;
    if (delta.has("replace")) {
      return orNull(delta.at("/replace/raw"));
    } else if (delta.has("plu")) {
      ArrayNode list = Values.array();
      return Values.isNull(value) ? list : list.add(recover(value, delta.at("/plu/i")));
    } else if (Secrets.isSealed(value) && !delta.isEmpty()) {
      // Only a string can stand in for a secret that cannot be read.
      return Values.NULL;
    } else if (delta.has("num") && value.asText().matches("-?\\d+(\\.\\d+)?([eE][-+]?\\d{1,4})?")) {
      return JsonNodeFactory.instance.numberNode(new BigDecimal(value.asText()));
    } else if (value.isArray()) {
      ArrayNode array = Values.array();
      for (JsonNode element : value) {
        array.add(recover(element, delta.at("/arr/el").path(String.valueOf(array.size()))));
      }
      return array;
    } else if (value.isObject()) {
      return delta.has("obj") ? object(value, delta.path("obj")) : map(value, delta.at("/map/el"));
    }
    return orNull(value);
  }

  private static JsonNode object(JsonNode value, JsonNode delta) {
    List<JsonNode> ignored = Values.elements(delta.path("ignored"));
    ObjectNode object = Values.object();
    // A delta for a key that Pulumi left out stands for an empty list or the like.
    for (String key : Values.keys(value, delta.path("ps"))) {
      if (!ignored.contains(TextNode.valueOf(key))) {
        object.set(
            delta.path("renamed").path(key).asText(snakeCase(key)),
            recover(value.path(key), delta.path("ps").path(key)));
      }
    }
    return object;
  }

  private static JsonNode map(JsonNode value, JsonNode deltas) {
    ObjectNode map = Values.object();
    Values.keys(value).forEach(key -> map.set(key, recover(value.path(key), deltas.path(key))));
    return map;
  }

  private static String snakeCase(String name) {
    return CAPITAL
        .matcher(name)
        .replaceAll(
            letter -> (letter.start() > 0 ? "_" : "") + letter.group().toLowerCase(Locale.ROOT));
  }

  private static JsonNode orNull(JsonNode value) {
    return value.isMissingNode() ? Values.NULL : value;
  }
}
