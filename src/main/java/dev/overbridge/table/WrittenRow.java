package dev.overbridge.table;

import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.json.JsonText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One entry under {@code resources}, as written.
 *
 * @param name a Terraform name, a token, or a glob of either
 * @param reason empty if it has none
 * @param directives with their paths as written
 */
public record WrittenRow(
    String name, String reason, Location location, List<Directive> directives) {
  public WrittenRow {
    directives = List.copyOf(directives);
  }

  /**
   * Returns the row of these JSON values. It goes through the reader, so a row that is made in code
   * is checked as one in a file is.
   */
  public static WrittenRow of(String name, Map<String, Object> keys) {
    String json = JsonText.compact(Map.of("resources", Map.of(name, keys)));
    try {
      return Table.read(Content.of(name, json), List::of).rows().get(0);
    } catch (BadInputException e) {
      // Lines and columns would be those of a text that the caller never saw.
      throw new BadInputException(
          e.findings().stream().map(fault -> fault.at(Location.of(name))).toList());
    }
  }

  /** Returns this row with what a later one says. That one wins where only one can hold. */
  public WrittenRow and(WrittenRow later) {
    List<Directive> sum = new ArrayList<>(directives);
    for (Directive added : later.directives) {
      if (sum.stream().noneMatch(old -> old.key() == added.key() && old.saysTheSameAs(added))) {
        sum.removeIf(old -> old.competesWith(added) || orderDiffers(old, added));
        sum.add(added);
      }
    }
    return new WrittenRow(name, later.reason.isEmpty() ? reason : later.reason, location, sum);
  }

  /** A true or false for deleteBeforeReplace leaves no room for a path or a condition. */
  private static boolean orderDiffers(Directive one, Directive other) {
    return one.key() == RowKey.DELETE_BEFORE_REPLACE
        && other.key() == one.key()
        && Stream.of(one, other)
            .anyMatch(each -> each.paths().isEmpty() && each.condition() != Condition.CLASH);
  }

  public List<Directive> of(RowKey key) {
    return directives.stream().filter(directive -> directive.key() == key).toList();
  }

  /** Returns its keys but the reason, as JSON values. */
  public Map<String, Object> keys() {
    Map<String, Object> keys = new LinkedHashMap<>();
    for (RowKey key : RowKey.values()) {
      List<Directive> written = of(key);
      if (!written.isEmpty()) {
        keys.put(key.key(), RowJson.value(key, written));
      }
    }
    return keys;
  }
}
