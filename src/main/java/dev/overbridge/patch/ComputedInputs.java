package dev.overbridge.patch;

import dev.overbridge.behaviour.ResourceBehaviour;
import dev.overbridge.json.JsonValue;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import dev.overbridge.schema.Shape;
import dev.overbridge.table.Records;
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
    PropertyPath computed =
        computedAtOrUnder(schema, resource.provider().records(), resource.schema(), path);
    return computed == null || resource.isKnownToBeOnSdkV2() ? null : computed;
  }

  private static @Nullable PropertyPath computedAtOrUnder(
      PulumiSchema schema, Records earlier, Resource resource, PropertyPath path) {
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
      if (wasAlwaysSet(output, earlier) && (input == null || !wasRequired(input, earlier))) {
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

  /** A row's {@code default} changes what is required, so these go by the unpatched schema. */
  private static boolean wasRequired(Property property, Records earlier) {
    return earlier.unpatched(property.owner().requiredSlot()).strings().contains(property.name());
  }

  private static boolean wasAlwaysSet(Property output, Records earlier) {
    JsonValue language = earlier.unpatched(output.owner().requiredSlot().beside("language"));
    return wasRequired(output, earlier)
        || language.get("nodejs").get("requiredOutputs").strings().contains(output.name());
  }
}
