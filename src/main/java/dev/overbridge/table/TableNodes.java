package dev.overbridge.table;

import static dev.overbridge.table.YamlNodes.isNull;
import static dev.overbridge.table.YamlNodes.isText;
import static dev.overbridge.table.YamlNodes.text;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import dev.overbridge.property.PathException;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.text.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/**
 * Reads the YAML nodes of one table as maps, lists, texts and paths, and collects what is wrong
 * with them.
 */
final class TableNodes {
  record Member(Node key, Node value) {}

  final List<Finding> faults = new ArrayList<>();
  final List<Finding> warnings = new ArrayList<>();
  private final String file;

  TableNodes(String file) {
    this.file = file;
  }

  void checkReason(Map<String, Member> members, List<String> keys) {
    if (!(value(members, "reason") instanceof ScalarNode reason) || !isBlock(reason)) {
      return;
    }
    for (String key : keys) {
      if (!members.containsKey(key) && YamlPitfalls.holdsKey(reason.getValue(), key)) {
        String message =
            key + " is indented under this reason, so it is only text and has no effect.";
        warnings.add(TableRules.KEY_IN_REASON.finding(message).at(location(reason)));
      }
    }
  }

  @Nullable PropertyPath path(Node node) {
    String text = text(node).strip();
    boolean folded = node.getStartMark().getLine() != node.getEndMark().getLine();
    String slip = YamlPitfalls.pathsRunTogether(text, isQuoted(node), folded);
    if (slip != null) {
      fault(node, slip);
      return null;
    }
    try {
      PropertyPath path = PropertyPath.parse(text);
      // Quotes round the whole path show that a space is meant, as they do round one key.
      return isQuoted(node) && text.contains(" ") ? PropertyPath.parse(path.toString()) : path;
    } catch (PathException e) {
      fault(node, e.reason());
      return null;
    }
  }

  String textOf(Map<String, Member> members, String key) {
    Node node = value(members, key);
    if (node != null && !isText(node)) {
      fault(node, key + " takes text. If it holds a colon or brackets, put it in quotes.");
    }
    return node == null ? "" : text(node).strip();
  }

  static @Nullable Node value(Map<String, Member> members, String key) {
    Member member = members.get(key);
    return member == null || isNull(member.value) ? null : member.value;
  }

  /** Returns a list's items, with those of lists in it, as aliases give. One value is one item. */
  static List<Node> items(@Nullable Node node) {
    List<Node> items = new ArrayList<>();
    Deque<Node> pending = new ArrayDeque<>(node == null ? List.of() : List.of(node));
    while (!pending.isEmpty()) {
      Node next = pending.pop();
      if (!(next instanceof SequenceNode list)) {
        items.add(next);
        continue;
      }
      for (int i = list.getValue().size() - 1; i >= 0; i--) {
        pending.push(list.getValue().get(i));
      }
    }
    return items;
  }

  /** Returns a map's members, and those that YAML's {@code <<} merges into it. */
  Map<String, Member> members(@Nullable Node node, String what) {
    Map<String, Member> members = new LinkedHashMap<>();
    Deque<Node> maps = new ArrayDeque<>(node == null ? List.of() : List.of(node));
    while (!maps.isEmpty()) {
      Map<String, Member> own = ownMembers(maps.pop(), what);
      Member merge = own.remove("<<");
      List<Node> merged = items(merge == null ? null : merge.value);
      for (int i = merged.size() - 1; i >= 0; i--) {
        maps.push(merged.get(i));
      }
      for (Map.Entry<String, Member> member : own.entrySet()) {
        members.putIfAbsent(member.getKey(), member.getValue());
      }
    }
    return members;
  }

  private Map<String, Member> ownMembers(Node node, String what) {
    Map<String, Member> members = new LinkedHashMap<>();
    if (!(node instanceof MappingNode map)) {
      if (!isNull(node)) {
        fault(node, what + " should be a map of keys to values.");
      }
      return members;
    }
    for (NodeTuple member : map.getValue()) {
      Node key = member.getKeyNode();
      Member first = members.get(text(key));
      if (!isText(key)) {
        fault(key, "A key should be a name. If it is one, put it in quotes.");
      } else if (first != null) {
        fault(key, text(key) + " is repeated: it is on line " + location(first.key).line() + ".");
      } else {
        members.put(text(key), new Member(key, member.getValueNode()));
      }
    }
    return members;
  }

  void checkKey(Node key, List<String> known) {
    if (!known.contains(text(key))) {
      fault(key, "Unknown key " + text(key) + "." + Words.didYouMean(text(key), known));
    }
  }

  private static boolean isBlock(ScalarNode node) {
    return node.getScalarStyle() == ScalarStyle.LITERAL
        || node.getScalarStyle() == ScalarStyle.FOLDED;
  }

  private static boolean isQuoted(Node node) {
    return node instanceof ScalarNode scalar && !scalar.isPlain() && !isBlock(scalar);
  }

  static boolean isQuotedBoolean(Node node) {
    return node instanceof ScalarNode scalar
        && !scalar.isPlain()
        && (text(node).equalsIgnoreCase("true") || text(node).equalsIgnoreCase("false"));
  }

  /** Returns a text, a number or a switch as YAML reads it, and null for anything else. */
  static @Nullable Object scalarOf(Node node) {
    if (!(node instanceof ScalarNode scalar) || isNull(node)) {
      return null;
    }
    Boolean on = booleanOf(node);
    Object number = scalar.isPlain() ? Scalars.number(scalar.getValue()) : null;
    return on != null ? on : number != null ? number : scalar.getValue();
  }

  static @Nullable Boolean booleanOf(Node node) {
    return switch (node instanceof ScalarNode scalar && scalar.isPlain()
        ? text(node).toLowerCase(Locale.ROOT)
        : "") {
      case "true", "yes", "on" -> Boolean.TRUE;
      case "false", "no", "off" -> Boolean.FALSE;
      default -> null;
    };
  }

  Location location(Node node) {
    return YamlNodes.locate(file, node.getStartMark());
  }

  void fault(Node node, String message) {
    faults.add(TableRules.INVALID.finding(message).at(location(node)));
  }
}
