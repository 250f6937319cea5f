package dev.overbridge.table;

import dev.overbridge.property.PropertyPath;
import java.util.ArrayList;
import java.util.LinkedHashMap;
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

  /** Returns whether nothing in it holds. A {@code false} only exempts from a glob. */
  public boolean isEmpty() {
    for (Directive directive : directives) {
      if (directive.condition() != Condition.NEVER) {
        return false;
      }
    }
    return true;
  }

  /**
   * Returns the directives of a key that hold, by path, and of equal ones the first. One for the
   * whole resource leaves no need for those of its paths.
   */
  public List<Directive> of(RowKey key) {
    SortedMap<PropertyPath, Directive> byPath = new TreeMap<>();
    for (Directive directive : directives) {
      if (directive.key() == key && directive.condition() != Condition.NEVER) {
        byPath.putIfAbsent(directive.path(), directive);
      }
    }
    Directive whole = byPath.get(PropertyPath.ROOT);
    return whole != null ? List.of(whole) : List.copyOf(byPath.values());
  }

  /** Returns the directives that make a change replace, under either key, by path. */
  public List<Directive> replacing() {
    SortedMap<PropertyPath, Directive> byPath = new TreeMap<>();
    for (Directive directive : directives) {
      if (directive.key().replaces()) {
        byPath.putIfAbsent(directive.path(), directive);
      }
    }
    return List.copyOf(byPath.values());
  }

  /**
   * Returns the first directive of a key that holds at a path, at one above it, or for its items.
   */
  public @Nullable Directive covering(RowKey key, PropertyPath path) {
    return Directive.covering(of(key), path);
  }

  /** Returns whether every replacement deletes first. */
  public boolean deletesFirst() {
    return covering(RowKey.DELETE_BEFORE_REPLACE, PropertyPath.ROOT) != null;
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
    Map<String, Object> json = new LinkedHashMap<>();
    for (RowKey key : RowKey.values()) {
      List<String> paths = new ArrayList<>();
      for (Directive directive : of(key)) {
        paths.add(directive.path().toString());
      }
      if (!paths.isEmpty()) {
        json.put(key.key(), paths.get(0).isEmpty() ? true : paths);
      }
    }
    return json;
  }
}
