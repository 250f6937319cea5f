package dev.overbridge.patch;

import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Mark;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Referrers;
import dev.overbridge.schema.Resource;
import dev.overbridge.schema.Shape;
import dev.overbridge.schema.TypeRef;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the paths of resources that reach a property of a type, walking up from the type. A mark
 * there would speak for every one of them.
 */
final class TypeReach {
  /** A path of a resource. */
  record Use(String resource, PropertyPath path) {}

  /** A property of {@code owner} leads, by {@code steps}, to a type. */
  private record Edge(String owner, boolean fromResource, PropertyPath steps) {}

  private static final int UNREACHED = -1;

  private final PulumiSchema schema;
  private final Referrers referrers;
  private final Mark mark;
  private final Map<String, List<Edge>> edges = new HashMap<>();
  private final Map<String, Integer> distances = new HashMap<>();

  TypeReach(PulumiSchema schema, Referrers referrers, Mark mark) {
    this.schema = schema;
    this.referrers = referrers;
    this.mark = mark;
  }

  /**
   * Returns a path to the property that {@code covered} does not accept, or null. A recursive type
   * has endless paths and a table has few, so the search ends there too.
   */
  @Nullable Use uncovered(String type, String property, BiPredicate<String, PropertyPath> covered) {
    Deque<Edge> pending = new ArrayDeque<>();
    pending.push(new Edge(type, false, PropertyPath.of(property)));
    while (!pending.isEmpty()) {
      Edge below = pending.pop();
      Edge nearest = null;
      for (Edge edge : edges(below.owner())) {
        Edge longer = new Edge(edge.owner(), edge.fromResource(), edge.steps().then(below.steps()));
        if (edge.fromResource()) {
          if (!covered.test(longer.owner(), longer.steps())) {
            return new Use(longer.owner(), longer.steps());
          }
        } else if (distance(edge.owner()) != UNREACHED) {
          boolean nearer = nearest == null || distance(edge.owner()) < distance(nearest.owner());
          Edge later = nearer ? nearest : longer;
          nearest = nearer ? longer : nearest;
          if (later != null) {
            pending.push(later);
          }
        }
      }
      // The way to a resource goes first, so that a cycle cannot keep the search from one.
      if (nearest != null) {
        pending.push(nearest);
      }
    }
    return null;
  }

  /** Returns how many types lie between a type and the nearest resource that reaches it. */
  private int distance(String type) {
    Integer known = distances.get(type);
    if (known != null) {
      return known;
    }
    Set<String> seen = new HashSet<>();
    List<String> ring = List.of(type);
    for (int distance = 0; !ring.isEmpty(); distance++) {
      List<String> next = new ArrayList<>();
      for (String inner : ring) {
        for (Edge edge : edges(inner)) {
          if (edge.fromResource()) {
            distances.put(type, distance);
            return distance;
          }
          if (seen.add(edge.owner())) {
            next.add(edge.owner());
          }
        }
      }
      ring = next;
    }
    distances.put(type, UNREACHED);
    return UNREACHED;
  }

  private List<Edge> edges(String type) {
    List<Edge> found = edges.get(type);
    if (found == null) {
      found = new ArrayList<>();
      for (Resource resource : referrers.resources(type)) {
        collect(resource.token(), true, resource.inputs(), type, found);
        if (mark == Mark.REPLACE_ON_CHANGES) {
          // SDK generators look for this mark through the outputs.
          collect(resource.token(), true, resource.outputs(), type, found);
        }
      }
      for (String owner : referrers.types(type)) {
        Shape shape = schema.objectType(owner);
        if (shape != null) {
          collect(owner, false, shape, type, found);
        }
      }
      edges.put(type, found);
    }
    return found;
  }

  private static void collect(
      String owner, boolean isResource, Shape shape, String type, List<Edge> found) {
    for (Property property : shape.properties().values()) {
      collect(
          new Edge(owner, isResource, PropertyPath.of(property.name())),
          property.type(),
          type,
          found);
    }
  }

  private static void collect(Edge edge, TypeRef declared, String type, List<Edge> found) {
    TypeRef inner = declared.innermost();
    Edge inside =
        new Edge(edge.owner(), edge.fromResource(), declared.throughCollections(edge.steps()));
    if (inner.kind() == TypeRef.Kind.NAMED && inner.name().equals(type)) {
      found.add(inside);
    }
    for (TypeRef alternative : inner.parts()) {
      collect(inside, alternative, type, found);
    }
  }
}
