package dev.overbridge.plan.resource;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.enforce.InputDefaults;
import dev.overbridge.plan.ResourceType;
import dev.overbridge.plan.value.Layout;
import dev.overbridge.plan.value.LayoutField;
import dev.overbridge.property.PathSearch;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.table.RowKey;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Derives a resource's inputs from a state, or completes those that a program gives. */
final class Inputs {
  private Inputs() {}

  /** Returns values without the fields that a program cannot set. */
  static ObjectNode settable(ObjectNode values, Layout layout) {
    return (ObjectNode)
        without(
            values,
            layout,
            PropertyPath.ROOT,
            (path, field, value) -> field != null && !field.isInput());
  }

  /**
   * Guesses the inputs that produced a state, by dropping what the provider probably filled in:
   * outputs, the paths of {@code ignoreWhenUnset}, and computed or empty values that the program
   * does not set now.
   */
  static ObjectNode presumed(ObjectNode state, JsonNode newInputs, ResourceType type) {
    PathSearch inNews = new PathSearch(newInputs);
    Filter drop =
        (path, field, value) -> {
          boolean filledIn =
              field != null
                  && (field.isComputed()
                      || (path.isTopLevel() ? Values.isEmpty(value) : Values.isZero(value)));
          return (field != null && !field.isInput())
              || isIgnoredWhenUnset(path, type)
              || (filledIn && !inNews.has(path));
        };
    ObjectNode inputs = (ObjectNode) without(state, type.layout(), PropertyPath.ROOT, drop);
    inputs.remove("id");
    return inputs;
  }

  /**
   * Returns a planned state without the {@code ignoreWhenUnset} paths that the program leaves
   * unset.
   */
  static JsonNode withoutUnset(ObjectNode planned, JsonNode newInputs, ResourceType type) {
    PathSearch inNews = new PathSearch(newInputs);
    return without(
        planned,
        type.layout(),
        PropertyPath.ROOT,
        (path, field, value) -> isIgnoredWhenUnset(path, type) && !inNews.has(path));
  }

  private static boolean isIgnoredWhenUnset(PropertyPath path, ResourceType type) {
    return type.row().of(RowKey.IGNORE_WHEN_UNSET).stream()
        .anyMatch(row -> row.path().withoutTrailingElements().contains(path));
  }

  private interface Filter {
    boolean drops(PropertyPath path, @Nullable LayoutField field, JsonNode value);
  }

  private static JsonNode without(JsonNode value, Layout layout, PropertyPath path, Filter filter) {
    if (value.isArray()) {
      ArrayNode array = Values.array();
      value.forEach(
          element -> array.add(without(element, layout.element(), path.eachElement(), filter)));
      return array;
    }
    if (!value.isObject()) {
      return value;
    }
    ObjectNode object = Values.object();
    for (Map.Entry<String, JsonNode> member : value.properties()) {
      String key = member.getKey();
      if (!filter.drops(path.key(key), layout.field(key), member.getValue())) {
        object.set(key, without(member.getValue(), layout.at(key), path.key(key), filter));
      }
    }
    return object;
  }

  /**
   * Does what the bridge's Check does to the inputs that a program leaves out: each keeps the
   * default that it had, or takes the schema's, or is given a name.
   */
  static ObjectNode checked(ObjectNode inputs, @Nullable ObjectNode oldInputs, ResourceType type) {
    ObjectNode checked = inputs.deepCopy();
    JsonNode olds = oldInputs == null ? Values.object() : oldInputs;
    Set<String> autonamed = type.autonamed();
    ArrayNode defaults = checked.putArray(Values.DEFAULTS);
    for (LayoutField field : type.layout().fields().values()) {
      String name = field.name();
      // Inputs copied from an export still list their defaults. A value that was edited since then
      // is the program's, although it is listed.
      boolean copied =
          Values.isDefaulted(inputs, name)
              && (oldInputs == null || Values.alike(inputs.path(name), olds.path(name)));
      JsonNode value = inputs.path(name);
      boolean isLeftToRow = type.row().valueAt(RowKey.DEFAULT, PropertyPath.of(name)) != null;
      if (!field.isInput() || isLeftToRow || !(Values.isNull(value) || copied)) {
        continue;
      }
      if (!copied) {
        value =
            Values.isDefaulted(olds, name)
                ? olds.path(name)
                : autonamed.contains(name) ? Values.UNKNOWN : field.declaredDefault();
      }
      if (!Values.isNull(value)) {
        checked.set(name, value);
        defaults.add(name);
      }
    }
    InputDefaults ofRow = new InputDefaults(type.row(), olds, checked, true);
    return (ObjectNode) ofRow.listedIn(ofRow.filledIn());
  }
}
