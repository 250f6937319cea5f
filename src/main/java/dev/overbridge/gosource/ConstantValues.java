package dev.overbridge.gosource;

import dev.overbridge.gosource.Declarations.Declaration;
import dev.overbridge.gosource.GoNode.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Works out the strings and booleans that need no program to be run. */
final class ConstantValues {
  /** Ends a declaration that refers to itself, and keeps a hostile one cheap. */
  private static final int MAX_STEPS = 2000;

  private static final int MAX_DEPTH = 20;
  private static final List<String> POINTER_MAKERS =
      List.of("ref", "ptr", "pointer", "bool", "new");

  private final Declarations declarations;
  private int steps;

  ConstantValues(Declarations declarations) {
    this.declarations = declarations;
  }

  /** Returns an expression's value, or each of them in a loop over a list, or none if unknown. */
  List<String> strings(List<GoNode> expression) {
    steps = 0;
    return sum(expression, 0);
  }

  private List<String> sum(List<GoNode> terms, int depth) {
    if (terms.size() % 2 == 0 || depth > MAX_DEPTH) {
      return List.of();
    }
    List<String> sums = List.of("");
    for (int i = 0; i < terms.size(); i += 2) {
      List<String> values = term(terms.get(i), depth);
      // Two loop variables may be the same one, which does not multiply.
      if ((i > 0 && !terms.get(i - 1).is("+")) || (sums.size() > 1 && values.size() > 1)) {
        return List.of();
      }
      List<String> longer = new ArrayList<>();
      for (String sum : sums) {
        for (String value : values) {
          longer.add(sum + value);
        }
      }
      sums = longer;
    }
    return sums;
  }

  private List<String> term(GoNode node, int depth) {
    if (++steps > MAX_STEPS) {
      return List.of();
    }
    if (node.kind == Kind.STRING) {
      return List.of(node.text);
    }
    if (node.is("(")) {
      return sum(node.children, depth + 1);
    }
    Declaration declared = node.isName() ? declarations.of(node) : Declaration.opaque(node);
    return declared.eachOf() ? list(declared.value(), depth + 1) : sum(declared.value(), depth + 1);
  }

  private List<String> list(List<GoNode> expression, int depth) {
    if (expression.size() == 1 && expression.get(0).isName() && depth <= MAX_DEPTH) {
      return list(declarations.of(expression.get(0)).value(), depth + 1);
    }
    if (expression.size() != 3 || !expression.get(0).is("[") || !expression.get(2).is("{")) {
      return List.of();
    }
    List<String> all = new ArrayList<>();
    for (List<GoNode> element : expression.get(2).elements()) {
      List<String> values = sum(element, depth + 1);
      if (values.isEmpty()) {
        return List.of();
      }
      all.addAll(values);
    }
    return all;
  }

  /** Returns the value of a {@code bool}, or null if it is unknown. */
  @Nullable Boolean bool(List<GoNode> expression) {
    List<GoNode> value = followed(expression);
    if (value.size() != 1 || !(value.get(0).is("true") || value.get(0).is("false"))) {
      return null;
    }
    return value.get(0).is("true");
  }

  /** Returns what a {@code *bool} points at, false for nil, or null if it is unknown. */
  @Nullable Boolean pointedAt(List<GoNode> expression) {
    List<GoNode> value = followed(expression);
    if (value.size() == 1 && value.get(0).is("nil")) {
      return false;
    }
    if (value.size() == 2 && value.get(0).is("&")) {
      return bool(value.subList(1, 2));
    }
    boolean qualified = value.size() == 4 && value.get(1).is(".");
    if ((value.size() != 2 && !qualified) || !value.get(value.size() - 1).is("(")) {
      return null;
    }
    GoNode function = value.get(value.size() - 2);
    List<GoNode> arguments = function.next().children;
    if (arguments.isEmpty() && (function.is("True") || function.is("False"))) {
      return function.is("True");
    }
    for (String maker : POINTER_MAKERS) {
      if (function.text.toLowerCase(Locale.ROOT).endsWith(maker)) {
        return bool(arguments);
      }
    }
    return null;
  }

  /** Follows a name to the code that gives its value. */
  List<GoNode> followed(List<GoNode> expression) {
    List<GoNode> value = expression;
    for (int i = 0; i < MAX_DEPTH && value.size() == 1 && value.get(0).isName(); i++) {
      Declaration declared = declarations.of(value.get(0));
      if (declared.value().isEmpty() || declared.eachOf()) {
        break;
      }
      value = declared.value();
    }
    return value;
  }
}
