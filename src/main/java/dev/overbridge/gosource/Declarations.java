package dev.overbridge.gosource;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds what a name stands for, by Go's rules of scope. */
final class Declarations {
  /**
   * A name with the code that gives its one value, which is empty if it has no such value.
   *
   * @param eachOf whether the name takes each element of the value in turn
   */
  record Declaration(GoNode name, List<GoNode> value, boolean eachOf) {
    static Declaration opaque(GoNode name) {
      return new Declaration(name, List.of(), false);
    }
  }

  private final GoPackage code;
  private final Map<String, Declaration> packageLevel = new HashMap<>();

  Declarations(GoPackage code) {
    this.code = code;
    for (GoCode file : code.files) {
      for (GoNode node : file.root().children) {
        for (Declaration declared : byKeyword(node)) {
          // Build constraints can give one name two values.
          packageLevel.merge(declared.name.text, declared, (a, b) -> Declaration.opaque(a.name));
        }
      }
    }
  }

  /** Returns the declaration that a use of a name refers to, opaque if the value can change. */
  Declaration of(GoNode use) {
    for (GoNode inner = use; !inner.isFile(); inner = inner.parent()) {
      Declaration found = inner.is("{") ? inHeader(inner, use.text) : null;
      if (found == null && inner.parent().is("{")) {
        found = inEarlierStatement(inner, use.text);
      }
      if (found != null) {
        return isAssigned(inner.parent(), use.text) ? Declaration.opaque(use) : found;
      }
    }
    for (GoCode file : code.files) {
      if (isAssigned(file.root(), use.text)) {
        return Declaration.opaque(use);
      }
    }
    return packageLevel.getOrDefault(use.text, Declaration.opaque(use));
  }

  private static @Nullable Declaration inHeader(GoNode block, String name) {
    List<GoNode> header = block.header();
    for (int i = header.size() - 1; i >= 0; i--) {
      GoNode node = header.get(i);
      if (node.is(":=") && isControlled(node)) {
        Declaration found = named(shortForm(node, block), name);
        if (found != null) {
          return found;
        }
      } else if (node.is("func")) {
        return asParameter(header.subList(i, header.size()), name);
      }
    }
    return null;
  }

  private static @Nullable Declaration asParameter(List<GoNode> signature, String name) {
    for (GoNode node : signature) {
      if (node.is("{")) {
        // That function's body has ended before the block in question.
        return null;
      }
    }
    for (GoNode node : signature) {
      for (List<GoNode> parameter : node.elements()) {
        if (parameter.get(0).is(name)) {
          return Declaration.opaque(parameter.get(0));
        }
      }
    }
    return null;
  }

  private static @Nullable Declaration inEarlierStatement(GoNode inner, String name) {
    List<GoNode> own = inner.header();
    GoNode first = own.isEmpty() ? inner : own.get(0);
    for (GoNode node = first.previous(); node != GoNode.EDGE; node = node.previous()) {
      boolean isShort = node.is(":=") && !isControlled(node);
      Declaration found = named(isShort ? shortForm(node, GoNode.EDGE) : byKeyword(node), name);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  /** Returns whether a {@code :=} is in the head of an if, for or switch, which is its scope. */
  private static boolean isControlled(GoNode define) {
    for (GoNode node : define.header()) {
      if (node.is("if") || node.is("for") || node.is("switch")) {
        return true;
      }
    }
    return false;
  }

  private static @Nullable Declaration named(List<Declaration> declarations, String name) {
    for (Declaration declaration : declarations) {
      if (declaration.name.is(name)) {
        return declaration;
      }
    }
    return null;
  }

  /** Reads {@code a, b := x, y} and {@code _, v := range list}, which ends at {@code body}. */
  private static List<Declaration> shortForm(GoNode define, GoNode body) {
    List<GoNode> names = new ArrayList<>();
    for (GoNode name = define.previous(); name.isName(); name = name.previous().previous()) {
      names.add(0, name);
      if (!name.previous().is(",")) {
        break;
      }
    }
    if (!define.next().is("range")) {
      return paired(names, define);
    }
    List<GoNode> list = new ArrayList<>(define.next().following());
    list.remove(body);
    List<Declaration> declared = new ArrayList<>();
    for (GoNode name : names) {
      declared.add(
          declared.isEmpty() ? Declaration.opaque(name) : new Declaration(name, list, true));
    }
    return declared;
  }

  /** Reads {@code const} and {@code var}, with or without brackets. */
  private static List<Declaration> byKeyword(GoNode keyword) {
    if (!keyword.is("const") && !keyword.is("var")) {
      return List.of();
    }
    if (!keyword.next().is("(")) {
      return spec(keyword.next());
    }
    List<Declaration> declared = new ArrayList<>();
    for (GoNode node : keyword.next().children) {
      if (node.previous().isSeparator() && !node.previous().is(",")) {
        declared.addAll(spec(node));
      }
    }
    return declared;
  }

  private static List<Declaration> spec(GoNode first) {
    List<GoNode> names = new ArrayList<>(List.of(first));
    GoNode node = first.next();
    for (; node.is(",") && node.next().isName(); node = node.next().next()) {
      names.add(node.next());
    }
    while (!node.is("=") && !node.isSeparator()) {
      node = node.next();
    }
    return paired(names, node.is("=") ? node : GoNode.EDGE);
  }

  private static List<Declaration> paired(List<GoNode> names, GoNode operator) {
    List<Declaration> declared = new ArrayList<>();
    GoNode before = operator;
    for (GoNode name : names) {
      List<GoNode> value = before.following();
      declared.add(new Declaration(name, value, false));
      GoNode after = value.isEmpty() ? GoNode.EDGE : value.get(value.size() - 1).next();
      before = after.is(",") ? after : GoNode.EDGE;
    }
    return declared;
  }

  /** Returns whether anything in a scope assigns to a name, shadowed or not. */
  private static boolean isAssigned(GoNode scope, String name) {
    for (GoNode use : scope.find(name)) {
      GoNode after = use.next();
      while (after.is(",") && after.next().isName()) {
        after = after.next().next();
      }
      if ((after.is("=") || after.is("+=")) && !use.previous().is(".") && !isDeclared(use)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isDeclared(GoNode name) {
    List<GoNode> header = name.header();
    GoNode keyword =
        name.parent().is("(")
            ? name.parent().previous()
            : header.isEmpty() ? GoNode.EDGE : header.get(0);
    return keyword.is("const") || keyword.is("var");
  }
}
