package dev.overbridge.gosource;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import dev.overbridge.gosource.FieldRoutes.Hop;
import dev.overbridge.gosource.GoOverrides.Entry;
import dev.overbridge.property.PropertyPath;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One scan for {@link GoOverrides}. Every place that sets either field is resolved or listed. */
final class OverrideScan {
  private static final String DELETE_FIRST = "DeleteBeforeReplace";
  private static final String FORCE_NEW = "ForceNew";

  private final GoPackage code;
  private final ConstantValues constants;
  private final List<Finding> unresolved = new ArrayList<>();

  OverrideScan(GoPackage code) {
    this.code = code;
    this.constants = new ConstantValues(new Declarations(code));
  }

  GoOverrides run() {
    for (Finding fault : code.faults) {
      unresolved.add(
          GoRules.UNRESOLVED_OVERRIDE
              .finding("This file was not searched for overrides. " + fault.message())
              .at(fault.location()));
    }
    return new GoOverrides(scan(DELETE_FIRST), scan(FORCE_NEW), unresolved);
  }

  private List<Entry> scan(String name) {
    Map<List<Object>, Entry> on = new LinkedHashMap<>();
    // An assignment works on what a literal made, so it has the last word.
    for (boolean assignments : List.of(false, true)) {
      for (GoCode file : code.files) {
        for (GoNode field : file.root().find(name)) {
          if (assignments ? isAssigned(field) : isLiteralKey(field)) {
            read(field, file.location(field), on);
          }
        }
      }
    }
    return List.copyOf(on.values());
  }

  private static boolean isLiteralKey(GoNode field) {
    return field.next().is(":") && field.previous().isSeparator() && field.parent().is("{");
  }

  private static boolean isAssigned(GoNode field) {
    return field.previous().is(".") && (field.next().is("=") || isOneOfSeveralAssigned(field));
  }

  private static boolean isOneOfSeveralAssigned(GoNode field) {
    GoNode node = field.next();
    if (!node.is(",") && !(node.is("=") && field.header().size() > field.preceding().size())) {
      return false;
    }
    while (!node.is("=") && node.kind != GoNode.Kind.BREAK) {
      node = node.next();
    }
    return node.is("=");
  }

  private void read(GoNode field, Location location, Map<List<Object>, Entry> on) {
    List<GoNode> value = isOneOfSeveralAssigned(field) ? List.of() : field.next().following();
    boolean forceNew = field.is(FORCE_NEW);
    List<Hop> route = FieldRoutes.toOwnerOf(field, constants);
    // The bridge's ForceNew is a pointer. A plain bool is on upstream's own schema, and works.
    if (isOutsideResources(route) || (forceNew && constants.bool(value) != null)) {
      return;
    }
    Boolean set = forceNew ? constants.pointedAt(value) : constants.bool(value);
    List<Entry> targets = targets(route, forceNew, location);
    boolean conditional = ConditionalCode.surround(field);
    for (Entry target : targets) {
      List<Object> key = List.of(target.resource(), target.path());
      if (Boolean.TRUE.equals(set) && !conditional) {
        on.putIfAbsent(key, target);
      } else if (!Boolean.TRUE.equals(set)) {
        on.remove(key);
      }
    }
    if (Boolean.FALSE.equals(set) && field.next().is(":")) {
      return;
    }
    if (targets.isEmpty()) {
      String what = forceNew ? "resource and field" : "resource";
      unresolved(field, location, "it takes running the code to tell for which " + what);
    } else if (set == null) {
      unresolved(field, location, "its value is not a constant");
    } else if (conditional) {
      unresolved(field, location, "only under a condition");
    }
  }

  private void unresolved(GoNode field, Location location, String why) {
    unresolved.add(
        GoRules.UNRESOLVED_OVERRIDE
            .finding(field.text + " is set here, but " + why + ".")
            .at(location));
  }

  private static boolean isOutsideResources(List<Hop> route) {
    for (Hop step : route) {
      if (step.isField("Resources")) {
        return false;
      }
      if (step.isField("DataSources") || step.isField("Config") || step.isField("ExtraConfig")) {
        return true;
      }
    }
    return false;
  }

  /** Reads {@code Resources[name]} and then the path, or returns nothing. */
  private List<Entry> targets(List<Hop> route, boolean hasPath, Location location) {
    int start = 0;
    while (start < route.size() && !route.get(start).isField("Resources")) {
      start++;
    }
    List<Entry> targets = new ArrayList<>();
    if (start + 2 <= route.size()) {
      for (String resource : constants.strings(route.get(start + 1).code())) {
        for (PropertyPath path : paths(route.subList(start + 2, route.size()))) {
          if (hasPath != path.steps().isEmpty()) {
            targets.add(new Entry(resource, path, location));
          }
        }
      }
    }
    return targets;
  }

  /** Reads {@code Fields[name]} and {@code Elem} steps. */
  private List<PropertyPath> paths(List<Hop> route) {
    List<PropertyPath> paths = List.of(PropertyPath.ROOT);
    int at = 0;
    while (at < route.size()) {
      Hop step = route.get(at++);
      List<PropertyPath> longer = new ArrayList<>();
      if (step.isField("Elem") && at > 1) {
        for (PropertyPath path : paths) {
          // A change to any element is a change to the collection, so a last Elem adds nothing.
          longer.add(at == route.size() ? path : path.eachElement());
        }
      } else if (step.isField("Fields") && at < route.size()) {
        List<String> names = constants.strings(route.get(at++).code());
        if (paths.size() > 1 && names.size() > 1) {
          return List.of();
        }
        for (PropertyPath path : paths) {
          for (String name : names) {
            longer.add(path.key(name));
          }
        }
      }
      paths = longer;
    }
    return paths;
  }
}
