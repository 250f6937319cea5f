package dev.overbridge.table;

import dev.overbridge.property.PropertyPath;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a built-in table says of one resource type, in Pulumi's spelling. It is never enforced.
 *
 * @param name the type's Terraform name
 * @param overwrites whether a second create under one identity is known to succeed
 * @param onlyWhenNew the inputs that such a create does not apply, and that Read only echoes
 */
public record BuiltInRow(String name, Row row, boolean overwrites, Set<String> onlyWhenNew) {
  public static final BuiltInRow NONE = new BuiltInRow("", Row.NONE, false, Set.of());

  private static final Set<RowKey> FACTS =
      EnumSet.of(RowKey.IDENTITY, RowKey.EXCLUSIVE, RowKey.HOLDS_DATA, RowKey.READ_BACK);

  /** Returns what messages call this row, as a noun phrase. */
  public String source() {
    return "the built-in row for " + name;
  }

  /** Returns what the row was checked against. */
  public String reason() {
    return row.directives().isEmpty() ? "" : row.directives().get(0).origin().reason();
  }

  /**
   * Returns a user's row with the facts added that it does not state. Use the result to compare and
   * to judge objects, and never to change a provider's answers.
   */
  public Row beneath(Row own) {
    List<Directive> directives = new ArrayList<>(own.directives());
    List<PropertyPath> identity = own.identity();
    List<PropertyPath> builtIn = row.identity();
    boolean keepsIdentity =
        identity == null || (builtIn != null && Set.copyOf(identity).equals(Set.copyOf(builtIn)));
    for (Directive directive : row.directives()) {
      RowKey key = directive.key();
      // Here compare only says which spellings of the built-in identity are one name.
      boolean isFact = FACTS.contains(key) || (key == RowKey.COMPARE && keepsIdentity);
      if (isFact && own.of(key).isEmpty()) {
        directives.add(directive);
      }
    }
    return new Row(directives);
  }

  /**
   * Returns the keys to suggest for a user's row: those that it lacks, {@code forceNew} included.
   * Deleting first is never among them.
   */
  public Row offeredFor(Row own) {
    // A new identity or claim would give the user's {when: clash} more to delete first for.
    boolean mayNameObjects = !own.deletesFirstOnClash();
    List<Directive> offered = new ArrayList<>();
    for (Directive directive : row.directives()) {
      RowKey key = directive.key();
      boolean namesObjects = key == RowKey.IDENTITY || key == RowKey.EXCLUSIVE;
      boolean isLacking =
          key.replaces()
              ? Directive.covering(own.replacing(), directive.path()) == null
              : own.of(key).isEmpty();
      if (isLacking && key != RowKey.DELETE_BEFORE_REPLACE && (mayNameObjects || !namesObjects)) {
        offered.add(directive);
      }
    }
    return new Row(offered);
  }

  /**
   * Returns some of {@link #offeredFor}, as a table has them.
   *
   * @param facts whether to return the keys that only state a fact, or else those that change a
   *     deployment
   */
  public Map<String, Object> keysFor(Row own, boolean facts) {
    return RowJson.write(
        new Row(
            offeredFor(own).directives().stream()
                .filter(each -> FACTS.contains(each.key()) == facts)
                .toList()));
  }
}
