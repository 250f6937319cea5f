package dev.overbridge.plan.value;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.property.ElementPairing;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds the deepest places where two states differ. It finds none only if they are equal. */
public final class Differ {
  /** Aligning two arrays takes this many comparisons at most. */
  private static final long MAX_PAIRS = 1_000_000;

  private final Predicate<PropertyPath> opaque;
  private final List<Difference> found = new ArrayList<>();

  private Differ(Predicate<PropertyPath> opaque) {
    this.opaque = opaque;
  }

  /** Compares two states, and reports a value at an {@code opaque} path as a whole. */
  public static List<Difference> between(
      JsonNode before, JsonNode after, Layout layout, Predicate<PropertyPath> opaque) {
    Differ differ = new Differ(opaque);
    differ.members(PropertyPath.ROOT, before, after, layout);
    return differ.found;
  }

  private void members(PropertyPath path, JsonNode before, JsonNode after, Layout layout) {
    for (String key : Values.keys(before, after)) {
      compare(path.key(key), before.path(key), after.path(key), layout.at(key));
    }
  }

  private void compare(PropertyPath path, JsonNode before, JsonNode after, Layout layout) {
    if (Values.same(before, after, layout)) {
      return;
    }
    // A new map is shown key by key, as the program and the provider may each have added some.
    boolean newMap = Values.isNull(before) && layout.kind() != Layout.Kind.OBJECT;
    int count = found.size();
    if (!opaque.test(path)) {
      if (after.isObject() && (before.isObject() || newMap)) {
        members(path, before, after, layout);
      } else if (before.isArray() && after.isArray()) {
        elements(path, Values.elements(before), Values.elements(after), layout);
      }
    }
    if (found.size() == count) {
      found.add(new Difference(path, before, after));
    }
  }

  private void elements(
      PropertyPath path, List<JsonNode> before, List<JsonNode> after, Layout layout) {
    // An index cannot say that a null element came or went, so such an array differs as a whole.
    if (before.contains(Values.NULL) || after.contains(Values.NULL)) {
      return;
    }
    int[] partners =
        switch (layout.kind()) {
          case SET -> asSets(before, after, layout.element());
          case LIST ->
              IntStream.range(0, before.size()).map(i -> i < after.size() ? i : -1).toArray();
          default -> aligned(before, after, layout.element());
        };
    boolean[] taken = new boolean[after.size()];
    for (int i = 0; i < before.size(); i++) {
      if (partners[i] < 0) {
        found.add(new Difference(path.index(i), before.get(i), Values.NULL));
      } else {
        taken[partners[i]] = true;
        compare(path.index(i), before.get(i), after.get(partners[i]), layout.element());
      }
    }
    for (int j = 0; j < after.size(); j++) {
      if (!taken[j]) {
        found.add(new Difference(path.index(j), Values.NULL, after.get(j)));
      }
    }
  }

  /** Equal elements pair first. Of the rest, objects pair with those most like them. */
  private static int[] asSets(List<JsonNode> before, List<JsonNode> after, Layout element) {
    Map<String, Deque<Integer>> places = new HashMap<>();
    for (int j = 0; j < after.size(); j++) {
      places
          .computeIfAbsent(Values.canonical(after.get(j), element), key -> new ArrayDeque<>())
          .add(j);
    }
    int[] partners = new int[before.size()];
    List<Integer> removed = new ArrayList<>();
    for (int i = 0; i < before.size(); i++) {
      Deque<Integer> equal = places.get(Values.canonical(before.get(i), element));
      partners[i] = equal == null || equal.isEmpty() ? -1 : equal.remove();
      if (partners[i] < 0 && before.get(i).isObject()) {
        removed.add(i);
      }
    }
    List<Integer> added = places.values().stream().flatMap(Deque::stream).sorted().toList();

    int[] alike =
        ElementPairing.of(
            removed.stream().map(before::get).toList(), added.stream().map(after::get).toList());
    for (int k = 0; k < alike.length; k++) {
      partners[removed.get(k)] = alike[k] < 0 ? -1 : added.get(alike[k]);
    }

    return partners;
  }

  /** For an array that may be a list or a set: pairs the elements so that the fewest change. */
  private static int[] aligned(List<JsonNode> before, List<JsonNode> after, Layout element) {
    if ((long) before.size() * after.size() > MAX_PAIRS) {
      return IntStream.range(0, before.size()).map(i -> i < after.size() ? i : -1).toArray();
    }
    List<String> olds =
        before.stream().map(value -> Values.canonical(withoutEmpty(value), element)).toList();
    List<String> news =
        after.stream().map(value -> Values.canonical(withoutEmpty(value), element)).toList();
    // The least cost of turning one tail into the other, where an edit is a delete and an add.
    int[][] edits = new int[olds.size() + 1][news.size() + 1];
    for (int i = olds.size(); i >= 0; i--) {
      for (int j = news.size(); j >= 0; j--) {
        if (i == olds.size() || j == news.size()) {
          edits[i][j] = olds.size() - i + news.size() - j;
        } else {
          int paired = edits[i + 1][j + 1] + (olds.get(i).equals(news.get(j)) ? 0 : 2);
          edits[i][j] = Math.min(paired, 1 + Math.min(edits[i + 1][j], edits[i][j + 1]));
        }
      }
    }
    int[] partners = new int[olds.size()];
    Arrays.fill(partners, -1);
    for (int i = 0, j = 0; i < olds.size() && j < news.size(); ) {
      if (edits[i][j] == edits[i + 1][j + 1] + (olds.get(i).equals(news.get(j)) ? 0 : 2)) {
        partners[i++] = j++;
      } else if (edits[i][j] == edits[i + 1][j] + 1) {
        i++;
      } else {
        j++;
      }
    }
    return partners;
  }

  /** The SDK turns "" into null as it rebuilds an element, which is still the same element. */
  private static JsonNode withoutEmpty(JsonNode element) {
    ObjectNode object = Values.object();
    element.properties().stream()
        .filter(field -> !Values.isEmpty(field.getValue()))
        .forEach(field -> object.set(field.getKey(), field.getValue()));
    return element.isObject() ? object : element;
  }
}
