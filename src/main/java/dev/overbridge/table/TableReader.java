package dev.overbridge.table;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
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

  private final Supplier<Collection<String>> ruleIds;
  private final List<Finding> faults = new ArrayList<>();

  TableReader(Supplier<Collection<String>> ruleIds) {
    this.ruleIds = ruleIds;
  }

  private static List<String> rowKeys() {
    List<String> keys = new ArrayList<>(List.of("reason"));
    for (RowKey key : RowKey.values()) {
      keys.add(key.key());
    }
    return List.copyOf(keys);
  }

  Table read(Node root) {
    Map<String, Member> table = members(root, "A table");
    checkVersion(value(table, "version"));
    for (Member member : table.values()) {
      if (!member.key.text().startsWith(EXTENSION_PREFIX)) {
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
    return new Table(rows, acceptances, faults);
  }

  private void checkVersion(@Nullable Node version) {
    if (version != null && !List.of("1", "1.0").contains(version.text())) {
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
    Origin origin = new Origin(name.text().strip(), text(row, "reason"), name.location());
    for (RowKey key : RowKey.values()) {
      Member member = row.get(key.key());
      if (member == null) {
        continue;
      }
      Boolean on = booleanOf(member.value);
      if (member.value.kind() == Node.Kind.NULL) {
        fault(member.key, key.key() + " has no value. Give it one, or delete it.");
      } else if (key.form() != RowKey.Form.PATHS && isQuotedBoolean(member.value)) {
        fault(
            member.value,
            "Write " + member.value.text() + " without quotes. In quotes it is a path.");
      } else if (on == null || key.form() == RowKey.Form.PATHS) {
        paths(key, member.value, origin, directives);
      } else if (!on && Glob.isPattern(name.text())) {
        fault(member.value, key.key() + ": false needs an exact name, to exempt from a glob.");
      } else {
        directives.add(
            new Directive(
                key,
                PropertyPath.ROOT,
                on ? Condition.ALWAYS : Condition.NEVER,
                origin.at(member.key.location())));
      }
    }
    return new WrittenRow(origin.row(), name.location(), directives);
  }

  private void paths(RowKey key, Node value, Origin origin, List<Directive> directives) {
    for (Node item : items(value)) {
      if (key == RowKey.FORCE_NEW && switchesOff(item)) {
        fault(item, CANNOT_SWITCH_OFF);
      } else if (!item.isText() || (item.text().equals(value.text()) && booleanOf(item) != null)) {
        fault(item, key.key() + " takes a path or a list of paths.");
      } else {
        PropertyPath path = path(item);
        if (path != null) {
          directives.add(new Directive(key, path, Condition.ALWAYS, origin.at(item.location())));
        }
      }
    }
  }

  private static boolean switchesOff(Node item) {
    for (Node child : item.children()) {
      if (Boolean.FALSE.equals(booleanOf(child))) {
        return true;
      }
    }
    return Boolean.FALSE.equals(booleanOf(item))
        || item.text().startsWith("!")
        || item.text().startsWith("-");
  }

  private @Nullable PropertyPath path(Node node) {
    try {
      return PropertyPath.parse(node.text().strip());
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
            node.location()));
  }

  private String required(Map<String, Member> entry, String key, Node owner) {
    int faultsBefore = faults.size();
    String text = text(entry, key);
    if (text.isEmpty() && faults.size() == faultsBefore) {
      fault(owner, "An accept entry needs a " + key + ".");
    }
    return text;
  }

  private String text(Map<String, Member> members, String key) {
    Node node = value(members, key);
    if (node != null && !node.isText()) {
      fault(node, key + " takes text. If it holds a colon or brackets, put it in quotes.");
    }
    return node == null ? "" : node.text().strip();
  }

  private static @Nullable Node value(Map<String, Member> members, String key) {
    Member member = members.get(key);
    return member == null || member.value.kind() == Node.Kind.NULL ? null : member.value;
  }

  /** Returns a list's items, with those of lists in it, as aliases give. One value is one item. */
  private static List<Node> items(@Nullable Node node) {
    List<Node> items = new ArrayList<>();
    Deque<Node> pending = new ArrayDeque<>(node == null ? List.of() : List.of(node));
    while (!pending.isEmpty()) {
      Node next = pending.pop();
      if (next.kind() != Node.Kind.LIST) {
        items.add(next);
        continue;
      }
      for (int i = next.children().size() - 1; i >= 0; i--) {
        pending.push(next.children().get(i));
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

  private Map<String, Member> ownMembers(Node map, String what) {
    Map<String, Member> members = new LinkedHashMap<>();
    if (map.kind() != Node.Kind.MAP) {
      if (map.kind() != Node.Kind.NULL) {
        fault(map, what + " should be a map of keys to values.");
      }
      return members;
    }
    for (int i = 0; i < map.children().size(); i += 2) {
      Node key = map.children().get(i);
      Member first = members.get(key.text());
      if (!key.isText()) {
        fault(key, "A key should be a name. If it is one, put it in quotes.");
      } else if (first != null) {
        fault(key, key.text() + " is repeated: it is on line " + first.key.location().line() + ".");
      } else {
        members.put(key.text(), new Member(key, map.children().get(i + 1)));
      }
    }
    return members;
  }

  private void checkKey(Node key, List<String> known) {
    if (!known.contains(key.text())) {
      fault(key, "Unknown key " + key.text() + "." + Words.didYouMean(key.text(), known));
    }
  }

  private static boolean isQuotedBoolean(Node node) {
    return node.kind() == Node.Kind.STRING
        && (node.text().equalsIgnoreCase("true") || node.text().equalsIgnoreCase("false"));
  }

  private static @Nullable Boolean booleanOf(Node node) {
    return switch (node.kind() == Node.Kind.PLAIN ? node.text().toLowerCase(Locale.ROOT) : "") {
      case "true", "yes", "on" -> Boolean.TRUE;
      case "false", "no", "off" -> Boolean.FALSE;
      default -> null;
    };
  }

  private void fault(Node node, String message) {
    faults.add(TableRules.INVALID.finding(message).at(node.location()));
  }
}
