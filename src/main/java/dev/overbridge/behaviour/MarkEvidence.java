package dev.overbridge.behaviour;

import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Mark;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import dev.overbridge.schema.Shape;
import dev.overbridge.table.Records;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The marks that came with the schema. Those that {@code apply} wrote only repeat a row or a probe.
 */
final class MarkEvidence implements Evidence {
  /**
   * A resource can reach tens of thousands of types. If the nearest few have no mark, it counts as
   * unmarked.
   */
  private static final int TYPES_SEARCHED = 32;

  /**
   * Only one mark is listed below this depth, as listing every path of a deep chain takes quadratic
   * time.
   */
  private static final int DEEPEST_LISTED = 64;

  /** A property that a walk has reached. Its path is spelled out only where it is wanted. */
  private record Place(Property property, @Nullable Place parent, int depth, Set<Shape> seen) {
    PropertyPath entrance() {
      return property.type().throughCollections(PropertyPath.of(property.name()));
    }

    PropertyPath path() {
      Deque<PropertyPath> entrances = new ArrayDeque<>();
      for (Place above = parent; above != null; above = above.parent) {
        entrances.push(above.entrance());
      }
      List<PropertyPath.Step> steps = new ArrayList<>();
      for (PropertyPath entrance : entrances) {
        steps.addAll(entrance.steps());
      }
      return PropertyPath.ROOT.then(steps).key(property.name());
    }
  }

  private final PulumiSchema schema;
  private final Records records;
  private @Nullable Boolean anyMarked;

  MarkEvidence(PulumiSchema schema, Records records) {
    this.schema = schema;
    this.records = records;
  }

  @Override
  public Basis basis() {
    return Basis.MARK;
  }

  /** {@code replaceOnChanges} on an output covers everything inside it, unlike ForceNew. */
  @Override
  public boolean addsReplacement(ResourceBehaviour resource, PropertyPath path) {
    for (int length = 1; length <= path.steps().size(); length++) {
      if (has(resource.schema().outputs(), path.prefix(length), Mark.REPLACE_ON_CHANGES)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public @Nullable Effect upstream(ResourceBehaviour resource, PropertyPath field) {
    return resource.hasUpstreamMark(field) ? Effect.REPLACE : null;
  }

  @Override
  public Collection<PropertyPath> replaceCandidates(ResourceBehaviour resource) {
    return marked(resource.schema().inputs(), Mark.WILL_REPLACE_ON_CHANGES, Integer.MAX_VALUE);
  }

  /** The Plugin Framework leaves no mark, unless an override writes one. */
  @Override
  public @Nullable Framework framework(ResourceBehaviour resource) {
    for (PropertyPath field : nearestMarks(resource.schema())) {
      if (resource.overriddenBy(field) == Basis.NOTHING) {
        return Framework.SDK_V2;
      }
    }
    return null;
  }

  boolean anyMarked() {
    if (anyMarked == null) {
      anyMarked = false;
      for (Resource resource : schema.resources().values()) {
        anyMarked = anyMarked || !nearestMarks(resource).isEmpty();
      }
    }
    return anyMarked;
  }

  boolean has(Shape root, PropertyPath path, Mark mark) {
    Property property = schema.propertyAt(root, path);
    return property != null && records.isOwn(property, mark);
  }

  /** Falls back on {@code stateInputs}, the only place where a computed field's mark shows. */
  private Collection<PropertyPath> nearestMarks(Resource resource) {
    Collection<PropertyPath> found =
        marked(resource.inputs(), Mark.WILL_REPLACE_ON_CHANGES, TYPES_SEARCHED);
    return found.isEmpty()
        ? marked(resource.stateInputs(), Mark.WILL_REPLACE_ON_CHANGES, 0)
        : found;
  }

  /** Enters each type once for each top-level property, nearest first, which bounds the walk. */
  SortedSet<PropertyPath> marked(Shape root, Mark mark, int mostTypes) {
    Deque<Place> pending = new ArrayDeque<>();
    for (Property property : root.properties().values()) {
      pending.add(new Place(property, null, 0, new HashSet<>()));
    }
    SortedSet<PropertyPath> found = new TreeSet<>();
    int entered = 0;
    boolean foundDeep = false;
    while (!pending.isEmpty()) {
      Place place = pending.remove();
      Property property = place.property();
      boolean deep = place.depth() > DEEPEST_LISTED;
      if (records.isOwn(property, mark)) {
        found.add(place.path());
        foundDeep |= deep;
      }
      Shape nested =
          entered < mostTypes && !(deep && foundDeep)
              ? schema.objectType(property.type().innermost())
              : null;
      if (nested != null && place.seen().add(nested)) {
        entered++;
        int depth = place.depth() + place.entrance().steps().size();
        for (Property child : nested.properties().values()) {
          pending.add(new Place(child, place, depth, place.seen()));
        }
      }
    }
    return found;
  }
}
