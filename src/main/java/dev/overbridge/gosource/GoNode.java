package dev.overbridge.gosource;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A token of Go code, or a pair of brackets with what they hold. */
public final class GoNode {
  public enum Kind {
    /** An identifier or a keyword. */
    NAME,
    /** A string literal, whose text is its value. */
    STRING,
    /** An operator, a number or a rune. */
    SYMBOL,
    /** The end of a line at which Go ends a statement. */
    BREAK,
    /** Brackets, whose text is the opening one, or the whole file. */
    GROUP
  }

  /** Stands before a group's first node and after its last, and matches nothing. */
  static final GoNode EDGE = new GoNode(Kind.BREAK, "", 0);

  public final Kind kind;
  public final String text;

  /** The offset of the first character. */
  public final int start;

  final List<GoNode> children = new ArrayList<>(0);
  private @Nullable GoNode parent;
  private int index;

  GoNode(Kind kind, String text, int start) {
    this.kind = kind;
    this.text = text;
    this.start = start;
  }

  void add(GoNode child) {
    child.parent = this;
    child.index = children.size();
    children.add(child);
  }

  /** Returns whether this is the given name or operator, or a group with that opening bracket. */
  public boolean is(String code) {
    return kind != Kind.STRING && text.equals(code);
  }

  public boolean isName() {
    return kind == Kind.NAME;
  }

  boolean isFile() {
    return parent == null;
  }

  /** Returns whether this separates statements, arguments or the elements of a literal. */
  boolean isSeparator() {
    return kind == Kind.BREAK || is(",") || is(";");
  }

  GoNode parent() {
    return Objects.requireNonNull(parent);
  }

  public GoNode previous() {
    return parent == null || index == 0 ? EDGE : parent.children.get(index - 1);
  }

  public GoNode next() {
    return parent == null || index + 1 == parent.children.size()
        ? EDGE
        : parent.children.get(index + 1);
  }

  /** Returns the nodes after this one, up to the next separator. */
  List<GoNode> following() {
    List<GoNode> nodes = new ArrayList<>();
    for (GoNode node = next(); !node.isSeparator(); node = node.next()) {
      nodes.add(node);
    }
    return nodes;
  }

  /** Returns the nodes before this one, from the last separator. */
  public List<GoNode> preceding() {
    int from = index;
    while (!parent().children.get(from).previous().isSeparator()) {
      from--;
    }
    return parent().children.subList(from, index);
  }

  /** Returns the nodes before this one in its statement: for a block, {@code if x := f(); ok}. */
  List<GoNode> header() {
    int from = index;
    while (parent().children.get(from).previous().kind != Kind.BREAK) {
      from--;
    }
    return parent().children.subList(from, index);
  }

  /** Returns what a group holds, split at its separators. */
  List<List<GoNode>> elements() {
    List<List<GoNode>> elements = new ArrayList<>();
    for (GoNode child : children) {
      if (!child.isSeparator() && child.next().isSeparator()) {
        elements.add(children.subList(child.index - child.preceding().size(), child.index + 1));
      }
    }
    return elements;
  }

  /** Returns each use of a name in this group, at any depth, in order. */
  public List<GoNode> find(String name) {
    List<GoNode> found = new ArrayList<>();
    collect(name, found);
    return found;
  }

  private void collect(String name, List<GoNode> found) {
    for (GoNode child : children) {
      if (child.isName() && child.text.equals(name)) {
        found.add(child);
      } else if (child.kind == Kind.GROUP) {
        child.collect(name, found);
      }
    }
  }
}
