package dev.overbridge.inference;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.property.PathException;
import dev.overbridge.property.PathSearch;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The inputs that tell a resource's remote object from others of its type. Always an inference.
 *
 * @param keys top-level inputs; two resources that agree on all of them are one object
 * @param sets collections of things that the resource acts on; resources whose sets overlap share
 *     those things
 * @param outcome what creating the same object a second time is likely to do
 * @param confident false for a guess
 * @param evidence what this rests on, as a clause in lower case with no full stop
 */
public record Identity(
    List<String> keys, List<String> sets, Outcome outcome, boolean confident, String evidence) {
  /** How two sets of inputs relate. */
  public enum Match {
    /** They name the same remote object, or overlapping ones. */
    SAME,
    /** No key is known to differ, but one is secret or not known yet. */
    POSSIBLY_SAME,
    DIFFERENT;

    Match weaker(Match other) {
      return compareTo(other) >= 0 ? this : other;
    }
  }

  public Identity {
    keys = List.copyOf(keys);
    sets = List.copyOf(sets);
  }

  /**
   * Infers from a schema, given the top-level inputs that upstream is known to replace on. Returns
   * null when nothing suggests that two copies would clash.
   */
  public static @Nullable Identity of(
      PulumiSchema schema, Resource resource, Set<String> replacing) {
    return Inference.of(ResourceOutline.of(schema, resource, replacing));
  }

  /** Infers from a token and two sets of the engine's inputs alone. Null as in {@link #of}. */
  public static @Nullable Identity withoutSchema(
      String token, JsonNode oldInputs, JsonNode newInputs) {
    return Inference.of(ResourceOutline.of(token, List.of(oldInputs, newInputs)));
  }

  /** Compares inputs as the engine writes them, with its marks for secrets and unknowns. */
  public Match compare(JsonNode oldInputs, JsonNode newInputs) {
    Match match = Match.SAME;
    for (String key : keys) {
      match = match.weaker(equal(value(oldInputs, key), value(newInputs, key)));
    }
    for (String set : sets) {
      match = match.weaker(overlap(value(oldInputs, set), value(newInputs, set)));
    }
    return match;
  }

  /** A row's key may be a path to values further in. */
  private static JsonNode value(JsonNode inputs, String key) {
    List<JsonNode> found;
    try {
      found = PathSearch.at(inputs, PropertyPath.parse(key));
    } catch (PathException e) {
      return Values.revealed(inputs.path(key));
    }
    return found.size() == 1 ? found.get(0) : Values.array().addAll(found);
  }

  private static Match equal(JsonNode before, JsonNode after) {
    if (Values.holds(before, Values::isOpaque) || Values.holds(after, Values::isOpaque)) {
      return Match.POSSIBLY_SAME;
    }
    // An id that was a number in one release of a provider is a string in the next.
    boolean same =
        before.equals(after)
            || (Values.isEmpty(before) && Values.isEmpty(after))
            || (before.isValueNode()
                && after.isValueNode()
                && before.asText().equals(after.asText()));
    return same ? Match.SAME : Match.DIFFERENT;
  }

  /** An empty set tends to mean "all of them", so it overlaps any other. */
  private static Match overlap(JsonNode before, JsonNode after) {
    if (Values.isEmpty(before) || Values.isEmpty(after)) {
      return Match.SAME;
    }
    Set<JsonNode> old = new HashSet<>(Values.elements(before));
    for (JsonNode element : Values.elements(after)) {
      if (!Values.holds(element, Values::isOpaque) && old.contains(element)) {
        return Match.SAME;
      }
    }
    return equal(before, after);
  }
}
