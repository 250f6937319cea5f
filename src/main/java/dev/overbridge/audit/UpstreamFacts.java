package dev.overbridge.audit;

import dev.overbridge.schema.FieldNames;
import dev.overbridge.schema.Mark;
import dev.overbridge.schema.ProbedPaths;
import dev.overbridge.schema.ProbedPaths.Verdict;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.PropertyPath;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import dev.overbridge.schema.Shape;
import dev.overbridge.schema.TerraformNames;
import dev.overbridge.terraform.FieldInfo;
import dev.overbridge.terraform.ProviderInfo;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * What replaces one resource before any row applies. A probe's answer counts for most, then {@code
 * -get-provider-info}, and last the schema's marks, which an override can falsify.
 */
final class UpstreamFacts {
  private final PulumiSchema schema;
  private final Resource resource;
  private final boolean hasInfo;
  private final Map<PropertyPath, FieldInfo> fields = new HashMap<>();
  private final SortedSet<PropertyPath> replacing = new TreeSet<>();
  private final Set<PropertyPath> confirmed = new HashSet<>();
  private final boolean sdkV2;
  private final boolean settled;

  UpstreamFacts(TerraformNames names, ProviderInfo info, ProbedPaths probed, Resource resource) {
    this.schema = names.schema();
    this.resource = resource;
    String token = resource.token();
    String name = names.declaredName(token);
    ProviderInfo.Member member =
        info.complete() && name != null ? info.resources().get(name) : null;
    hasInfo = member != null;
    if (member != null) {
      index(member.fields(), names.fields(token), resource.inputs(), PropertyPath.ROOT);
    }
    replacing.addAll(marked(resource.inputs(), Mark.WILL_REPLACE_ON_CHANGES));
    fields.forEach(
        (path, field) -> {
          if (field.forceNew()) {
            confirm(path);
          } else if (field.forceNewOverride() != null) {
            replacing.remove(path);
          }
        });
    // The Plugin Framework never shows ForceNew, so a mark on one of its resources is an override.
    sdkV2 = !replacing.isEmpty() && !names.metadata().isMuxedToFramework(token);
    settled = sdkV2 || probed.settles(token);
    probed
        .of(token)
        .forEach(
            (path, verdict) -> {
              if (verdict == Verdict.UPDATE) {
                replacing.remove(path);
                confirmed.remove(path);
              } else if (verdict != Verdict.UNKNOWN) {
                confirm(path);
              }
            });
  }

  SortedSet<PropertyPath> replacing() {
    return replacing;
  }

  /** Returns whether more than a mark says that upstream replaces at this path. */
  boolean confirms(PropertyPath path) {
    return confirmed.contains(path);
  }

  /** Returns the inputs on which the schema itself has the SDKs replace. */
  SortedSet<PropertyPath> replacingInSdks() {
    SortedSet<PropertyPath> paths = marked(resource.outputs(), Mark.REPLACE_ON_CHANGES);
    paths.removeIf(path -> resource.inputs().get(path.topLevel()) == null);
    return paths;
  }

  /** Returns whether the resource is known to be written with SDKv2. */
  boolean isSdkV2() {
    return sdkV2;
  }

  /** Returns whether the inputs that are not known to replace are known not to. */
  boolean isSettled() {
    return settled;
  }

  /** A schema shows auto-naming only as an optional {@code name} that always gets a value. */
  boolean isAutoNamed(String input) {
    if (hasInfo) {
      FieldInfo field = fields.get(PropertyPath.of(input));
      return field != null && field.autonamed();
    }
    return input.equals("name")
        && !resource.inputs().required().contains(input)
        && resource.outputs().required().contains(input);
  }

  private void confirm(PropertyPath path) {
    replacing.add(path);
    confirmed.add(path);
  }

  private void index(Map<String, FieldInfo> infos, FieldNames names, Shape shape, PropertyPath at) {
    infos.forEach(
        (terraformName, field) -> {
          Property property = names.property(shape, terraformName);
          if (property != null) {
            PropertyPath path = at.key(property.name());
            fields.put(path, field);
            Shape nested = schema.objectType(property.type().innermost());
            if (nested != null) {
              PropertyPath inside = property.type().throughCollections(path);
              index(field.fields(), names.inside(shape, property), nested, inside);
            }
          }
        });
  }

  private SortedSet<PropertyPath> marked(Shape shape, Mark mark) {
    SortedSet<PropertyPath> found = new TreeSet<>();
    for (Property property : shape.properties().values()) {
      collect(property, PropertyPath.ROOT, mark, new HashSet<>(), found);
    }
    return found;
  }

  /** Enters each type once for each top-level input, which bounds the walk. */
  private void collect(
      Property property, PropertyPath parent, Mark mark, Set<Shape> seen, Set<PropertyPath> found) {
    if (schema.hasOwnMark(property, mark)) {
      found.add(parent.key(property.name()));
    }
    Shape nested = schema.objectType(property.type().innermost());
    if (nested != null && seen.add(nested)) {
      PropertyPath inside = property.type().throughCollections(parent.key(property.name()));
      for (Property child : nested.properties().values()) {
        collect(child, inside, mark, seen, found);
      }
    }
  }
}
