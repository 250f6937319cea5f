package dev.overbridge.inference;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.enforce.Clashes;
import dev.overbridge.inference.Identity.Match;
import dev.overbridge.property.PathSearch;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Something that only one remote object can have at a time, such as a volume, an address or a
 * unique key. Two resources that agree on it cannot both exist, although they are different
 * objects.
 *
 * @param held the inputs that give the thing; each must be set for there to be a claim. A row does
 *     not tell these from the others, so its claim has none
 * @param within the inputs that say where it is exclusive; these may be unset on both sides
 * @param confident false for a weak guess
 * @param evidence why it is exclusive, as a clause in lower case with no full stop
 */
public record Claim(
    List<PropertyPath> held,
    List<PropertyPath> within,
    Agreement agreement,
    boolean confident,
    String evidence) {

  /** When two values of a held input are in each other's way. */
  public enum Agreement {
    EQUAL,
    /** They are collections with an element in common. */
    SHARED,
    /** They are ranges of addresses that overlap. */
    OVERLAPPING
  }

  public Claim {
    held = List.copyOf(held);
    within = List.copyOf(within);
  }

  /** Returns what one entry of a row's {@code exclusive} declares. */
  public static Claim declared(List<PropertyPath> entry) {
    return new Claim(List.of(), entry, Agreement.SHARED, true, "its row lists that as exclusive");
  }

  /** Infers from a schema, given the top-level inputs that upstream is known to replace on. */
  public static List<Claim> of(PulumiSchema schema, Resource resource, Set<String> replacing) {
    ResourceOutline subject = ResourceOutline.of(schema, resource, replacing);
    return Claimant.claims(subject, Field.of(schema, resource));
  }

  /** Infers from a token and two sets of the engine's inputs alone. */
  public static List<Claim> withoutSchema(String token, JsonNode oldInputs, JsonNode newInputs) {
    List<JsonNode> samples = List.of(oldInputs, newInputs);
    return Claimant.claims(ResourceOutline.of(token, samples), Field.of(samples));
  }

  /** Returns all of its paths, as an entry of a row's {@code exclusive} would list them. */
  public List<PropertyPath> paths() {
    List<PropertyPath> paths = new ArrayList<>(within);
    paths.addAll(held);
    return paths;
  }

  /**
   * Returns the entry to advise. In a row, two unset values agree if another of the entry's is set.
   * So an optional volume beside its region would have every machine delete first, and it stands
   * alone.
   */
  public List<PropertyPath> entry(Set<String> requiredInputs) {
    return held.stream().allMatch(path -> requiredInputs.contains(path.toString()))
        ? paths()
        : held;
  }

  /** Compares inputs as the engine writes them, with its marks for secrets and unknowns. */
  public Match compare(JsonNode oldInputs, JsonNode newInputs) {
    if (held.isEmpty()) {
      return switch (new Clashes(oldInputs, newInputs, Set.of()).onExclusive(within)) {
        case YES -> Match.SAME;
        case MAYBE -> Match.POSSIBLY_SAME;
        case NO -> Match.DIFFERENT;
      };
    }
    Match match = Match.SAME;
    for (PropertyPath path : paths()) {
      List<JsonNode> before = valuesAt(oldInputs, path);
      List<JsonNode> after = valuesAt(newInputs, path);
      if (held.contains(path)) {
        match = match.weaker(agree(before, after, agreement));
      } else if (!before.isEmpty() || !after.isEmpty()) {
        match = match.weaker(agree(before, after, Agreement.SHARED));
      }
    }
    return match;
  }

  private static Match agree(List<JsonNode> before, List<JsonNode> after, Agreement agreement) {
    if (before.isEmpty() || after.isEmpty()) {
      return Match.DIFFERENT;
    }
    Set<String> olds = texts(before);
    Set<String> news = texts(after);
    boolean opaque = isOpaque(before) || isOpaque(after);
    boolean agrees =
        switch (agreement) {
          case EQUAL -> !opaque && olds.equals(news);
          case SHARED -> news.stream().anyMatch(olds::contains);
          case OVERLAPPING -> AddressRange.anyOverlap(olds, news);
        };
    return agrees ? Match.SAME : opaque ? Match.POSSIBLY_SAME : Match.DIFFERENT;
  }

  private static boolean isOpaque(List<JsonNode> values) {
    return values.stream().anyMatch(value -> Values.holds(value, Values::isOpaque));
  }

  private static Set<String> texts(List<JsonNode> values) {
    Set<String> texts = new HashSet<>();
    for (JsonNode value : values) {
      if (!Values.holds(value, Values::isOpaque)) {
        texts.add(value.isValueNode() ? value.asText() : Values.canonical(value, null));
      }
    }
    return texts;
  }

  /**
   * Returns what is set at a path, a list as its elements. An opaque value stands for all in it.
   */
  private static List<JsonNode> valuesAt(JsonNode inputs, PropertyPath path) {
    List<JsonNode> found = new ArrayList<>();
    for (JsonNode value : PathSearch.at(Values.revealed(inputs), path)) {
      for (JsonNode each : value.isArray() ? value : List.of(value)) {
        if (!Values.isEmpty(each)) {
          found.add(Values.revealed(each));
        }
      }
    }
    return found;
  }
}
