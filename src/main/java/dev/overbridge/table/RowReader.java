package dev.overbridge.table;

import static dev.overbridge.table.TableNodes.booleanOf;
import static dev.overbridge.table.TableNodes.isQuotedBoolean;
import static dev.overbridge.table.TableNodes.items;
import static dev.overbridge.table.TableNodes.value;
import static dev.overbridge.table.YamlNodes.isNull;
import static dev.overbridge.table.YamlNodes.isText;
import static dev.overbridge.table.YamlNodes.text;

import dev.overbridge.property.PropertyPath;
import dev.overbridge.table.TableNodes.Member;
import dev.overbridge.text.Glob;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** Checks the form of one row, and turns it into directives. */
final class RowReader {
  static final List<String> ROW_KEYS = rowKeys();

  private static final String PATH = "path";
  private static final String WHEN = "when";
  private static final String TOKEN = "[\\w.-]+:[\\w./-]+:[\\w.-]+";
  private static final String CSHARP_IDENTIFIER = "[\\p{L}_][\\p{L}\\d_]*";
  private static final String CANNOT_SWITCH_OFF =
      "The table cannot switch upstream's ForceNew off: the provider would still replace. To ignore some or all changes there, see compare, ignoreDrift and createOnly.";

  private final TableNodes nodes;
  private final Origin origin;
  private final List<Directive> directives = new ArrayList<>();

  private RowReader(TableNodes nodes, Origin origin) {
    this.nodes = nodes;
    this.origin = origin;
  }

  private static List<String> rowKeys() {
    List<String> keys = new ArrayList<>(List.of("reason"));
    for (RowKey key : RowKey.values()) {
      keys.add(key.key());
    }
    return List.copyOf(keys);
  }

  static WrittenRow read(TableNodes nodes, Node name, Node body) {
    Map<String, Member> row = nodes.members(body, "A row");
    for (Member member : row.values()) {
      nodes.checkKey(member.key(), ROW_KEYS);
    }
    Origin origin =
        new Origin(text(name).strip(), nodes.textOf(row, "reason"), nodes.location(name));
    RowReader reader = new RowReader(nodes, origin);
    for (RowKey key : RowKey.values()) {
      Member member = row.get(key.key());
      if (member != null) {
        reader.readKey(key, member);
      }
    }
    nodes.checkReason(row, ROW_KEYS);
    if (reader.directives.isEmpty()) {
      String message =
          "The row " + origin.row() + " does nothing: it names no path and switches nothing on.";
      nodes.warnings.add(TableRules.DOES_NOTHING.finding(message).at(origin.location()));
    }
    return new WrittenRow(origin.row(), origin.reason(), origin.location(), reader.directives);
  }

  private void readKey(RowKey key, Member member) {
    Node value = member.value();
    RowKey.Form form = key.form();
    boolean takesSwitch = form == RowKey.Form.ORDER || form == RowKey.Form.SWITCH;
    Boolean on = booleanOf(value);
    if (isNull(value)) {
      nodes.fault(member.key(), key.key() + " has no value. Give it one, or delete it.");
    } else if (form == RowKey.Form.ORDER && isQuotedBoolean(value)) {
      nodes.fault(value, "Write " + text(value) + " without quotes. In quotes it is a path.");
    } else if (on != null && takesSwitch) {
      if (!on && form == RowKey.Form.ORDER && Glob.isPattern(origin.row())) {
        nodes.fault(value, key.key() + ": false needs an exact name, to exempt from a glob.");
      } else {
        add(key, List.of(), on ? Condition.ALWAYS : Condition.NEVER, member.key());
      }
    } else if (on != null || form == RowKey.Form.SWITCH) {
      refuse(key, value);
    } else if (form == RowKey.Form.GROUP) {
      group(key, value);
    } else if (form == RowKey.Form.GROUPS) {
      for (Node entry : value instanceof SequenceNode list ? list.getValue() : List.of(value)) {
        group(key, entry);
      }
    } else if (form == RowKey.Form.MODES) {
      modes(key, value);
    } else if (form == RowKey.Form.VALUES) {
      values(key, value);
    } else if (form == RowKey.Form.TOKENS) {
      for (Node item : items(value)) {
        alias(item);
      }
    } else if (form == RowKey.Form.NOTICES) {
      for (Node item : items(value)) {
        if (item instanceof MappingNode) {
          values(key, item);
        } else {
          addValue(key, List.of(), item, item);
        }
      }
    } else {
      for (Node item : items(value)) {
        item(key, item);
      }
    }
  }

  private void item(RowKey key, Node item) {
    if (key == RowKey.FORCE_NEW && switchesOff(item)) {
      nodes.fault(item, CANNOT_SWITCH_OFF);
    } else if (item instanceof MappingNode && !key.conditions().isEmpty()) {
      conditional(key, item);
    } else {
      PropertyPath path = path(key, item);
      if (path != null) {
        add(key, List.of(path), Condition.ALWAYS, item);
      }
    }
  }

  private void conditional(RowKey key, Node item) {
    Map<String, Member> entry = nodes.members(item, "An entry");
    Set<String> keys = key.replaces() ? Set.of(PATH, WHEN) : Set.of(WHEN);
    Node when = value(entry, WHEN);
    if (when == null || !entry.keySet().equals(keys)) {
      refuse(key, item);
      return;
    }
    Condition condition = condition(key, when);
    Member written = entry.get(PATH);
    PropertyPath path = written == null ? null : path(key, written.value());
    if (condition != null && (written == null || path != null)) {
      add(key, path == null ? List.of() : List.of(path), condition, item);
    }
  }

  /** A group with one path left out would say something else, so it is whole or absent. */
  private void group(RowKey key, Node value) {
    List<Node> items = items(value);
    List<PropertyPath> paths = new ArrayList<>();
    for (Node item : items) {
      PropertyPath path = path(key, item);
      if (path != null) {
        paths.add(path);
      }
    }
    if (items.isEmpty() && key.form() == RowKey.Form.GROUPS) {
      refuse(key, value);
    } else if (paths.size() == items.size()) {
      add(key, paths, Condition.ALWAYS, value);
    }
  }

  private void modes(RowKey key, Node value) {
    if (!(value instanceof MappingNode)) {
      refuse(key, value);
      return;
    }
    for (Member member : nodes.members(value, key.key()).values()) {
      PropertyPath path = nodes.path(member.key());
      List<Node> words = items(member.value());
      for (Node word : words.isEmpty() ? List.of(member.value()) : words) {
        Condition mode = condition(key, word);
        if (path != null && mode != null) {
          add(key, List.of(path), mode, member.key());
        }
      }
    }
  }

  private void values(RowKey key, Node map) {
    if (!(map instanceof MappingNode)) {
      refuse(key, map);
      return;
    }
    for (Member member : nodes.members(map, key.key()).values()) {
      PropertyPath path = nodes.path(member.key());
      if (path != null) {
        addValue(key, List.of(path), member.value(), member.key());
      }
    }
  }

  private void addValue(RowKey key, List<PropertyPath> paths, Node written, Node place) {
    Object value = TableNodes.scalarOf(written);
    String text = value instanceof String string ? string.strip() : "";
    boolean isValid =
        switch (key) {
          case DEPRECATED -> !text.isEmpty();
          case CSHARP_NAME -> text.matches(CSHARP_IDENTIFIER);
          case ALIASES -> text.matches(TOKEN);
          default -> value != null;
        };
    if (!isValid) {
      refuse(key, isNull(written) ? place : written);
      return;
    }
    // A default is data, so it alone keeps the space around it.
    boolean isData = key == RowKey.DEFAULT || key == RowKey.STATE_DEFAULT;
    directives.add(
        new Directive(
            key, paths, Condition.ALWAYS, isData ? value : text, origin.at(nodes.location(place))));
  }

  private void alias(Node item) {
    if (Glob.isPattern(origin.row())) {
      nodes.fault(
          item, "aliases needs an exact name, as an earlier token was that of one resource.");
    } else {
      addValue(RowKey.ALIASES, List.of(), item, item);
    }
  }

  private @Nullable Condition condition(RowKey key, Node word) {
    Map<String, Condition> known = key.conditions();
    Condition condition = known.get(text(word));
    if (condition == null) {
      boolean several = key == RowKey.COMPARE && text(word).contains(",");
      nodes.fault(
          word,
          "Here "
              + key.key()
              + " takes "
              + Words.list(known.keySet(), "or")
              + (several ? ". Put several in brackets: [" + text(word) + "]." : "."));
    }
    return condition;
  }

  private @Nullable PropertyPath path(RowKey key, Node item) {
    if (isText(item)) {
      return nodes.path(item);
    }
    refuse(key, item);
    return null;
  }

  private void refuse(RowKey key, Node value) {
    String expected =
        switch (key.form()) {
          case PATHS -> "a path or a list of paths.";
          case TRIGGERS ->
              "a path or a list of paths. One may be written {path: NAME, when: added}, or with when: removed.";
          case ORDER -> "a path or a list of paths, or else true, false or {when: clash}.";
          case GROUP ->
              "the list of inputs that name the remote object, or [] for one in each account.";
          case GROUPS ->
              "a list in which each entry is a path, or a list of paths that must all agree.";
          case SWITCH -> "true or false, without quotes.";
          case MODES -> "a map from a path to how it is compared, such as {domain: ignoreCase}.";
          case VALUES ->
              key == RowKey.CSHARP_NAME
                  ? "a map from a path to a name in C#, such as {account: AccountName}."
                  : "a map from a path to one text, number or switch, such as {tier: basic}.";
          case TOKENS ->
              "the earlier tokens of the resource, such as [\"acme:index/login:Login\"].";
          case NOTICES -> "a message for the whole resource, or a map from a path to a message.";
        };
    nodes.fault(
        value,
        key == RowKey.FORCE_NEW && switchesOff(value)
            ? CANNOT_SWITCH_OFF
            : key.key() + " takes " + expected);
  }

  private void add(RowKey key, List<PropertyPath> paths, Condition condition, Node place) {
    directives.add(new Directive(key, paths, condition, origin.at(nodes.location(place))));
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
}
