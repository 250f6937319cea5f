package dev.overbridge.plan.resource;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.overbridge.finding.Finding;
import dev.overbridge.plan.PlanRules;
import dev.overbridge.plan.value.Difference;
import dev.overbridge.plan.value.Layout;
import dev.overbridge.plan.value.LayoutField;
import dev.overbridge.property.ElementPairing;
import dev.overbridge.property.PathSearch;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/**
 * Fills in what a plain state leaves out, from the provider's plan for creating it. Without that,
 * every default and every computed value would look like a change.
 */
final class StateFiller {
  /** Which of the absent values that the provider knows beforehand are filled in. */
  enum Known {
    /** For a stack's outputs: one that they lack is really missing. */
    NONE,
    /** For a state of the SDK, whose computed values are the provider's own changes. */
    DEFAULTS,
    /** For a state of the Plugin Framework, where a field with a default counts as computed. */
    SCALARS,
    /** For inputs. */
    ALL
  }

  private final Known known;
  private final Set<String> assumed = new TreeSet<>();

  StateFiller(Known known) {
    this.known = known;
  }

  /** Returns the names of the fields that were given the provider's default. */
  Set<String> assumed() {
    return assumed;
  }

  static Finding note(Collection<String> assumed) {
    return PlanRules.CANNOT_TELL
        .finding(
            "The old state leaves out "
                + Words.list(assumed, "and")
                + ", so the provider's default is assumed.")
        .withRemedy(
            "Write null where the state really has no value, or pass a stack export as --old.");
  }

  private JsonNode absent(JsonNode created, LayoutField field) {
    boolean isDefault =
        created.isValueNode()
            && (known == Known.SCALARS || (known == Known.DEFAULTS && !field.isComputed()));
    if (Values.isNull(created) || !(Values.isUnknown(created) || isDefault || known == Known.ALL)) {
      return MissingNode.getInstance();
    }
    if (!Values.isUnknown(created)) {
      assumed.add(field.name());
    }
    return withZeros(created, field.layout());
  }

  /** Returns {@code given} with those values, and a zero for each that only the server knows. */
  JsonNode fill(JsonNode given, JsonNode created, Layout layout) {
    if (given.isObject() && created.isObject() && layout.kind() == Layout.Kind.OBJECT) {
      ObjectNode object = Values.object();
      for (String key : Values.keys(given, created)) {
        LayoutField field = layout.field(key);
        JsonNode value =
            given.has(key) || field == null
                ? fill(given.path(key), created.path(key), layout.at(key))
                : absent(created.path(key), field);
        if (!value.isMissingNode()) {
          object.set(key, value);
        }
      }
      return object;
    }
    if (given.isArray() && created.isArray() && layout.element().kind() == Layout.Kind.OBJECT) {
      int[] partners = ElementPairing.of(Values.elements(given), Values.elements(created));
      ArrayNode array = Values.array();
      for (int i = 0; i < partners.length; i++) {
        array.add(fill(given.get(i), created.path(partners[i]), layout.element()));
      }
      return array;
    }
    return given;
  }

  private static JsonNode withZeros(JsonNode value, Layout layout) {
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
                      member.getKey(), withZeros(member.getValue(), layout.at(member.getKey()))));
      return object;
    }
    if (value.isArray()) {
      ArrayNode array = Values.array();
      value.forEach(element -> array.add(withZeros(element, layout.element())));
      return array;
    }
    return value;
  }

  /**
   * Takes the zeros that {@link #fill} made up out of the differences, unless no difference would
   * remain.
   */
  static List<Difference> withoutMadeUpZeros(
      List<Difference> differences, ResourceEdit edit, Collection<PropertyPath> replacing) {
    PathSearch given = new PathSearch(Objects.requireNonNull(edit.state()));
    List<Difference> kept = new ArrayList<>();
    for (Difference d : differences) {
      if (!Values.isZero(d.before()) || given.has(d.path())) {
        kept.add(d);
      } else if (!Values.isUnknown(d.after())
          || edit.byProgram(d)
          || replacing.contains(d.path())) {
        kept.add(Values.isNull(d.after()) ? d : new Difference(d.path(), Values.NULL, d.after()));
      }
    }
    return kept.isEmpty() ? differences : kept;
  }
}
