package dev.overbridge.plan.value;

import dev.overbridge.property.PathException;
import dev.overbridge.property.PropertyPath;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Relations between property paths. */
public final class Paths {
  private Paths() {}

  /** Returns whether two paths meet: they are equal, or one lies inside the other. */
  public static boolean overlap(PropertyPath one, PropertyPath other) {
    for (int i = 0; i < Math.min(one.steps().size(), other.steps().size()); i++) {
      PropertyPath.Step a = one.steps().get(i);
      PropertyPath.Step b = other.steps().get(i);
      if (!a.equals(b) && !a.isWildcard() && !b.isWildcard()) {
        return false;
      }
    }
    return true;
  }

  /** Returns a path with a wildcard for each index. */
  public static PropertyPath anyIndex(PropertyPath path) {
    PropertyPath wide = PropertyPath.ROOT;
    for (PropertyPath.Step step : path.steps()) {
      wide = step.kind() == PropertyPath.Kind.INDEX ? wide.eachElement() : wide.then(step);
    }
    return wide;
  }

  /** Reads the paths of a resource option. As the engine does, it passes over a malformed one. */
  public static List<PropertyPath> parse(Collection<String> texts) {
    List<PropertyPath> paths = new ArrayList<>();
    for (String text : texts) {
      PropertyPath path = parseOrNull(text);
      if (path != null) {
        paths.add(path);
      }
    }
    return paths;
  }

  public static @Nullable PropertyPath parseOrNull(String text) {
    try {
      return PropertyPath.parse(text);
    } catch (PathException e) {
      return null;
    }
  }
}
