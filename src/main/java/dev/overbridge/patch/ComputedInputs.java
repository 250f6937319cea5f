package dev.overbridge.patch;

import dev.overbridge.behaviour.Answer;
import dev.overbridge.behaviour.Basis;
import dev.overbridge.behaviour.Framework;
import dev.overbridge.behaviour.ResourceBehaviour;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import dev.overbridge.schema.Shape;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds paths that must not get the mark {@code replaceOnChanges}. On any edit, the Plugin
 * Framework reports each computed attribute that the program leaves unset as changed. The engine
 * itself matches the mark against that report, so every edit would replace, and the Go file could
 * not prevent it.
 */
final class ComputedInputs {

  private ComputedInputs() {}

  /** Returns the input at or under a path that makes its mark unsafe, or null. */
  static @Nullable PropertyPath under(ResourceBehaviour resource, PropertyPath path) {
    PulumiSchema schema = resource.provider().schema();
    PropertyPath computed = computedAtOrUnder(schema, resource.schema(), path);
    if (computed == null) {
      return null;
    }
    Answer<Framework> framework = resource.framework();
    return framework.value() == Framework.SDK_V2 && framework.basis() != Basis.INFERENCE
        ? null
        : computed;
  }

  private static @Nullable PropertyPath computedAtOrUnder(
      PulumiSchema schema, Resource resource, PropertyPath path) {
    Property marked = schema.propertyAt(resource.outputs(), path);
    if (marked == null) {
      return null;
    }
    Map<PropertyPath, Property> pending =
        new LinkedHashMap<>(Map.of(path.withoutTrailingWildcards(), marked));
    Set<Shape> seen = new HashSet<>();
    while (!pending.isEmpty()) {
      PropertyPath at = pending.keySet().iterator().next();
      Property output = Objects.requireNonNull(pending.remove(at));
      Property input = schema.propertyAt(resource.inputs(), at);
      if (schema.isAlwaysSet(output) && (input == null || !input.isRequired())) {
        return at;
      }
      Shape nested = schema.objectType(output.type().innermost());
      if (nested != null && seen.add(nested)) {
        for (Property child : nested.properties().values()) {
          pending.put(output.type().throughCollections(at).key(child.name()), child);
        }
      }
    }
    return null;
  }
}
