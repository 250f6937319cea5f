package dev.overbridge.gosource;

import dev.overbridge.finding.Location;
import dev.overbridge.gosource.GoNode.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One Go file, as tokens. */
public record GoCode(SourceText source, GoNode root, List<GoNode> lineComments) {
  /** One import. {@code name} is its alias, or else the last part of its path. */
  public record Import(String name, GoNode path) {}

  static GoCode parse(String name, String text) {
    SourceText source = new SourceText(name, text);
    GoTokenizer tokens = new GoTokenizer(source);
    return new GoCode(source, tokens.root, tokens.lineComments);
  }

  public Location location(GoNode node) {
    return source.location(node.start);
  }

  /** Returns the name in the package clause, or null. */
  public @Nullable GoNode packageName() {
    GoNode first = root.children.isEmpty() ? GoNode.EDGE : root.children.get(0);
    return first.is("package") && first.next().isName() ? first.next() : null;
  }

  /** Returns whether builds leave the file out, as they do a generator that is run by name. */
  boolean isIgnored() {
    for (GoNode comment : lineComments) {
      if (comment.text.equals("//go:build ignore") || comment.text.equals("// +build ignore")) {
        return true;
      }
    }
    return false;
  }

  public List<Import> imports() {
    List<Import> imports = new ArrayList<>();
    for (GoNode node : root.children) {
      if (node.is("import")) {
        for (List<GoNode> spec :
            node.next().is("(") ? node.next().elements() : List.of(node.following())) {
          GoNode path = spec.isEmpty() ? GoNode.EDGE : spec.get(spec.size() - 1);
          if (path.kind == Kind.STRING) {
            String last = path.text.substring(path.text.lastIndexOf('/') + 1);
            imports.add(new Import(spec.size() > 1 ? spec.get(0).text : last, path));
          }
        }
      }
    }
    return imports;
  }
}
