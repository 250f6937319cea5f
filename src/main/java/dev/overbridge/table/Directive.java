package dev.overbridge.table;

import dev.overbridge.finding.Location;
import dev.overbridge.json.JsonText;
import dev.overbridge.property.PropertyPath;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a row says of one resource.
 *
 * @param paths in Pulumi's spelling with every wildcard written out. None for the resource as a
 *     whole, and several only for an identity or an exclusive entry.
 * @param value the String, Boolean or BigDecimal that the row gives, for the keys that take one
 */
public record Directive(
    RowKey key,
    List<PropertyPath> paths,
    Condition condition,
    @Nullable Object value,
    Origin origin) {
  public Directive {
    paths = List.copyOf(paths);
  }

  public Directive(RowKey key, List<PropertyPath> paths, Condition condition, Origin origin) {
    this(key, paths, condition, null, origin);
  }

  /** Takes one path, or the root for the resource as a whole. */
  public Directive(RowKey key, PropertyPath path, Condition condition, Origin origin) {
    this(key, path.steps().isEmpty() ? List.of() : List.of(path), condition, origin);
  }

  /** Returns the first directive that always holds at a path, at one above it, or for its items. */
  public static @Nullable Directive covering(List<Directive> directives, PropertyPath path) {
    for (Directive directive : directives) {
      if (directive.condition == Condition.ALWAYS
          && directive.path().withoutTrailingWildcards().contains(path)) {
        return directive;
      }
    }
    return null;
  }

  public static SortedSet<PropertyPath> paths(List<Directive> directives) {
    SortedSet<PropertyPath> paths = new TreeSet<>();
    for (Directive directive : directives) {
      paths.add(directive.path());
    }
    return paths;
  }

  /** Returns its first path, or the root. */
  public PropertyPath path() {
    return paths.isEmpty() ? PropertyPath.ROOT : paths.get(0);
  }

  /**
   * Returns whether it holds for some changes at its path only, so that no mark can stand for it.
   */
  public boolean isNarrowed() {
    return condition != Condition.ALWAYS || path().hasSelector();
  }

  /** Returns whether another directive says the same, under whichever key and wherever written. */
  public boolean saysTheSameAs(Directive other) {
    return content().equals(other.content());
  }

  /** Returns whether the two say something of which only one can hold. */
  boolean competesWith(Directive other) {
    return key == other.key
        && (key.isSingle() || (key.isSingleByPath() && paths.equals(other.paths)));
  }

  /** Returns its value, for a key that takes one. */
  public Object givenValue() {
    return Objects.requireNonNull(value);
  }

  /** Returns a text that is the same for the same paths, condition and value, and sorts by path. */
  String content() {
    StringBuilder text = new StringBuilder();
    for (PropertyPath path : new TreeSet<>(paths)) {
      text.append(path).append('\0');
    }
    return text.append('\0').append(condition).append(JsonText.compact(value)).toString();
  }

  /** Returns it much as a table has it, such as {@code compare: {"domain":["ignoreCase"]}}. */
  public String spelled() {
    return key.key() + ": " + JsonText.compact(RowJson.value(key, List.of(this)));
  }

  Directive at(List<PropertyPath> resolved) {
    return new Directive(key, resolved, condition, value, origin);
  }

  public Location location() {
    return origin.location();
  }
}
