package dev.overbridge.enforce;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.json.JsonText;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * All the values at a path with wildcards, such as every port of {@code rules[*].port}. Secrets are
 * unwrapped, so these are for comparing and never for printing. Mirrors pathvalues.go.
 */
final class PathValues {
  /**
   * Collects the values at a path, less those that do not count.
   *
   * @param skipDefaults whether to leave out what the bridge filled in
   * @param skipBlanks whether to leave out empty strings, which SDKv2 takes for unset
   */
  record Search(IgnorePatterns ignores, boolean skipDefaults, boolean skipBlanks) {
    static final Search ALL = new Search(IgnorePatterns.NONE, false, false);

    PathValues find(JsonNode values, PropertyPath path) {
      return find(values, path, 0);
    }

    /** Searches a value that lies {@code depth} steps along the path. */
    PathValues find(JsonNode value, PropertyPath path, int depth) {
      PathValues found = new PathValues(path);
      found.collect(value, depth, "", this);
      return found;
    }

    private Search below(String key) {
      return new Search(ignores.below(key), skipDefaults, skipBlanks);
    }

    private Search below(int index) {
      return new Search(ignores.below(index), skipDefaults, skipBlanks);
    }

    private boolean skips(JsonNode object, String name) {
      return skipDefaults && Values.isDefaulted(object, name);
    }
  }

  /**
   * A value with the map keys that lead to it. List indexes are left out, as order does not count.
   */
  private record Labelled(String keys, JsonNode plain) {
    boolean isIncludedIn(Labelled other) {
      return keys.equals(other.keys) && includes(other.plain, plain);
    }
  }

  private final PropertyPath path;
  private final List<Labelled> values = new ArrayList<>();
  private int members;
  private boolean unknown;

  private PathValues(PropertyPath path) {
    this.path = path;
  }

  int size() {
    return values.size();
  }

  boolean hasUnknown() {
    return unknown;
  }

  /** Returns how many list elements and map entries lie on the way, with a value or without. */
  int members() {
    return members;
  }

  private void collect(JsonNode value, int depth, String keys, Search search) {
    List<PropertyPath.Step> rest = path.steps().subList(depth, path.steps().size());
    if (Values.isNull(value) || search.ignores().cover(rest)) {
      return;
    }
    if (rest.isEmpty() || Values.isUnknown(value)) {
      values.add(new Labelled(keys, plain(value, search)));
    } else if (rest.get(0).kind() == PropertyPath.Kind.EACH_ELEMENT) {
      List<JsonNode> elements = Values.elements(value);
      for (int i = 0; i < elements.size(); i++) {
        JsonNode element = elements.get(i);
        if (mayAdmit(rest.get(0), element)) {
          members++;
          collect(
              rest.get(0).admits(element) ? element : Values.UNKNOWN,
              depth + 1,
              keys,
              search.below(i));
        }
      }
    } else {
      for (String name : Values.keys(value)) {
        if (search.skips(value, name) || !rest.get(0).selects(name)) {
          continue;
        }
        JsonNode field = Values.field(value, name);
        if (!path.isField(depth)) {
          members++;
        } else if (search.skipBlanks() && "".equals(Values.revealed(field).textValue())) {
          continue;
        }
        collect(field, depth + 1, keys + JsonText.compact(name), search.below(name));
      }
    }
  }

  /** Returns whether a step selects an element, or might once the element's unknowns are known. */
  static boolean mayAdmit(PropertyPath.Step step, JsonNode element) {
    return step.admits(element)
        || Values.isUnknown(element)
        || Values.isUnknown(Values.field(element, step.key()));
  }

  /**
   * Returns these values with each list or map replaced by its members: {@code [a, b]} becomes a
   * and b.
   */
  PathValues flattened() {
    PathValues flattened = new PathValues(path);
    for (Labelled value : values) {
      if (value.plain().isArray()) {
        value.plain().forEach(element -> flattened.values.add(new Labelled(value.keys(), element)));
      } else if (value.plain().isObject()) {
        for (String name : Values.keys(value.plain())) {
          flattened.values.add(
              new Labelled(value.keys() + JsonText.compact(name), value.plain().path(name)));
        }
      } else {
        flattened.values.add(value);
      }
    }
    return flattened;
  }

  /**
   * Returns whether each value has a partner among the others. Two blocks are partners too if one
   * only adds fields that the state already has, as writing out what the server filled in changes
   * nothing.
   */
  boolean isAmong(PathValues others, PathValues state) {
    return Matching.exists(
        values, others.values, (a, b) -> a.equals(b) || state.fillsIn(a, b) || state.fillsIn(b, a));
  }

  private boolean fillsIn(Labelled part, Labelled whole) {
    return part.isIncludedIn(whole) && values.stream().anyMatch(whole::isIncludedIn);
  }

  /** Returns whether these are the old values in their old order, less some of their fields. */
  boolean onlyLosesFieldsOf(PathValues olds) {
    return size() == olds.size()
        && !matches(olds)
        && IntStream.range(0, size()).allMatch(i -> values.get(i).isIncludedIn(olds.values.get(i)));
  }

  /** Returns a value with secrets unwrapped, null fields dropped and every number a double. */
  static JsonNode plain(JsonNode value) {
    return new PathValues(PropertyPath.ROOT).plain(value, Search.ALL);
  }

  private JsonNode plain(JsonNode written, Search search) {
    JsonNode value = Values.hashed(Values.revealed(written));
    if (Values.isNull(value) || search.ignores().cover(List.of())) {
      return Values.NULL;
    }
    if (value.isArray()) {
      ArrayNode elements = Values.array();
      value.forEach(element -> elements.add(plain(element, search.below(elements.size()))));
      return elements;
    }
    if (value.isObject()) {
      ObjectNode fields = Values.object();
      for (String name : Values.keys(value)) {
        JsonNode field =
            search.skips(value, name) ? Values.NULL : plain(value.path(name), search.below(name));
        if (!field.isNull()) {
          fields.set(name, field);
        }
      }
      return fields;
    }
    unknown |= Values.isUnknown(value);
    // Adding zero makes a negative zero equal to the other.
    return value.isNumber() ? DoubleNode.valueOf(value.doubleValue() + 0.0) : value;
  }

  /** Returns whether both have the same values, in whichever elements. */
  boolean matches(PathValues other) {
    return counted().equals(other.counted());
  }

  private Map<Labelled, Long> counted() {
    return values.stream().collect(Collectors.groupingBy(value -> value, Collectors.counting()));
  }

  /** Returns whether the state has each of the values. It may have more, from the server. */
  boolean isIncludedIn(PathValues state) {
    List<Labelled> set = values.stream().filter(v -> !includes(Values.NULL, v.plain())).toList();
    return Matching.exists(set, state.values, Labelled::isIncludedIn);
  }

  /** Returns whether there are no values, or only nulls and empty lists. */
  boolean setsNothing() {
    return isIncludedIn(new PathValues(path));
  }

  /**
   * Returns whether the state has every value that an input sets. It may have more fields, and
   * order does not count, as any list may be a set.
   */
  static boolean includes(JsonNode state, JsonNode input) {
    if (input.isArray()) {
      List<JsonNode> elements = Values.elements(state);
      return input.size() == elements.size()
          && Matching.exists(
              Values.elements(input), elements, (set, stored) -> includes(stored, set));
    }
    if (input.isObject()) {
      return state.isObject()
          && input.properties().stream()
              .allMatch(field -> includes(state.path(field.getKey()), field.getValue()));
    }
    return input.isNull() || input.equals(state);
  }
}
