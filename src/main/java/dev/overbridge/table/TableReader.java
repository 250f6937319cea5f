package dev.overbridge.table;

import static dev.overbridge.table.YamlNodes.isNull;
import static dev.overbridge.table.YamlNodes.isText;
import static dev.overbridge.table.YamlNodes.text;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import dev.overbridge.property.PathException;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.text.Glob;
import dev.overbridge.text.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** Checks the form of a table, and collects every fault in it. */
final class TableReader {
  static final List<String> TABLE_KEYS = List.of("version", "resources", "accept", "$schema");
  static final List<String> ROW_KEYS = rowKeys();
  static final List<String> ACCEPT_KEYS = List.of("rule", "resource", "path", "reason");

  /** Top-level keys with this prefix are free, to give anchors a home. */
  private static final String EXTENSION_PREFIX = "x-";

  private static final String CANNOT_SWITCH_OFF =
      "The table cannot switch upstream's ForceNew off: the provider would still replace.";

  private record Member(Node key, Node value) {}

  private final String file;
  private final Supplier<Collection<String>> ruleIds;
  private final List<Finding> faults = new ArrayList<>();
  private final List<Finding> warnings = new ArrayList<>();

  TableReader(String file, Supplier<Collection<String>> ruleIds) {
    this.file = file;
    this.ruleIds = ruleIds;
  }

  private static List<String> rowKeys() {
    List<String> keys = new ArrayList<>(List.of("reason"));
    for (RowKey key : RowKey.values()) {
      keys.add(key.key());
    }
    return List.copyOf(keys);
  }

  Table read(@Nullable Node root) {
    Map<String, Member> table = members(root, "A table");
    checkVersion(value(table, "version"));
    for (Member member : table.values()) {
      if (!text(member.key).startsWith(EXTENSION_PREFIX)) {
        checkKey(member.key, TABLE_KEYS);
      }
    }
    List<WrittenRow> rows = new ArrayList<>();
    for (Member row : members(value(table, "resources"), "resources").values()) {
      rows.add(row(row.key, row.value));
    }
    List<Acceptance> acceptances = new ArrayList<>();
    for (Node entry : items(value(table, "accept"))) {
      acceptance(entry, acceptances);
    }
    return new Table(rows, acceptances, faults, warnings);
  }

  private void checkVersion(@Nullable Node version) {
    if (version != null && !List.of("1", "1.0").contains(text(version))) {
      // The other keys of a later version would only give misleading faults.
      fault(version, "This release reads tables of version 1 only. Upgrade it for a later one.");
      throw new BadInputException(faults);
    }
  }

  private WrittenRow row(Node name, Node body) {
    Map<String, Member> row = members(body, "A row");
    for (Member member : row.values()) {
      checkKey(member.key, ROW_KEYS);
    }
    List<Directive> directives = new ArrayList<>();
    Origin origin = new Origin(text(name).strip(), textOf(row, "reason"), location(name));
    for (RowKey key : RowKey.values()) {
      Member member = row.get(key.key());
      if (member == null) {
        continue;
      }
      Boolean on = booleanOf(member.value);
      if (isNull(member.value)) {
        fault(member.key, key.key() + " has no value. Give it one, or delete it.");
      } else if (key.form() != RowKey.Form.PATHS && isQuotedBoolean(member.value)) {
        fault(
            member.value,
            "Write " + text(member.value) + " without quotes. In quotes it is a path.");
      } else if (on == null || key.form() == RowKey.Form.PATHS) {
        paths(key, member.value, origin, directives);
      } else if (!on && Glob.isPattern(text(name))) {
        fault(member.value, key.key() + ": false needs an exact name, to exempt from a glob.");
      } else {
        directives.add(
            new Directive(
                key,
                PropertyPath.ROOT,
                on ? Condition.ALWAYS : Condition.NEVER,
                origin.at(location(member.key))));
      }
    }
    checkReason(row, ROW_KEYS);
    if (directives.isEmpty()) {
      String message =
          "The row " + origin.row() + " does nothing: it names no path and switches nothing on.";
      warnings.add(TableRules.DOES_NOTHING.finding(message).at(location(name)));
    }
    return new WrittenRow(origin.row(), location(name), directives);
  }

  private void checkReason(Map<String, Member> members, List<String> keys) {
    if (!(value(members, "reason") instanceof ScalarNode reason) || !isBlock(reason)) {
      return;
    }
    for (String key : keys) {
      if (!members.containsKey(key) && Slips.holdsKey(reason.getValue(), key)) {
        String message =
            key + " is indented under this reason, so it is only text and has no effect.";
        warnings.add(TableRules.KEY_IN_REASON.finding(message).at(location(reason)));
      }
    }
  }

  private void paths(RowKey key, Node value, Origin origin, List<Directive> directives) {
    for (Node item : items(value)) {
      if (key == RowKey.FORCE_NEW && switchesOff(item)) {
        fault(item, CANNOT_SWITCH_OFF);
      } else if (!isText(item) || (text(item).equals(text(value)) && booleanOf(item) != null)) {
        fault(item, key.key() + " takes a path or a list of paths.");
      } else {
        PropertyPath path = path(item);
        if (path != null) {
          directives.add(new Directive(key, path, Condition.ALWAYS, origin.at(location(item))));
        }
      }
    }
  }

  private static boolean switchesOff(Node item) {
    if (item instanceof MappingNode map) {
      for (NodeTuple member : map.getValue()) {
        if (Boolean.FALSE.equals(booleanOf(member.getValueNode()))) {
          return true;
        }
      }
    }
    return Boolean.FALSE.equals(booleanOf(item))
        || text(item).startsWith("!")
        || text(item).startsWith("-");
  }

  private @Nullable PropertyPath path(Node node) {
    String text = text(node).strip();
    String slip = Slips.pathsRunTogether(text, isQuoted(node));
    if (slip != null) {
      fault(node, slip);
      return null;
    }
    try {
      return PropertyPath.parse(text);
    } catch (PathException e) {
      fault(node, e.reason());
      return null;
    }
  }

  private void acceptance(Node node, List<Acceptance> acceptances) {
    int faultsBefore = faults.size();
    Map<String, Member> entry = members(node, "An accept entry");
    if (entry.isEmpty() && faults.size() > faultsBefore) {
      return;
    }
    for (Member member : entry.values()) {
      checkKey(member.key, ACCEPT_KEYS);
    }
    checkReason(entry, ACCEPT_KEYS);
    String rule = required(entry, "rule", node);
    Node ruleNode = value(entry, "rule");
    if (ruleNode != null && !rule.isEmpty() && !ruleIds.get().contains(rule)) {
      fault(ruleNode, "There is no rule " + rule + "." + Words.didYouMean(rule, ruleIds.get()));
    }
    Node path = value(entry, "path");
    acceptances.add(
        new Acceptance(
            rule,
            required(entry, "resource", node),
            path == null ? null : path(path),
            required(entry, "reason", node),
            location(node)));
  }

  private String required(Map<String, Member> entry, String key, Node owner) {
    int faultsBefore = faults.size();
    String text = textOf(entry, key);
    if (text.isEmpty() && faults.size() == faultsBefore) {
      fault(owner, "An accept entry needs a " + key + ".");
    }
    return text;
  }

  private String textOf(Map<String, Member> members, String key) {
    Node node = value(members, key);
    if (node != null && !isText(node)) {
      fault(node, key + " takes text. If it holds a colon or brackets, put it in quotes.");
    }
    return node == null ? "" : text(node).strip();
  }

  private static @Nullable Node value(Map<String, Member> members, String key) {
    Member member = members.get(key);
    return member == null || isNull(member.value) ? null : member.value;
  }

  /** Returns a list's items, with those of lists in it, as aliases give. One value is one item. */
  private static List<Node> items(@Nullable Node node) {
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
  private Map<String, Member> members(@Nullable Node node, String what) {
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

  private void checkKey(Node key, List<String> known) {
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

  private static boolean isQuotedBoolean(Node node) {
    return node instanceof ScalarNode scalar
        && !scalar.isPlain()
        && (text(node).equalsIgnoreCase("true") || text(node).equalsIgnoreCase("false"));
  }

  private static @Nullable Boolean booleanOf(Node node) {
    return switch (node instanceof ScalarNode scalar && scalar.isPlain()
        ? text(node).toLowerCase(Locale.ROOT)
        : "") {
      case "true", "yes", "on" -> Boolean.TRUE;
      case "false", "no", "off" -> Boolean.FALSE;
      default -> null;
    };
  }

  private Location location(Node node) {
    return YamlNodes.locate(file, node.getStartMark());
  }

  private void fault(Node node, String message) {
    faults.add(TableRules.INVALID.finding(message).at(location(node)));
  }
}
