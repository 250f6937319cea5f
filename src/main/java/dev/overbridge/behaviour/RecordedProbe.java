package dev.overbridge.behaviour;

import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.InputPaths;
import dev.overbridge.schema.Mark;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import dev.overbridge.table.PatchRecord;
import dev.overbridge.table.Records;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Stores a probe's results in a patched schema, and reads them back. To stay small, the record
 * lists the paths that replace, and the rest is implied: a path is unknown if it is marked or its
 * parent is unknown, and otherwise updates. Any result that breaks this rule is listed as an
 * exception.
 */
public final class RecordedProbe {

  private RecordedProbe() {}

  /** Returns the results that a patched schema records. */
  public static ProbedPaths in(PulumiSchema schema, Records records) {
    Set<String> tokens = new TreeSet<>();
    Map<String, List<String>> identities = new TreeMap<>();
    for (Map.Entry<String, PatchRecord> record : records.records().entrySet()) {
      List<String> identity = record.getValue().probedIdentity();
      if (identity != null) {
        identities.put(record.getKey(), identity);
      }
      if (record.getValue().probed() != null) {
        tokens.add(record.getKey());
      }
    }
    return new ProbedPaths(
        tokens, token -> read(schema, records, schema.resource(token)), identities, List.of());
  }

  private static Map<PropertyPath, Effect> read(
      PulumiSchema schema, Records records, Resource resource) {
    PatchRecord record = Objects.requireNonNull(records.records().get(resource.token()));
    Set<PropertyPath> replacing = Objects.requireNonNull(record.probed());
    Map<PropertyPath, Effect> effects = new LinkedHashMap<>();
    for (Map.Entry<PropertyPath, Property> input : InputPaths.of(schema, resource).entrySet()) {
      PropertyPath path = input.getKey();
      String exception = record.probedExcept().get(path);
      if (replacing.contains(path)) {
        effects.put(path, Effect.REPLACE);
      } else if (exception != null) {
        effects.put(path, parse(exception));
      } else if (!ProbedPaths.isBridgeSetting(resource, path)) {
        effects.put(
            path,
            implied(path, records.isOwn(input.getValue(), Mark.WILL_REPLACE_ON_CHANGES), effects));
      }
    }
    return effects;
  }

  /** Returns the paths that a probe found to replace. */
  public static SortedSet<PropertyPath> replacing(ResourceBehaviour resource) {
    SortedSet<PropertyPath> paths = new TreeSet<>();
    for (Map.Entry<PropertyPath, Effect> probed : resource.probed().entrySet()) {
      if (probed.getValue() == Effect.REPLACE) {
        paths.add(probed.getKey());
      }
    }
    return paths;
  }

  /** Returns the results that the paths which replace do not imply. */
  public static SortedMap<PropertyPath, String> exceptions(ResourceBehaviour resource) {
    SortedMap<PropertyPath, String> exceptions = new TreeMap<>();
    for (Map.Entry<PropertyPath, Effect> probed : resource.probed().entrySet()) {
      PropertyPath path = probed.getKey();
      Effect effect = probed.getValue();
      if (effect != Effect.REPLACE
          && effect != implied(path, resource.isMarked(path), resource.probed())) {
        exceptions.put(path, label(effect));
      }
    }
    return exceptions;
  }

  /** Returns whether the probe says something that the resource's own marks do not. */
  public static boolean tellsMore(ResourceBehaviour resource) {
    Map<PropertyPath, Effect> probed = resource.probed();
    boolean anyMark = probed.keySet().stream().anyMatch(resource::isMarked);
    for (Map.Entry<PropertyPath, Effect> result : probed.entrySet()) {
      Effect byMarks =
          resource.isMarked(result.getKey())
              ? Effect.REPLACE
              : anyMark ? Effect.UPDATE : Effect.UNKNOWN;
      if (result.getValue() != Effect.UNKNOWN && result.getValue() != byMarks) {
        return true;
      }
    }
    return resource.isProbed() && probed.isEmpty();
  }

  private static Effect implied(
      PropertyPath path, boolean marked, Map<PropertyPath, Effect> others) {
    PropertyPath parent = path.prefix(path.steps().size() - 1).withoutTrailingWildcards();
    return marked || others.get(parent) == Effect.UNKNOWN ? Effect.UNKNOWN : Effect.UPDATE;
  }

  private static String label(Effect effect) {
    return effect.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static Effect parse(String label) {
    for (Effect effect : Effect.values()) {
      if (label(effect).equals(label)) {
        return effect;
      }
    }
    return Effect.UNKNOWN;
  }
}
