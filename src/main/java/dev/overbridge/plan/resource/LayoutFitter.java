package dev.overbridge.plan.resource;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.json.JsonValue;
import dev.overbridge.plan.value.Layout;
import dev.overbridge.plan.value.Secrets;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.text.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Fits values to a resource's layout, as the bridge does: a number may stand for a string. */
final class LayoutFitter {
  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,400}(\\.\\d{1,400})?");

  private final Secrets secrets;
  private final Map<PropertyPath, String> problems = new LinkedHashMap<>();

  LayoutFitter(Secrets secrets) {
    this.secrets = secrets;
  }

  /** Returns the properties that fit. Those that do not are dropped, and kept as problems. */
  ObjectNode conform(ObjectNode properties, Layout layout) {
    return (ObjectNode) conform(properties, layout, PropertyPath.ROOT);
  }

  /** Returns each problem so far at its place in the file. None quotes a value. */
  List<Finding> takeProblems(JsonValue source, String token) {
    List<Finding> findings = new ArrayList<>();
    problems.forEach(
        (path, problem) -> {
          PropertyPath shown = secrets.visiblePart(path);
          findings.add(
              BadInputException.RULE
                  .finding(
                      shown.equals(path)
                          ? problem
                          : "A part of this secret does not fit the schema.")
                  .on(token, shown.toString())
                  .at(find(source, shown).location()));
        });
    problems.clear();
    return findings;
  }

  private static JsonValue find(JsonValue root, PropertyPath path) {
    JsonValue value = root;
    for (PropertyPath.Step step : path.steps()) {
      if (value.isObject() && value.get(step.key()).isPresent()) {
        value = value.get(step.key());
      } else if (value.kind() == JsonValue.Kind.ARRAY && step.index() >= 0) {
        value = value.elements().get(step.index());
      } else {
        break;
      }
    }
    return value;
  }

  private JsonNode conform(JsonNode value, Layout layout, PropertyPath path) {
    if (value.isNull() || Values.isUnknown(value) || Secrets.isSealed(value)) {
      return value;
    }
    return switch (layout.kind()) {
      case ANY -> value;
      case STRING -> value.isValueNode() ? text(value) : refuse(path, "a string");
      case NUMBER -> number(value, path);
      case BOOLEAN ->
          List.of("true", "false").contains(value.asText())
              ? JsonNodeFactory.instance.booleanNode(value.asBoolean())
              : refuse(path, "true or false");
      case LIST, SET, ARRAY ->
          value.isArray() ? array(value, layout, path) : refuse(path, "an array");
      case MAP, OBJECT ->
          value.isObject() ? object(value, layout, path) : refuse(path, "an object");
    };
  }

  private static JsonNode text(JsonNode value) {
    return TextNode.valueOf(
        value.isNumber() ? value.decimalValue().toPlainString() : value.asText());
  }

  private JsonNode number(JsonNode value, PropertyPath path) {
    if (value.isTextual() && NUMBER.matcher(value.textValue()).matches()) {
      return JsonNodeFactory.instance.numberNode(new BigDecimal(value.textValue()));
    }
    return value.isNumber() ? value : refuse(path, "a number");
  }

  private JsonNode array(JsonNode value, Layout layout, PropertyPath path) {
    ArrayNode array = Values.array();
    Set<String> seen = new HashSet<>();
    for (int i = 0; i < value.size(); i++) {
      JsonNode element = conform(value.get(i), layout.element(), path.index(i));
      if (layout.kind() != Layout.Kind.SET
          || Values.holds(element, Values::isUnknown)
          || seen.add(Values.canonical(element, layout.element()))) {
        array.add(element);
      }
    }
    return array;
  }

  private JsonNode object(JsonNode value, Layout layout, PropertyPath path) {
    ObjectNode object = Values.object();
    for (Map.Entry<String, JsonNode> member : value.properties()) {
      String key = member.getKey();
      if (key.equals(Values.DEFAULTS)) {
        object.set(key, member.getValue());
      } else if (layout.kind() == Layout.Kind.MAP || layout.field(key) != null) {
        object.set(key, conform(member.getValue(), layout.at(key), path.key(key)));
      } else if (!member.getValue().isNull() && !path.key(key).equals(PropertyPath.of("urn"))) {
        problems.put(
            path.key(key),
            "There is no such property." + Words.didYouMean(key, layout.fields().keySet()));
      }
    }
    return object;
  }

  private JsonNode refuse(PropertyPath path, String expected) {
    problems.put(path, "This should be " + expected + ".");
    return Values.NULL;
  }
}
