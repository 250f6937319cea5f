package dev.overbridge.plan.value;

import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.PropertyPath.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Paths, kept as a tree of their steps so that a search need not try each one. */
final class PathSet {
  private static final Step EACH_ELEMENT = new Step(PropertyPath.Kind.EACH_ELEMENT, "", -1);
  private static final Step EACH_KEY = new Step(PropertyPath.Kind.EACH_KEY, "", -1);

  private static final class Node {
    final Map<Step, Node> next = new HashMap<>();
    boolean ends;
  }

  private final Set<PropertyPath> paths = new HashSet<>();
  private final Node root = new Node();

  void add(PropertyPath path) {
    paths.add(path);
    Node node = root;
    for (Step step : path.steps()) {
      node = node.next.computeIfAbsent(step, absent -> new Node());
    }
    node.ends = true;
  }

  /** Returns whether one of them {@linkplain PropertyPath#contains contains} a path. */
  boolean covers(PropertyPath path) {
    List<Node> reached = List.of(root);
    for (Step step : path.steps()) {
      List<Node> below = new ArrayList<>();
      for (Node node : reached) {
        if (node.ends) {
          return true;
        }
        for (Step fitting : List.of(step, EACH_ELEMENT, EACH_KEY)) {
          Node child = node.next.get(fitting);
          if (child != null && !below.contains(child)) {
            below.add(child);
          }
        }
      }
      reached = below;
    }
    return reached.stream().anyMatch(node -> node.ends);
  }

  boolean overlaps(PropertyPath path) {
    return paths.stream().anyMatch(path::overlaps);
  }
}
