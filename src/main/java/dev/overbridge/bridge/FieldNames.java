package dev.overbridge.bridge;

import dev.overbridge.json.JsonValue;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.Shape;
import dev.overbridge.schema.TypeRef;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the Pulumi property of each field of one Terraform block. */
public final class FieldNames {
  /** For a block whose fields all follow the bridge's naming rules. */
  public static final FieldNames BY_RULE = new FieldNames(Map.of(), Map.of());

  private final Map<String, String> renamed;
  private final Map<String, FieldNames> nested;

  /**
   * Both maps are keyed by Terraform's field names, and may leave out those that follow the rules.
   */
  public FieldNames(Map<String, String> renamed, Map<String, FieldNames> nested) {
    this.renamed = renamed;
    this.nested = nested;
  }

  /** Reads the {@code fields} of a resource or field in {@code -get-provider-info} output. */
  static FieldNames read(JsonValue info) {
    Map<String, String> renamed = new HashMap<>();
    Map<String, FieldNames> nested = new HashMap<>();
    for (JsonValue field : info.get("fields").entries()) {
      String name = field.get("name").stringOr("");
      if (!name.isEmpty()) {
        renamed.put(field.key(), name);
      }
      JsonValue element = field;
      while (element.get("element").isPresent()) {
        element = element.get("element");
      }
      nested.put(field.key(), read(element.get("fields").isPresent() ? element : field));
    }
    return new FieldNames(renamed, nested);
  }

  /** Returns the property of {@code shape} that a Terraform field became, or null. */
  public @Nullable Property property(Shape shape, String terraformName) {
    String explicit = renamed.get(terraformName);
    if (explicit != null) {
      return shape.get(explicit);
    }
    Property property = shape.get(BridgeNaming.camelCase(terraformName));
    if (property == null) {
      property = shape.get(BridgeNaming.camelCase(BridgeNaming.plural(terraformName)));
      if (property == null || property.type().kind() != TypeRef.Kind.ARRAY) {
        return null;
      }
    }
    return renamed.containsValue(property.name()) ? null : property;
  }

  /** Returns the names inside the block that a property of {@code shape} stands for. */
  public FieldNames inside(Shape shape, Property property) {
    for (Map.Entry<String, FieldNames> field : nested.entrySet()) {
      Property candidate = property(shape, field.getKey());
      if (candidate != null && candidate.name().equals(property.name())) {
        return field.getValue();
      }
    }
    return BY_RULE;
  }

  boolean isRenamed(String terraformName) {
    return renamed.containsKey(terraformName);
  }
}
