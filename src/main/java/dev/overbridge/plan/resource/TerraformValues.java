package dev.overbridge.plan.resource;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.overbridge.plan.value.Layout;
import dev.overbridge.plan.value.LayoutField;
import dev.overbridge.plan.value.Secrets;
import dev.overbridge.plan.value.TerraformJson;
import dev.overbridge.plugin.AttributePath;
import dev.overbridge.plugin.Value;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Carries values between Pulumi's spelling and the plugin protocol. */
final class TerraformValues {
  /** What values are sent as. */
  enum Use {
    /** A state has nothing unknown, and nothing that is write-only. */
    STATE,
    CONFIGURATION,
    /** A validator must not judge the stand-in for a secret. */
    VALIDATION
  }

  private final Use use;
  private final JsonNode state;

  private TerraformValues(Use use, JsonNode state) {
    this.use = use;
    this.state = state;
  }

  /** Respells values that fit their layout. {@code state} says which sealed secrets are old. */
  static Value of(JsonNode values, Layout layout, Use use, JsonNode state) {
    return new TerraformValues(use, state).value(values, layout);
  }

  private Value value(JsonNode value, Layout layout) {
    if (Values.isNull(value)) {
      return Value.NULL;
    }
    boolean sealed = Secrets.isSealed(value);
    if (Values.isUnknown(value) || (sealed && use == Use.VALIDATION)) {
      return use == Use.STATE ? Value.NULL : Value.UNKNOWN;
    }
    if (sealed && layout.kind() != Layout.Kind.STRING) {
      // Only a string can stand in for a secret. Any other is left out, or unknown if it is new.
      return Values.holds(state, value::equals) ? Value.NULL : Value.UNKNOWN;
    }
    if (value.isArray()) {
      List<Value> elements = new ArrayList<>();
      for (JsonNode element : value) {
        boolean emptyBlock = element.isNull() && layout.element().kind() == Layout.Kind.OBJECT;
        elements.add(value(emptyBlock ? Values.object() : element, layout.element()));
      }
      return layout.kind() == Layout.Kind.SET
          ? new Value.SetOf(elements)
          : new Value.ListOf(elements);
    }
    if (value.isObject()) {
      return object(value, layout);
    }
    if (value.isNumber() && layout.kind() == Layout.Kind.NUMBER) {
      return new Value.Decimal(value.decimalValue());
    }
    // Pulumi's id is a string, whatever upstream's is.
    return switch (layout.kind()) {
      case ANY, BOOLEAN, STRING ->
          value.isBoolean()
              ? Value.of(value.booleanValue())
              : value.isNumber()
                  ? new Value.Decimal(value.decimalValue())
                  : Value.of(value.asText());
      default -> value.asText().matches("\\d{1,18}") ? Value.of(value.asLong()) : Value.NULL;
    };
  }

  private Value object(JsonNode object, Layout layout) {
    Map<String, Value> entries = new TreeMap<>();
    for (String key : Values.keys(object)) {
      LayoutField field = layout.field(key);
      Value value = value(object.get(key), layout.at(key));
      if (field == null) {
        if (!value.isNull()) {
          entries.put(key, value);
        }
      } else if (field.terraformName() != null
          && (use == Use.STATE ? !field.isWriteOnly() : field.isInput())) {
        entries.put(field.terraformName(), wrapped(value, field));
      }
    }
    return Value.of(entries);
  }

  private static Value wrapped(Value value, LayoutField field) {
    if (field.wrapper() == null || value.isNull() || value.isUnknown()) {
      return value;
    }
    return field.wrapper() == Layout.Kind.SET ? Value.set(value) : Value.list(value);
  }

  /** Returns a value as Terraform's JSON, with the engine's mark for what is unknown. */
  static JsonNode toJson(Value value) {
    if (value instanceof Value.Text text) {
      return TextNode.valueOf(text.value());
    } else if (value instanceof Value.Decimal number) {
      return JsonNodeFactory.instance.numberNode(number.value());
    } else if (value instanceof Value.Bool bool) {
      return JsonNodeFactory.instance.booleanNode(bool.value());
    } else if (value instanceof Value.MapOf map) {
      ObjectNode object = Values.object();
      map.entries().forEach((key, entry) -> object.set(key, toJson(entry)));
      return object;
    } else if (value.isNull() || value.isUnknown()) {
      return value.isNull() ? Values.NULL : Values.UNKNOWN;
    }
    ArrayNode array = Values.array();
    value.children().forEach(element -> array.add(toJson(element)));
    return array;
  }

  static JsonNode toPulumi(Value value, Layout layout) {
    return TerraformJson.toPulumi(toJson(value), layout);
  }

  static PropertyPath toPulumi(AttributePath path, Layout layout) {
    List<JsonNode> steps = new ArrayList<>();
    for (AttributePath.Segment step : path.steps()) {
      if (step instanceof AttributePath.Name name) {
        steps.add(TextNode.valueOf(name.name()));
      } else if (step instanceof AttributePath.Key key) {
        steps.add(TextNode.valueOf(key.key()));
      } else if (step instanceof AttributePath.Index at) {
        steps.add(JsonNodeFactory.instance.numberNode((int) at.index()));
      }
    }
    return TerraformJson.toPulumi(steps, layout);
  }
}
