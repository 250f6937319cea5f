package dev.overbridge.property;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.json.JsonText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Pairs the objects of two arrays as the Go file does. Elements have no identity, so those with the
 * most equal fields pair first, and then those in the same position.
 */
public final class ElementPairing {
  /**
   * Bounds the work on long arrays: a field value that would give more candidate pairs than this is
   * not scored.
   */
  private static final int MAX_PAIRS = 1_000_000;

  private record Candidate(int from, int to, int score) {}

  private ElementPairing() {}

  /** Returns for each element of {@code from} its index in {@code to}, or -1. */
  public static int[] of(List<JsonNode> from, List<JsonNode> to) {
    List<Set<String>> ours = from.stream().map(ElementPairing::fields).toList();
    List<Set<String>> theirs = to.stream().map(ElementPairing::fields).toList();
    int[] partners = new int[from.size()];
    Arrays.fill(partners, -1);
    boolean[] taken = new boolean[to.size()];
    Map<String, List<Integer>> holders = new HashMap<>();
    for (int j = 0; j < to.size(); j++) {
      if (j < from.size() && !ours.get(j).isEmpty() && theirs.get(j).containsAll(ours.get(j))) {
        partners[j] = j;
        taken[j] = true;
      } else {
        for (String field : theirs.get(j)) {
          holders.computeIfAbsent(field, absent -> new ArrayList<>()).add(j);
        }
      }
    }
    holders.values().removeIf(places -> (long) places.size() * from.size() > MAX_PAIRS);
    List<Candidate> candidates = new ArrayList<>();
    for (int i = 0; i < from.size(); i++) {
      if (partners[i] < 0) {
        Map<Integer, Integer> scores = new TreeMap<>(i < to.size() ? Map.of(i, 1) : Map.of());
        for (String field : ours.get(i)) {
          holders.getOrDefault(field, List.of()).forEach(j -> scores.merge(j, 2, Integer::sum));
        }
        for (Map.Entry<Integer, Integer> score : scores.entrySet()) {
          candidates.add(new Candidate(i, score.getKey(), score.getValue()));
        }
      }
    }
    candidates.sort(Comparator.comparingInt(Candidate::score).reversed());
    for (Candidate candidate : candidates) {
      if (partners[candidate.from()] < 0 && !taken[candidate.to()]) {
        partners[candidate.from()] = candidate.to();
        taken[candidate.to()] = true;
      }
    }
    return partners;
  }

  /** Returns a text for each field that is set, equal where both name and value are. */
  private static Set<String> fields(JsonNode object) {
    Set<String> fields = new HashSet<>();
    for (String key : Values.keys(object)) {
      JsonNode value = Values.field(object, key);
      if (!Values.isNull(value)) {
        fields.add(JsonText.compact(key) + Values.canonical(value, null));
      }
    }
    return fields;
  }
}
