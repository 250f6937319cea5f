package dev.overbridge.gosource;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Finds the way from the provider's description down to a field that the code sets. Literals and
 * assignments give the same steps: {@code Resources, ["x"], Fields, ["y"]}.
 */
final class FieldRoutes {
  private static final int MAX_STEPS = 200;
  private static final Map<String, String> FIELDS_BY_TYPE =
      Map.of(
          "ResourceInfo", "Resources",
          "Resource", "Resources",
          "DataSourceInfo", "DataSources",
          "DataSource", "DataSources");

  /**
   * One step.
   *
   * @param code a field's name, or the expression of a map's key
   */
  record Hop(List<GoNode> code, boolean indexed) {
    boolean isField(String name) {
      return !indexed && code.size() == 1 && code.get(0).is(name);
    }
  }

  private final ConstantValues constants;
  private final List<Hop> steps = new ArrayList<>();

  private FieldRoutes(ConstantValues constants) {
    this.constants = constants;
  }

  /** Returns the steps to the struct whose field this names, from as far out as they are plain. */
  static List<Hop> toOwnerOf(GoNode field, ConstantValues constants) {
    FieldRoutes route = new FieldRoutes(constants);
    if (field.previous().is(".")) {
      route.selector(field.previous().previous());
    } else {
      route.literal(field.parent());
    }
    return route.steps;
  }

  /** Climbs from a literal's braces to where the literal goes. */
  private void literal(GoNode braces) {
    if (braces.isFile() || startsAtTypedMap(braces) || !braces.next().isSeparator()) {
      return;
    }
    GoNode before = braces.previous();
    while (isPartOfType(before)) {
      before = before.previous();
    }
    if (before.is("=")) {
      selector(before.previous());
    } else if (before.is(":") && braces.parent().is("{")) {
      steps.add(0, new Hop(before.preceding(), false));
      literal(braces.parent());
    }
  }

  /** Takes a map of ResourceInfo for Resources by its type. Where it ends up cannot be traced. */
  private boolean startsAtTypedMap(GoNode braces) {
    GoNode type = braces.previous();
    boolean isMap = false;
    for (GoNode node = type; isPartOfType(node); node = node.previous()) {
      isMap |= node.is("map");
    }
    String field = isMap ? FIELDS_BY_TYPE.get(type.text) : null;
    if (field != null) {
      steps.add(0, new Hop(List.of(new GoNode(GoNode.Kind.NAME, field, 0)), false));
    }
    return field != null;
  }

  private static boolean isPartOfType(GoNode node) {
    return node.isName() || node.is(".") || node.is("*") || node.is("&") || node.is("[");
  }

  /** Reads {@code a.b[c]} backwards from its last node, and then what {@code a} stands for. */
  private void selector(GoNode last) {
    GoNode node = last;
    while (node.is("[") || (node.isName() && node.previous().is("."))) {
      boolean indexed = node.is("[");
      steps.add(0, new Hop(indexed ? node.children : List.of(node), indexed));
      node = indexed ? node.previous() : node.previous().previous();
    }
    List<GoNode> value = constants.followed(List.of(node));
    GoNode end = value.get(value.size() - 1);
    if (value.size() > 1 && steps.size() < MAX_STEPS && isSelector(value)) {
      selector(end);
    } else if (end.is("{")) {
      startsAtTypedMap(end);
    }
  }

  private static boolean isSelector(List<GoNode> expression) {
    for (GoNode node : expression) {
      if (!node.isName() && !node.is(".") && !node.is("[")) {
        return false;
      }
    }
    GoNode last = expression.get(expression.size() - 1);
    return last.is("[") || last.previous().is(".");
  }
}
