package dev.overbridge.schema;

import java.util.Collections;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * All that the rows of a table say of one resource. Paths are in Pulumi's spelling, with every
 * wildcard written out.
 *
 * @param deleteFirst whether every replacement deletes first
 * @param deleteFirstOn the paths whose replacement deletes first; empty if all do
 */
public record Overrides(
    SortedSet<PropertyPath> forceNew,
    SortedSet<PropertyPath> replaceOnChanges,
    boolean deleteFirst,
    SortedSet<PropertyPath> deleteFirstOn,
    SortedSet<PropertyPath> ignoreWhenUnset) {
  public static final Overrides NONE =
      new Overrides(new TreeSet<>(), new TreeSet<>(), false, new TreeSet<>(), new TreeSet<>());

  public Overrides {
    forceNew = frozen(forceNew);
    replaceOnChanges = frozen(replaceOnChanges);
    deleteFirstOn = frozen(deleteFirst ? new TreeSet<>() : deleteFirstOn);
    ignoreWhenUnset = frozen(ignoreWhenUnset);
  }

  private static SortedSet<PropertyPath> frozen(SortedSet<PropertyPath> paths) {
    return Collections.unmodifiableSortedSet(new TreeSet<>(paths));
  }

  public SortedSet<PropertyPath> paths(OverrideKey key) {
    return switch (key) {
      case FORCE_NEW -> forceNew;
      case REPLACE_ON_CHANGES -> replaceOnChanges;
      case DELETE_BEFORE_REPLACE -> deleteFirstOn;
      case IGNORE_WHEN_UNSET -> ignoreWhenUnset;
    };
  }

  /** Returns the paths that replace in the running provider, under either key. */
  public SortedSet<PropertyPath> replacing() {
    SortedSet<PropertyPath> paths = new TreeSet<>(forceNew);
    paths.addAll(replaceOnChanges);
    return paths;
  }

  public boolean isEmpty() {
    return !deleteFirst
        && forceNew.isEmpty()
        && replaceOnChanges.isEmpty()
        && deleteFirstOn.isEmpty()
        && ignoreWhenUnset.isEmpty();
  }
}
