package dev.overbridge.plan.resource;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.overbridge.plan.value.Difference;
import dev.overbridge.plan.value.Layout;
import dev.overbridge.plan.value.Pairing;
import dev.overbridge.plan.value.Paths;
import dev.overbridge.plan.value.Values;
import dev.overbridge.plan.wrapper.Found;
import dev.overbridge.schema.PropertyPath;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;

/**
 * Fills in what a plain state leaves out, from the provider's plan for creating it. Without that,
 * every default and every computed value would look like a change.
 */
final class Completion {
  private final boolean withDefaults;

  private Completion(boolean withDefaults) {
    this.withDefaults = withDefaults;
  }

  /**
   * Returns {@code given} with a zero for each absent value that only the server knows.
   *
   * @param withDefaults whether absent values that the provider knows are filled in too, as is
   *     right for inputs; a state that lacks one really does
   */
  static JsonNode of(JsonNode given, JsonNode created, Layout layout, boolean withDefaults) {
    return new Completion(withDefaults).fill(given, created, layout);
  }

  private JsonNode fill(JsonNode given, JsonNode created, Layout layout) {
    if (given.isMissingNode()) {
      return Values.isUnknown(created) || withDefaults ? known(created, layout) : given;
    }
    if (given.isObject() && created.isObject() && layout.kind() == Layout.Kind.OBJECT) {
      ObjectNode object = Values.object();
      for (String key : Values.keys(given, created)) {
        JsonNode value = fill(given.path(key), created.path(key), layout.at(key));
        if (!value.isMissingNode()) {
          object.set(key, value);
        }
      }
      return object;
    }
    if (given.isArray() && created.isArray() && layout.element().kind() == Layout.Kind.OBJECT) {
      int[] partners = Pairing.of(Values.elements(given), Values.elements(created));
      ArrayNode array = Values.array();
      for (int i = 0; i < partners.length; i++) {
        array.add(fill(given.get(i), created.path(partners[i]), layout.element()));
      }
      return array;
    }
    return given;
  }

  private static JsonNode known(JsonNode value, Layout layout) {
    if (Values.isUnknown(value)) {
      return switch (layout.kind()) {
        case STRING -> TextNode.valueOf("");
        case NUMBER -> JsonNodeFactory.instance.numberNode(0);
        case BOOLEAN -> JsonNodeFactory.instance.booleanNode(false);
        case LIST, SET, ARRAY -> Values.array();
        case MAP, OBJECT -> Values.object();
        case ANY -> Values.NULL;
      };
    }
    if (value.isObject()) {
      ObjectNode object = Values.object();
      value
          .properties()
          .forEach(
              member ->
                  object.set(
                      member.getKey(), known(member.getValue(), layout.at(member.getKey()))));
      return object;
    }
    if (value.isArray()) {
      ArrayNode array = Values.array();
      value.forEach(element -> array.add(known(element, layout.element())));
      return array;
    }
    return value;
  }

  /** Takes the made-up zeros out of the differences again, as far as some difference remains. */
  static List<Difference> forget(
      List<Difference> differences, Subject subject, Collection<PropertyPath> replacing) {
    JsonNode given = Objects.requireNonNull(subject.state());
    List<Difference> kept = new ArrayList<>();
    for (Difference d : differences) {
      if (!Values.isZero(d.before()) || !Found.at(given, Paths.anyIndex(d.path())).isEmpty()) {
        kept.add(d);
      } else if (!Values.isUnknown(d.after())
          || subject.byProgram(d)
          || replacing.contains(d.path())) {
        kept.add(Values.isNull(d.after()) ? d : new Difference(d.path(), Values.NULL, d.after()));
      }
    }
    return kept.isEmpty() ? differences : kept;
  }
}
