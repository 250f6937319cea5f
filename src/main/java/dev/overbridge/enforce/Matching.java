package dev.overbridge.enforce;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.property.ElementPairing;
import dev.overbridge.property.PropertyPath;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Pairs the elements of two lists one to one, as the state may have them in another order than the
 * program. Mirrors match.go.
 */
final class Matching<T> {
  private final List<T> elements;
  private final List<T> others;
  private final BiPredicate<T, T> fits;

  /** For each of the others, the index of its partner, or -1. */
  private final int[] owners;

  private Matching(List<T> elements, List<T> others, BiPredicate<T, T> fits) {
    this.elements = elements;
    this.others = others;
    this.fits = fits;
    this.owners = none(others.size());
  }

  /** Returns whether each element can get a partner of its own among the others. */
  static <T> boolean exists(List<T> elements, List<T> others, BiPredicate<T, T> fits) {
    Matching<T> matching = new Matching<>(elements, others, fits);
    return IntStream.range(0, elements.size()).allMatch(i -> matching.place(i, new BitSet()));
  }

  /**
   * Returns for each element the index of its partner among the others, or -1. An element first
   * takes one that has all of its values. The rest pair by how many fields are equal.
   */
  static int[] included(List<JsonNode> elements, List<JsonNode> others) {
    Matching<JsonNode> matching =
        new Matching<>(
            elements.stream().map(PathValues::plain).toList(),
            others.stream().map(PathValues::plain).toList(),
            (element, other) -> PathValues.includes(other, element));
    int[] left =
        IntStream.range(0, elements.size()).filter(i -> !matching.place(i, new BitSet())).toArray();
    int[] partners = pair(elements, left, others, where(others, j -> matching.owners[j] < 0));
    for (int j = 0; j < others.size(); j++) {
      if (matching.owners[j] >= 0) {
        partners[matching.owners[j]] = j;
      }
    }
    return partners;
  }

  /** Pairs only the elements that a step such as {@code [name=web]} selects. Any other gets -1. */
  static int[] selected(PropertyPath.Step step, List<JsonNode> from, List<JsonNode> to) {
    return pair(
        from,
        where(from, i -> step.admits(from.get(i))),
        to,
        where(to, j -> step.admits(to.get(j))));
  }

  private static int[] where(List<JsonNode> elements, IntPredicate test) {
    return IntStream.range(0, elements.size()).filter(test).toArray();
  }

  private static int[] pair(List<JsonNode> from, int[] ours, List<JsonNode> to, int[] theirs) {
    int[] paired =
        ElementPairing.of(
            Arrays.stream(ours).mapToObj(from::get).toList(),
            Arrays.stream(theirs).mapToObj(to::get).toList());
    int[] partners = none(from.size());
    for (int i = 0; i < paired.length; i++) {
      partners[ours[i]] = paired[i] < 0 ? -1 : theirs[paired[i]];
    }
    return partners;
  }

  private static int[] none(int count) {
    int[] indexes = new int[count];
    Arrays.fill(indexes, -1);
    return indexes;
  }

  /**
   * Finds element {@code i} a free partner, starting at its own index as the order is mostly the
   * same. Failing that, it takes one whose present partner can move to another.
   */
  private boolean place(int i, BitSet tried) {
    for (int k = 0; k < others.size(); k++) {
      int j = (i + k) % others.size();
      if (owners[j] < 0 && fits.test(elements.get(i), others.get(j))) {
        owners[j] = i;
        return true;
      }
    }
    for (int j = 0; j < others.size(); j++) {
      if (owners[j] >= 0 && !tried.get(j) && fits.test(elements.get(i), others.get(j))) {
        tried.set(j);
        if (place(owners[j], tried)) {
          owners[j] = i;
          return true;
        }
      }
    }
    return false;
  }
}
