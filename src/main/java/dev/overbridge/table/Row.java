package dev.overbridge.table;

import dev.overbridge.property.PropertyPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** All that a table says of one resource, in the order of the table. */
public record Row(List<Directive> directives) {
  public static final Row NONE = new Row(List.of());

  public Row {
    directives = List.copyOf(directives);
  }

  /** Returns whether nothing in it holds. */
  public boolean isEmpty() {
    for (Directive directive : directives) {
      if (holds(directive)) {
        return false;
      }
    }
    return true;
  }

  /** A switch's {@code false} states a fact. Any other {@code false} only exempts from a glob. */
  private static boolean holds(Directive directive) {
    return directive.condition() != Condition.NEVER || directive.key().form() == RowKey.Form.SWITCH;
  }

  /**
   * Returns a key's directives, sorted by path and without repeats. If one switches the key on for
   * the whole resource, it alone is returned. Of two values for one path, the first counts.
   */
  public List<Directive> of(RowKey key) {
    List<Directive> found = new ArrayList<>();
    for (Directive directive : directives) {
      if (directive.key() == key && holds(directive)) {
        if (directive.paths().isEmpty()
            && directive.condition() == Condition.ALWAYS
            && directive.value() == null) {
          return List.of(directive);
        }
        found.add(directive);
      }
    }
    if (found.size() < 2) {
      return List.copyOf(found);
    }
    SortedMap<String, Directive> distinct = new TreeMap<>();
    for (Directive directive : found) {
      distinct.putIfAbsent(
          key.isSingleByPath() ? directive.path().toString() : directive.content(), directive);
    }
    return List.copyOf(distinct.values());
  }

  /** Returns those of a key that have one condition. */
  public List<Directive> of(RowKey key, Condition condition) {
    List<Directive> found = new ArrayList<>();
    for (Directive directive : of(key)) {
      if (directive.condition() == condition) {
        found.add(directive);
      }
    }
    return found;
  }

  /** Returns the directives that make some change replace, under either key, by path. */
  public List<Directive> replacing() {
    SortedMap<String, Directive> distinct = new TreeMap<>();
    for (Directive directive : directives) {
      if (directive.key().replaces()) {
        distinct.putIfAbsent(directive.content(), directive);
      }
    }
    return List.copyOf(distinct.values());
  }

  /**
   * Returns the first directive of a key that always holds at a path, at one above it, or for its
   * items.
   */
  public @Nullable Directive covering(RowKey key, PropertyPath path) {
    return Directive.covering(of(key), path);
  }

  /** Returns the value that a key gives to just this path, or null. */
  public @Nullable Object valueAt(RowKey key, PropertyPath path) {
    for (Directive directive : directives) {
      if (directive.key() == key && directive.path().equals(path)) {
        return directive.value();
      }
    }
    return null;
  }

  /** Returns the tokens that it says the resource had before. */
  public List<String> aliases() {
    List<String> tokens = new ArrayList<>();
    for (Directive directive : of(RowKey.ALIASES)) {
      tokens.add(directive.givenValue().toString());
    }
    return tokens;
  }

  /** Returns whether every replacement deletes first. */
  public boolean deletesFirst() {
    return covering(RowKey.DELETE_BEFORE_REPLACE, PropertyPath.ROOT) != null;
  }

  /** Returns whether it says {@code {when: clash}}, and not also {@code true}. */
  public boolean deletesFirstOnClash() {
    return !of(RowKey.DELETE_BEFORE_REPLACE, Condition.CLASH).isEmpty();
  }

  /** Returns the inputs that name the remote object: none for one per account, null if not said. */
  public @Nullable List<PropertyPath> identity() {
    List<Directive> identity = of(RowKey.IDENTITY);
    return identity.isEmpty() ? null : identity.get(0).paths();
  }

  /** Returns what only one object can hold at a time, each as the paths that must all agree. */
  public List<List<PropertyPath>> exclusive() {
    return of(RowKey.EXCLUSIVE).stream().map(Directive::paths).toList();
  }

  /** Returns null if the row does not say. */
  public @Nullable Boolean holdsData() {
    return of(RowKey.HOLDS_DATA).isEmpty() ? null : !refuses(RowKey.HOLDS_DATA);
  }

  /** Returns whether the guard may call the provider's Read for this resource. */
  public boolean readsBack() {
    return !refuses(RowKey.READ_BACK);
  }

  /** Returns whether the row says {@code false} for a key. */
  public boolean refuses(RowKey key) {
    for (Directive directive : directives) {
      if (directive.key() == key && directive.condition() == Condition.NEVER) {
        return true;
      }
    }
    return false;
  }

  /** Returns the row as a table would have it, in JSON values, less the keys that say nothing. */
  public Map<String, Object> toJson() {
    return RowJson.write(this);
  }
}
