package dev.overbridge.plan.value;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.stack.StateValues;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the objects of two arrays as the Go file does. Elements have no identity, so those with the
 * most equal fields pair first, and then those in the same position.
 */
public final class Pairing {
  private record Candidate(int from, int to, int score) {}

  private Pairing() {}

  /** Returns for each element of {@code from} its index in {@code to}, or -1. */
  public static int[] of(List<JsonNode> from, List<JsonNode> to) {
    int[] partners = new int[from.size()];
    boolean[] taken = new boolean[to.size()];
    for (int i = 0; i < from.size(); i++) {
      int fields = equalFields(from.get(i), null);
      boolean stays = i < to.size() && fields > 0 && equalFields(from.get(i), to.get(i)) == fields;
      partners[i] = stays ? i : -1;
      if (stays) {
        taken[i] = true;
      }
    }
    List<Candidate> candidates = new ArrayList<>();
    for (int i = 0; i < from.size(); i++) {
      for (int j = 0; j < to.size() && partners[i] < 0; j++) {
        int score = taken[j] ? 0 : 2 * equalFields(from.get(i), to.get(j)) + (i == j ? 1 : 0);
        if (score > 0) {
          candidates.add(new Candidate(i, j, score));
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

  /** Counts the fields set in one object that another has too, or with no other, all of them. */
  private static int equalFields(JsonNode one, @Nullable JsonNode other) {
    int equal = 0;
    for (Map.Entry<String, JsonNode> field : one.properties()) {
      JsonNode value = field.getValue();
      if (!field.getKey().equals(StateValues.DEFAULTS)
          && !value.isNull()
          && (other == null || Values.alike(value, other.path(field.getKey())))) {
        equal++;
      }
    }
    return equal;
  }
}
