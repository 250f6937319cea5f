package dev.overbridge.advice;

import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonEdits;
import dev.overbridge.json.JsonStyle;
import dev.overbridge.json.JsonValue;
import dev.overbridge.table.YamlNodes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;

/**
 * Adds rows to the text of a table. It only inserts, so every comment, row and line ending stays,
 * which no YAML library does when it writes a document again.
 */
public final class TableEditor {
  private static final String RESOURCES = "resources";
  private static final String NEW_TABLE = "version: 1\n";
  private static final Pattern LINE_BREAK = Pattern.compile("\r\n?|\n");
  private static final int STEP = 2;

  private final Content content;
  private final String newline;
  private final List<NewRow> added = new ArrayList<>();
  private String text;

  /** {@code content} is a well-formed table, or empty. */
  public TableEditor(Content content) {
    this.content = content;
    this.text = content.text();
    this.newline = text.contains("\r\n") ? "\r\n" : text.contains("\r") ? "\r" : "\n";
  }

  /** Adds the keys to the type's own row, or else as a row of their own. */
  public void add(NewRow row) {
    if (text.isBlank() && content.name().endsWith(".json")) {
      text = "{\n  \"version\": 1\n}\n";
    }
    String before = text;
    if (isJson()) {
      addToJson(row);
    } else {
      addToYaml(row);
    }
    if (!text.equals(before)) {
      added.add(row);
    }
  }

  /** Returns the rows that have changed the text. */
  public List<NewRow> added() {
    return added;
  }

  /** Returns the table in its own encoding. */
  public Content result() {
    return new Content(content.name(), (content.mark() + text).getBytes(content.charset()));
  }

  private Content current() {
    return Content.of(content.name(), text);
  }

  private boolean isJson() {
    try {
      return JsonDocument.parse(current()).root().isObject();
    } catch (BadInputException e) {
      return false;
    }
  }

  private void addToJson(NewRow row) {
    if (row.isCommentedOut()) {
      return;
    }
    JsonValue root = JsonDocument.parse(current()).root();
    String name =
        row.names().stream()
            .filter(each -> root.get(RESOURCES).get(each).isObject())
            .findFirst()
            .orElse(null);
    if (name != null) {
      row.keys().forEach((key, value) -> putJson(List.of(RESOURCES, name), key, value));
    } else if (root.get(RESOURCES).isObject()) {
      putJson(List.of(RESOURCES), row.names().get(0), row.withReason());
    } else {
      putJson(List.of(), RESOURCES, Map.of(row.names().get(0), row.withReason()));
    }
  }

  private void putJson(List<String> path, String key, Object value) {
    JsonDocument document = JsonDocument.parse(current());
    JsonValue object = document.root();
    for (String step : path) {
      object = object.get(step);
    }
    JsonEdits edits =
        new JsonEdits(
            document,
            document.root().entries().isEmpty() ? JsonStyle.PRETTY : JsonStyle.of(document));
    List<JsonValue> members = object.entries();
    JsonValue unset =
        members.stream().filter(member -> member.key().equals(key)).findFirst().orElse(null);
    if (unset != null) {
      edits.set(unset, value);
    } else {
      edits.insert(object, members.isEmpty() ? null : members.get(members.size() - 1), key, value);
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      edits.writeTo(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    text = out.toString(StandardCharsets.UTF_8);
  }

  private void addToYaml(NewRow row) {
    if (!(YamlNodes.read(current()) instanceof MappingNode)) {
      text +=
          (text.isEmpty() || endsALine(text.length()) ? "" : newline)
              + NEW_TABLE.replace("\n", newline);
    }
    MappingNode root = (MappingNode) Objects.requireNonNull(YamlNodes.read(current()));
    NodeTuple resources = member(root, RESOURCES);
    if (row.isCommentedOut()) {
      addComment(root, resources, row);
      return;
    }
    List<String> free = new ArrayList<>(row.names());
    for (String name : row.names()) {
      NodeTuple own = resources == null ? null : member(resources.getValueNode(), name);
      if (resources != null && own != null && isEditable(own.getValueNode(), row)) {
        put(resources.getValueNode(), own, row.keys(), 1);
        return;
      }
      free.removeIf(each -> own != null && each.equals(name));
    }
    if (free.isEmpty()) {
      throw new BadInputException(
          Location.of(content.name()),
          "The row "
              + row.names().get(0)
              + " is shared through an anchor, or has an empty key. Add this to it yourself: "
              + RowYaml.value(row.keys()));
    }
    Map<String, Object> entry = Map.of(free.get(0), row.withReason());
    if (resources == null) {
      insert(root, Map.of(RESOURCES, entry), 3);
    } else {
      put(root, resources, entry, 2);
    }
  }

  /** A row with an anchor is other types' row too. */
  private static boolean isEditable(Node row, NewRow wanted) {
    return row.getAnchor() == null
        && wanted.keys().keySet().stream().allMatch(key -> member(row, key) == null);
  }

  private void addComment(MappingNode root, @Nullable NodeTuple resources, NewRow row) {
    String entry = RowYaml.entry(row.names().get(0), row.withReason());
    if (root.getFlowStyle() == FlowStyle.FLOW || text.contains(entry)) {
      return;
    }
    if (resources == null) {
      insertLines(endOf(root), List.of(" ".repeat(column(root)) + RESOURCES + ":"));
      addToYaml(row);
    } else if (resources.getValueNode() instanceof MappingNode rows
        && rows.getFlowStyle() == FlowStyle.BLOCK) {
      insertLines(endOf(rows), List.of(" ".repeat(column(rows)) + "# " + entry));
    } else {
      insertLines(
          endOfLine(offset(resources.getValueNode().getEndMark())),
          List.of(" ".repeat(column(root) + STEP) + "# " + entry));
    }
  }

  /** Adds entries to the value of a member, which may be null or {@code {}} so far. */
  private void put(Node parent, NodeTuple member, Map<String, Object> entries, int levels) {
    Node value = member.getValueNode();
    boolean isInFlow = ((MappingNode) parent).getFlowStyle() == FlowStyle.FLOW;
    if (value instanceof MappingNode map && (isInFlow || !map.getValue().isEmpty())) {
      insert(map, entries, levels);
      return;
    }
    int start = offset(value.getStartMark());
    text =
        text.substring(0, start)
            + (isInFlow ? " " + RowYaml.value(entries) : "")
            + text.substring(offset(value.getEndMark()));
    if (!isInFlow) {
      insertLines(
          endOfLine(start),
          lines(entries, member.getKeyNode().getStartMark().getColumn() + STEP, levels));
    }
  }

  /** {@code levels} of the entries are written as blocks, if the map is one. */
  private void insert(MappingNode map, Map<String, Object> entries, int levels) {
    if (map.getFlowStyle() == FlowStyle.BLOCK) {
      insertLines(endOf(map), lines(entries, column(map), levels));
      return;
    }
    int at = text.indexOf('{', offset(map.getStartMark())) + 1;
    String flow = RowYaml.value(entries);
    text =
        text.substring(0, at)
            + flow.substring(1, flow.length() - 1)
            + (map.getValue().isEmpty() ? "" : ", ")
            + text.substring(at);
  }

  private static List<String> lines(Map<?, ?> entries, int indent, int levels) {
    List<String> lines = new ArrayList<>();
    entries.forEach(
        (key, value) -> {
          if (levels > 1 && value instanceof Map<?, ?> inner) {
            lines.add(" ".repeat(indent) + RowYaml.value(key) + ":");
            lines.addAll(lines(inner, indent + STEP, levels - 1));
          } else {
            lines.add(" ".repeat(indent) + RowYaml.entry(key.toString(), value));
          }
        });
    return lines;
  }

  private void insertLines(int at, List<String> lines) {
    text =
        text.substring(0, at)
            + (endsALine(at) ? "" : newline)
            + String.join(newline, lines)
            + newline
            + text.substring(at);
  }

  /**
   * Returns where a block's last line ends. Blank lines and outer comments after it belong to what
   * follows.
   */
  private int endOf(MappingNode block) {
    int end = offset(block.getEndMark());
    while (true) {
      int start =
          startOfLine(end - (text.startsWith("\r\n", end - 2) ? 2 : endsALine(end) ? 1 : 0));
      String line = text.substring(start, end);
      boolean isOuterComment =
          line.strip().startsWith("#") && line.indexOf('#') < Math.max(1, column(block));
      if (!line.isBlank() && !isOuterComment) {
        return end;
      }
      end = start;
    }
  }

  private int startOfLine(int at) {
    return Math.max(text.lastIndexOf('\n', at - 1), text.lastIndexOf('\r', at - 1)) + 1;
  }

  private int endOfLine(int at) {
    Matcher lineBreak = LINE_BREAK.matcher(text);
    return lineBreak.find(at) ? lineBreak.end() : text.length();
  }

  private boolean endsALine(int at) {
    return at > 0 && "\r\n".indexOf(text.charAt(at - 1)) >= 0;
  }

  private int offset(Mark mark) {
    return text.offsetByCodePoints(0, mark.getIndex());
  }

  private static int column(MappingNode block) {
    return block.getValue().get(0).getKeyNode().getStartMark().getColumn();
  }

  private static @Nullable NodeTuple member(Node map, String key) {
    List<NodeTuple> members = map instanceof MappingNode mapping ? mapping.getValue() : List.of();
    return members.stream()
        .filter(each -> each.getKeyNode() instanceof ScalarNode name && name.getValue().equals(key))
        .findFirst()
        .orElse(null);
  }
}
