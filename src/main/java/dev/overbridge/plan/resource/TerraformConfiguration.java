package dev.overbridge.plan.resource;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.json.JsonValue;
import dev.overbridge.property.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The {@code configuration} of a Terraform plan, which says what the program sets. */
final class TerraformConfiguration {
  private static final Pattern INSTANCE_KEY =
      Pattern.compile("\\[(\\d+|\"(?:[^\"\\\\]|\\\\.)*+\")]");

  private final Map<String, JsonValue> expressions = new HashMap<>();

  TerraformConfiguration(JsonValue configuration) {
    index("", configuration.get("root_module"));
  }

  private void index(String prefix, JsonValue module) {
    for (JsonValue resource : module.get("resources").elements()) {
      expressions.put(prefix + resource.get("address").string(), resource.get("expressions"));
    }
    for (JsonValue call : module.get("module_calls").entries()) {
      index(prefix + "module." + call.key() + ".", call.get("module"));
    }
  }

  /** Returns the part of a planned state that the program sets, in Terraform's spelling. */
  JsonNode inputs(String address, JsonNode planned) {
    JsonValue known = expressions.get(INSTANCE_KEY.matcher(address).replaceAll(""));
    if (known != null) {
      return block(List.of(known.tree()), planned);
    }
    ObjectNode inputs = Values.object();
    for (String key : Values.keys(planned)) {
      if (!Values.isUnknown(planned.get(key)) && !Values.isEmpty(planned.get(key))) {
        inputs.set(key, planned.get(key));
      }
    }
    return inputs;
  }

  /**
   * Keeps the fields that the program sets in a block. A plan reorders a set of blocks, so a field
   * counts as set if any of the written blocks sets it.
   */
  private static JsonNode block(List<JsonNode> written, JsonNode planned) {
    if (planned.isArray()) {
      ArrayNode array = Values.array();
      planned.forEach(element -> array.add(block(written, element)));
      return array;
    }
    if (!planned.isObject()) {
      return planned;
    }
    ObjectNode inputs = Values.object();
    for (String key : Values.keys(planned)) {
      List<JsonNode> uses =
          written.stream()
              .map(block -> block.path(key))
              .filter(use -> !use.isMissingNode())
              .toList();
      JsonNode value = planned.get(key);
      if (!uses.isEmpty()) {
        inputs.set(key, field(uses, value));
      } else if (value.path(0).isObject()) {
        // A dynamic block has no expressions in the plan.
        inputs.set(key, value);
      }
    }
    return inputs;
  }

  private static JsonNode field(List<JsonNode> uses, JsonNode planned) {
    JsonNode first = uses.get(0);
    if (first.isArray()) {
      return block(uses.stream().flatMap(use -> Values.elements(use).stream()).toList(), planned);
    }
    JsonNode constant = first.path("constant_value");
    if (uses.size() == 1 && constant.isObject() && planned.isObject()) {
      // The provider may have added keys to a map.
      return ((ObjectNode) planned.deepCopy()).retain(Values.keys(constant));
    }
    boolean singleBlock = !first.isEmpty() && constant.isMissingNode() && !first.has("references");
    return singleBlock
        ? block(uses, planned)
        : uses.size() == 1 && constant.isNull() ? Values.NULL : planned;
  }
}
