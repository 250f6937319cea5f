package dev.overbridge.patch;

import dev.overbridge.property.PropertyPath;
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
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds every resource path that leads to a property of a shared type, walking up from the type. A
 * mark on that property would apply to all of them.
 */
final class TypeReach {
  /** A path of a resource. */
  record Use(String resource, PropertyPath path) {}

  /** A property of {@code owner} leads, by {@code steps}, to a type. */
  private record Edge(String owner, boolean fromResource, PropertyPath steps) {}

  /** The steps from a type down to the property. Ways share their ends, so a long one is cheap. */
  private record Way(String type, PropertyPath steps, @Nullable Way rest) {
    PropertyPath path() {
      List<PropertyPath.Step> all = new ArrayList<>();
      for (Way way = this; way != null; way = way.rest) {
        all.addAll(way.steps.steps());
      }
      return PropertyPath.ROOT.then(all);
    }
  }

  private static final int UNREACHED = -1;

  private final PulumiSchema schema;
  private final Referrers referrers;
  private final boolean throughOutputs;
  private final Map<String, List<Edge>> edges = new HashMap<>();
  private final IdentityHashMap<Shape, Map<String, List<Edge>>> leaving = new IdentityHashMap<>();
  private final Map<String, Integer> distances = new HashMap<>();

  TypeReach(PulumiSchema schema, Referrers referrers, boolean throughOutputs) {
    this.schema = schema;
    this.referrers = referrers;
    this.throughOutputs = throughOutputs;
  }

  /**
   * Returns a path to the property that {@code covered} does not accept, or null. The search ends
   * even for a recursive type, as a table covers only a few of its endless paths.
   */
  @Nullable Use uncovered(String type, String property, BiPredicate<String, PropertyPath> covered) {
    Deque<Way> pending = new ArrayDeque<>();
    pending.push(new Way(type, PropertyPath.of(property), null));
    while (!pending.isEmpty()) {
      Way below = pending.pop();
      Way nearest = null;
      for (Edge edge : edges(below.type())) {
        Way longer = new Way(edge.owner(), edge.steps(), below);
        if (edge.fromResource()) {
          PropertyPath path = longer.path();
          if (!covered.test(edge.owner(), path)) {
            return new Use(edge.owner(), path);
          }
        } else if (distance(edge.owner()) != UNREACHED) {
          boolean nearer = nearest == null || distance(edge.owner()) < distance(nearest.type());
          Way later = nearer ? nearest : longer;
          nearest = nearer ? longer : nearest;
          if (later != null) {
            pending.push(later);
          }
        }
      }
      // Try the type nearest to a resource first, so that the search cannot go round a cycle for
      // ever.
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
    // For each type found, the type from which the search got to it.
    Map<String, String> metFrom = new HashMap<>(Map.of(type, type));
    Deque<String> pending = new ArrayDeque<>(List.of(type));
    while (!pending.isEmpty()) {
      String inner = pending.remove();
      for (Edge edge : edges(inner)) {
        if (edge.fromResource()) {
          // Each part of a shortest way is a shortest way too.
          int distance = 0;
          for (String on = inner; !on.equals(type); on = Objects.requireNonNull(metFrom.get(on))) {
            distances.put(on, distance++);
          }
          distances.put(type, distance);
          return distance;
        }
        if (metFrom.putIfAbsent(edge.owner(), inner) == null) {
          pending.add(edge.owner());
        }
      }
    }
    for (String met : metFrom.keySet()) {
      distances.put(met, UNREACHED);
    }
    return UNREACHED;
  }

  private List<Edge> edges(String type) {
    List<Edge> found = edges.get(type);
    if (found == null) {
      found = new ArrayList<>();
      for (Resource resource : referrers.resources(type)) {
        collect(resource.token(), true, resource.inputs(), type, found);
        if (throughOutputs) {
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

  /** A shape is read once, however many of the types in it are asked about. */
  private void collect(
      String owner, boolean isResource, Shape shape, String type, List<Edge> found) {
    Map<String, List<Edge>> byType = leaving.get(shape);
    if (byType == null) {
      byType = new HashMap<>();
      for (Property property : shape.properties().values()) {
        index(
            new Edge(owner, isResource, PropertyPath.of(property.name())), property.type(), byType);
      }
      leaving.put(shape, byType);
    }
    found.addAll(byType.getOrDefault(type, List.of()));
  }

  private static void index(Edge edge, TypeRef declared, Map<String, List<Edge>> byType) {
    TypeRef inner = declared.innermost();
    Edge inside =
        new Edge(edge.owner(), edge.fromResource(), declared.throughCollections(edge.steps()));
    if (inner.kind() == TypeRef.Kind.NAMED) {
      byType.computeIfAbsent(inner.name(), absent -> new ArrayList<>()).add(inside);
    }
    for (TypeRef alternative : inner.parts()) {
      index(inside, alternative, byType);
    }
  }
}
