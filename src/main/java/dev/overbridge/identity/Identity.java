package dev.overbridge.identity;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.property.PropertyPath;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The inputs that tell a resource's remote object from others of its type.
 *
 * @param keys two resources that agree on all of them are one object
 * @param sets lists of things that the resource acts on, such as the tables of a grant. Resources
 *     whose lists overlap share those things
 * @param outcome what creating the same object a second time is likely to do
 * @param confident false for a weak guess
 * @param evidence what this rests on, as a clause in lower case with no full stop
 */
public record Identity(
    List<PropertyPath> keys,
    List<PropertyPath> sets,
    Outcome outcome,
    boolean confident,
    String evidence) {
  public Identity {
    keys = List.copyOf(keys);
    sets = List.copyOf(sets);
  }

  /** Returns the keys and then the sets. */
  public List<PropertyPath> paths() {
    return Stream.concat(keys.stream(), sets.stream()).distinct().toList();
  }

  /** Returns the known elements of one of the sets, as texts for an index. They may be secret. */
  public static Set<String> members(PropertyPath set, Spellings spellings, JsonNode inputs) {
    return new NamePart(inputs, set, spellings).looseMembers();
  }

  /** Compares inputs as the engine writes them, with its secrets and unknowns. */
  public Sameness compare(Spellings spellings, JsonNode olds, JsonNode news) {
    Sameness sameness =
        ObjectName.of(keys, spellings, olds).compare(ObjectName.of(keys, spellings, news));
    for (PropertyPath set : sets) {
      NamePart before = new NamePart(olds, set, spellings);
      NamePart after = new NamePart(news, set, spellings);
      // An empty list tends to mean "all of them", so it overlaps any other.
      if (!before.isUnset() && !after.isUnset()) {
        sameness = sameness.and(before.sharedWith(after));
      }
    }
    return sameness;
  }
}
