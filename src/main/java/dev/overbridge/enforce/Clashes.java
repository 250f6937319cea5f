package dev.overbridge.enforce;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.property.PathSearch;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.table.Row;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Whether an old object and a new one can both exist, going by their inputs. */
public final class Clashes {
  /** The weakest first. */
  public enum Agreement {
    NO,
    /** A value that decides is unknown, or a secret that cannot be read. */
    MAYBE,
    YES
  }

  private final JsonNode olds;
  private final JsonNode news;
  private final Set<String> autoNamed;

  /**
   * @param autoNamed the inputs for which the new object gets a name that is made up afresh
   */
  public Clashes(JsonNode olds, JsonNode news, Set<String> autoNamed) {
    this.olds = olds;
    this.news = news;
    this.autoNamed = autoNamed;
  }

  /** Returns the strongest agreement on a row's identity or on one of its exclusive entries. */
  public Agreement under(Row row) {
    List<PropertyPath> identity = row.identity();
    List<Agreement> all =
        new ArrayList<>(List.of(identity == null ? Agreement.NO : onIdentity(identity)));
    row.exclusive().forEach(entry -> all.add(onExclusive(entry)));
    return Collections.max(all);
  }

  /** Returns whether every path has equal values. Two that are unset are equal. */
  public Agreement onIdentity(List<PropertyPath> paths) {
    return onAll(paths, false);
  }

  /**
   * Returns whether every path shares a value. An entry that is wholly unset agrees with nothing.
   */
  public Agreement onExclusive(List<PropertyPath> paths) {
    boolean unset =
        paths.stream().allMatch(path -> members(olds, path).isEmpty())
            || paths.stream().allMatch(path -> members(news, path).isEmpty());
    return unset ? Agreement.NO : onAll(paths, true);
  }

  private Agreement onAll(List<PropertyPath> paths, boolean sharing) {
    return paths.stream()
        .map(path -> on(path, sharing))
        .min(Comparator.naturalOrder())
        .orElse(Agreement.YES);
  }

  private Agreement on(PropertyPath path, boolean sharing) {
    if (autoNamed.contains(path.topLevel())) {
      return Agreement.NO;
    }
    List<JsonNode> before = members(olds, path);
    List<JsonNode> after = members(news, path);
    Set<String> knownBefore = known(before);
    Set<String> knownAfter = known(after);
    if (sharing && !Collections.disjoint(knownBefore, knownAfter)) {
      return Agreement.YES;
    }
    if (before.stream().anyMatch(Clashes::isHidden) || after.stream().anyMatch(Clashes::isHidden)) {
      return Agreement.MAYBE;
    }
    return knownBefore.equals(knownAfter) ? Agreement.YES : Agreement.NO;
  }

  /** Returns the values that are set at a path, with a list's elements in its place. */
  private static List<JsonNode> members(JsonNode inputs, PropertyPath path) {
    List<JsonNode> members = new ArrayList<>();
    for (JsonNode value : PathSearch.at(inputs, path)) {
      members.addAll(value.isArray() ? Values.elements(value) : List.of(value));
    }
    members.removeIf(member -> Values.isEmpty(Values.revealed(member)));
    return members;
  }

  private static Set<String> known(List<JsonNode> members) {
    return members.stream()
        .filter(member -> !isHidden(member))
        .map(member -> Values.canonical(member, null))
        .collect(Collectors.toSet());
  }

  private static boolean isHidden(JsonNode value) {
    return Values.holds(Values.revealed(value), inside -> Values.isOpaque(Values.revealed(inside)));
  }
}
