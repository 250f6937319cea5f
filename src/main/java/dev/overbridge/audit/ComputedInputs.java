package dev.overbridge.audit;

import dev.overbridge.behaviour.Answer;
import dev.overbridge.behaviour.Basis;
import dev.overbridge.behaviour.Framework;
import dev.overbridge.behaviour.ResourceBehaviour;
import dev.overbridge.finding.Finding;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import dev.overbridge.schema.Shape;
import dev.overbridge.table.Directive;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds a {@code replaceOnChanges} that would replace on every edit. The Plugin Framework reports
 * each computed attribute that the program leaves unset as changed, at any depth, and the engine
 * matches the mark against that report, past the Go file.
 */
final class ComputedInputs {

  private ComputedInputs() {}

  static @Nullable Finding check(ResourceBehaviour resource, Directive replaceOnChanges) {
    PropertyPath path = replaceOnChanges.path();
    PropertyPath computed =
        computedAtOrUnder(resource.provider().schema(), resource.schema(), path);
    Answer<Framework> framework = computed == null ? null : resource.framework();
    if (computed == null
        || framework == null
        || (framework.value() == Framework.SDK_V2 && framework.basis() != Basis.INFERENCE)) {
      return null;
    }
    boolean certain =
        framework.value() == Framework.PLUGIN_FRAMEWORK && framework.basis() != Basis.INFERENCE;
    return AuditRules.COMPUTED_REPLACE_ON_CHANGES
        .finding(
            "The provider fills in "
                + computed
                + " when a program leaves it out, and this resource "
                + (certain ? "is" : "may be")
                + " on the Plugin Framework, which then reports it as changed beside any edit. With replaceOnChanges, every unrelated edit would replace the resource.")
        .withRemedy(
            "Move "
                + path
                + " from replaceOnChanges to forceNew, which replaces only when the value changes.")
        .on(resource.token(), path.toString())
        .at(replaceOnChanges.location());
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
