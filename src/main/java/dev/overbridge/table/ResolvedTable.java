package dev.overbridge.table;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import dev.overbridge.schema.OverrideKey;
import dev.overbridge.schema.Overrides;
import dev.overbridge.schema.PatchRecord;
import dev.overbridge.schema.PropertyPath;
import dev.overbridge.schema.PulumiSchema;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A table's rows, matched to the resources and paths of one schema. */
public final class ResolvedTable {
  public static final ResolvedTable EMPTY = new ResolvedTable(Map.of(), Set.of(), List.of());

  private final SortedMap<String, Overrides> overrides = new TreeMap<>();
  private final Map<String, List<Origin>> origins;
  private final Set<String> exempt;
  private final List<Finding> findings;

  ResolvedTable(Map<String, List<Origin>> origins, Set<String> exempt, List<Finding> findings) {
    this.origins = origins;
    this.exempt = exempt;
    this.findings = findings;
    for (String token : origins.keySet()) {
      Overrides summed =
          new Overrides(
              paths(token, OverrideKey.FORCE_NEW),
              paths(token, OverrideKey.REPLACE_ON_CHANGES),
              origin(token, OverrideKey.DELETE_BEFORE_REPLACE, null) != null,
              paths(token, OverrideKey.DELETE_BEFORE_REPLACE),
              paths(token, OverrideKey.IGNORE_WHEN_UNSET));
      if (!summed.isEmpty()) {
        overrides.put(token, summed);
      }
    }
  }

  /** Returns the rows that a patched schema records. They have no reasons. */
  public static ResolvedTable recordedIn(PulumiSchema schema) {
    Map<String, List<Origin>> origins = new TreeMap<>();
    for (Map.Entry<String, PatchRecord> entry : schema.addedMarks().records().entrySet()) {
      String token = entry.getKey();
      Overrides recorded = entry.getValue().overrides();
      Location at = schema.resource(token).json().get("language").get(PatchRecord.KEY).location();
      List<Origin> own = new ArrayList<>();
      for (OverrideKey key : OverrideKey.values()) {
        for (PropertyPath path : recorded.paths(key)) {
          own.add(new Origin(key, path, token, "", at));
        }
      }
      if (recorded.deleteFirst()) {
        own.add(new Origin(OverrideKey.DELETE_BEFORE_REPLACE, null, token, "", at));
      }
      origins.put(token, own);
    }
    return new ResolvedTable(origins, Set.of(), List.of());
  }

  /** Returns the overrides of every resource that has any, by token. */
  public SortedMap<String, Overrides> all() {
    return Collections.unmodifiableSortedMap(overrides);
  }

  public Overrides of(String token) {
    return overrides.getOrDefault(token, Overrides.NONE);
  }

  /** Returns all that rows say of a resource, in the order of the table. */
  public List<Origin> origins(String token) {
    return Collections.unmodifiableList(origins.getOrDefault(token, List.of()));
  }

  /** Returns the first row that has this path under this key, or null. */
  public @Nullable Origin origin(String token, OverrideKey key, @Nullable PropertyPath path) {
    for (Origin origin : origins(token)) {
      if (origin.key() == key && Objects.equals(origin.path(), path)) {
        return origin;
      }
    }
    return null;
  }

  /** Returns whether an exact row says {@code deleteBeforeReplace: false}. */
  public boolean isExempt(String token) {
    return exempt.contains(token);
  }

  /** Returns the warnings about rows that are valid. */
  public List<Finding> findings() {
    return findings;
  }

  private SortedSet<PropertyPath> paths(String token, OverrideKey key) {
    SortedSet<PropertyPath> paths = new TreeSet<>();
    for (Origin origin : origins(token)) {
      if (origin.key() == key && origin.path() != null) {
        paths.add(origin.path());
      }
    }
    return paths;
  }
}
