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

/** Gives each of some things a partner of its own: match.go. */
final class Matching<T> {
  private final List<T> things;
  private final List<T> others;
  private final BiPredicate<T, T> fits;
  private final int[] owners;

  private Matching(List<T> things, List<T> others, BiPredicate<T, T> fits) {
    this.things = things;
    this.others = others;
    this.fits = fits;
    this.owners = none(others.size());
  }

  static <T> boolean exists(List<T> things, List<T> others, BiPredicate<T, T> fits) {
    Matching<T> matching = new Matching<>(things, others, fits);
    return IntStream.range(0, things.size()).allMatch(i -> matching.place(i, new BitSet()));
  }

  /**
   * Returns for each element its index among the others, or -1. One that another holds goes with
   * that, and the rest pair by their equal fields.
   */
  static int[] held(List<JsonNode> elements, List<JsonNode> others) {
    Matching<JsonNode> matching =
        new Matching<>(
            elements.stream().map(PathValues::plain).toList(),
            others.stream().map(PathValues::plain).toList(),
            (element, other) -> PathValues.holds(other, element));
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

  /** Pairs the elements that a step leads to. Any other has -1. */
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

  /** Looks first at the same position, since most often the order is the same. */
  private boolean place(int i, BitSet tried) {
    for (int k = 0; k < others.size(); k++) {
      int j = (i + k) % others.size();
      if (owners[j] < 0 && fits.test(things.get(i), others.get(j))) {
        owners[j] = i;
        return true;
      }
    }
    for (int j = 0; j < others.size(); j++) {
      if (owners[j] >= 0 && !tried.get(j) && fits.test(things.get(i), others.get(j))) {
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
