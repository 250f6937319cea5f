package dev.overbridge.schema;

import dev.overbridge.property.PropertyPath;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;

/** Lists the properties under a resource's inputs, nested ones too. */
public final class InputPaths {
  /** Shared types can multiply paths exponentially. No real resource comes near this. */
  private static final int MAX_PATHS = 1_000_000;

  private final PulumiSchema schema;
  private final Map<PropertyPath, Property> found = new LinkedHashMap<>();
  private final Deque<Shape> entered = new ArrayDeque<>();

  private InputPaths(PulumiSchema schema) {
    this.schema = schema;
  }

  /** Returns each property by path, parents first. A recursive type is cut at its first repeat. */
  public static Map<PropertyPath, Property> of(PulumiSchema schema, Resource resource) {
    InputPaths paths = new InputPaths(schema);
    paths.walk(resource.inputs(), PropertyPath.ROOT);
    return paths.found;
  }

  private void walk(Shape shape, PropertyPath parent) {
    entered.push(shape);
    for (Property property : shape.properties().values()) {
      if (found.size() == MAX_PATHS) {
        throw property.json().error("A resource has over " + MAX_PATHS + " input paths.");
      }
      PropertyPath path = parent.key(property.name());
      found.put(path, property);
      Shape nested = schema.objectType(property.type().innermost());
      if (nested != null && !entered.contains(nested)) {
        walk(nested, property.type().throughCollections(path));
      }
    }
    entered.pop();
  }
}
