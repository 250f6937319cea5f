package dev.overbridge.table;

import dev.overbridge.finding.Location;
import dev.overbridge.property.PropertyPath;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a row says of one resource.
 *
 * @param path in Pulumi's spelling with every wildcard written out, or the root for the resource as
 *     a whole
 */
public record Directive(RowKey key, PropertyPath path, Condition condition, Origin origin) {

  /** Returns the first directive that holds at a path, at one above it, or for its items. */
  public static @Nullable Directive covering(List<Directive> directives, PropertyPath path) {
    for (Directive directive : directives) {
      if (directive.path.withoutTrailingWildcards().contains(path)) {
        return directive;
      }
    }
    return null;
  }

  public static SortedSet<PropertyPath> paths(List<Directive> directives) {
    SortedSet<PropertyPath> paths = new TreeSet<>();
    for (Directive directive : directives) {
      paths.add(directive.path);
    }
    return paths;
  }

  Directive at(PropertyPath resolved) {
    return new Directive(key, resolved, condition, origin);
  }

  public Location location() {
    return origin.location();
  }
}
