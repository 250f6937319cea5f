package dev.overbridge.plan.value;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import java.util.List;
import java.util.Map;

/** Respells Terraform's values and paths as Pulumi's. */
public final class TerraformJson {
  private TerraformJson() {}

  /** Respells a value, which may hold the engine's mark for an unknown. */
  public static JsonNode toPulumi(JsonNode value, Layout layout) {

    if (value.isArray()) {
      if (!layout.isArray() && layout.kind() != Layout.Kind.ANY && value.size() <= 1) {
        return value.isEmpty() ? Values.NULL : toPulumi(value.path(0), layout);
      }
      ArrayNode array = Values.array();
      value.forEach(
          element -> array.add(toPulumi(element, layout.isArray() ? layout.element() : layout)));
      return array;
    }
    if (!value.isObject()) {
      return value;
    }
    ObjectNode object = Values.object();
    for (Map.Entry<String, JsonNode> member : value.properties()) {
      String name = layout.pulumiName(member.getKey());
      LayoutField field = layout.field(name);
      Layout inner = layout.at(name);
      JsonNode part = member.getValue();
      // Unwrap a one-item list of lists here. For any other, the layout shows that it is a wrapper.
      if (field != null && field.wrapper() != null && inner.isArray() && part.isArray()) {
        part = part.isEmpty() ? Values.NULL : part.path(0);
      }
      if (!part.isNull() || !object.has(name)) {
        object.set(name, toPulumi(part, inner));
      }
    }
    return object;
  }

  /**
   * Respells a path, given as names, keys and indexes. A set has no addresses, so a path that
   * enters one ends at it.
   */
  public static PropertyPath toPulumi(List<JsonNode> steps, Layout root) {
    PropertyPath path = PropertyPath.ROOT;
    Layout layout = root;
    for (JsonNode step : steps) {
      if (layout.kind() == Layout.Kind.SET || !(step.isTextual() || step.isInt())) {
        break;
      }
      if (step.isTextual()) {
        String name = layout.pulumiName(step.textValue());
        path = path.key(name);
        layout = layout.at(name);
      } else if (layout.isArray() || layout.kind() == Layout.Kind.ANY) {
        path = path.index(step.intValue());
        layout = layout.element();
      }
    }
    return path;
  }
}
