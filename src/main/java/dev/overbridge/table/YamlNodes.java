package dev.overbridge.table;

import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;

/**
 * Reads YAML into nodes. It takes the parser's events directly: SnakeYAML's own tree would drop
 * repeated keys, and its type resolver slows the start.
 */
final class YamlNodes {
  private static final long MAX_EXPANDED_NODES = 2_000_000;
  private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");
  private static final String QUOTE_GLOB = " A glob that starts with * needs quotes.";

  private final String name;
  private final Parser parser;
  private final Map<String, Node> anchors = new HashMap<>();

  private YamlNodes(String name, String text) {
    this.name = name;
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Integer.MAX_VALUE);
    parser = new ParserImpl(new StreamReader(text), options);
  }

  static Node read(Content content) {
    String text = content.text();
    try {
      return new YamlNodes(content.name(), text).document();
    } catch (MarkedYAMLException e) {
      String context = e.getContext() == null ? "" : e.getContext() + ", ";
      Mark start = e.getContextMark();
      if (start != null && start.getLine() != e.getProblemMark().getLine()) {
        context = e.getContext() + " that starts on line " + (start.getLine() + 1) + ", ";
      }
      throw invalid(
          locate(content.name(), e.getProblemMark()),
          "Not valid YAML: " + context + e.getProblem() + "." + hint(e, text));
    } catch (ReaderException e) {
      int offset = text.indexOf(e.getCodePoint());
      int line = 1 + (int) text.chars().limit(Math.max(0, offset)).filter(c -> c == '\n').count();
      throw invalid(
          new Location(content.name(), line, 0),
          String.format("YAML does not allow the character U+%04X.", e.getCodePoint()));
    } catch (YAMLException | IllegalArgumentException e) {
      throw invalid(Location.of(content.name()), "Not valid YAML: " + e.getMessage() + ".");
    }
  }

  /** Names the usual slips, which the parser's own words do not. */
  private static String hint(MarkedYAMLException e, String text) {
    // The parser may notice a slip only on the next line.
    int line = e.getProblemMark().getLine();
    if (text.lines()
        .limit(line + 1L)
        .skip(Math.max(0, line - 1))
        .anyMatch(near -> near.contains("\u00a0"))) {
      return " A no-break space stands here or just above: type a plain one.";
    }
    String context = String.valueOf(e.getContext());
    String problem = e.getProblem();
    boolean inAlias = context.contains("an alias");
    if (inAlias
        ? problem.contains("found ]")
        : context.contains("flow") && problem.endsWith("got [")) {
      return " Inside [ ] or { }, a path with brackets needs quotes.";
    }
    if (problem.startsWith("mapping values")) {
      return " Check the indent. Text that holds a colon and a space needs quotes.";
    }
    return inAlias ? QUOTE_GLOB : "";
  }

  private Node document() {
    Node root = Node.scalar(Node.Kind.NULL, "", Location.of(name));
    while (!parser.checkEvent(Event.ID.StreamEnd)) {
      if (parser.getEvent().is(Event.ID.DocumentStart)) {
        Node next = node(0);
        if (root.kind() == Node.Kind.NULL) {
          root = next;
        } else if (next.kind() != Node.Kind.NULL) {
          throw invalid(next.location(), "A second YAML document starts here. A table is one.");
        }
      }
    }
    return root;
  }

  private Node node(int depth) {
    NodeEvent event = (NodeEvent) parser.getEvent();
    Location location = locate(name, event.getStartMark());
    if (event instanceof AliasEvent) {
      Node anchored = anchors.get(event.getAnchor());
      if (anchored == null) {
        throw invalid(
            location, "No anchor &" + event.getAnchor() + " ends before here." + QUOTE_GLOB);
      }
      return anchored;
    }
    Node node =
        event instanceof ScalarEvent scalar
            ? scalar(scalar, location)
            : container(event.is(Event.ID.MappingStart), location, depth);
    if (event.getAnchor() != null) {
      anchors.put(event.getAnchor(), node);
    }
    return node;
  }

  private static Node scalar(ScalarEvent event, Location location) {
    String tag = event.getTag();
    if (tag != null && tag.startsWith("!")) {
      // "!name" is a tag to YAML, but whoever writes it here means "not name".
      return Node.scalar(Node.Kind.STRING, tag + event.getValue(), location);
    }
    if (!event.isPlain()) {
      return Node.scalar(Node.Kind.STRING, event.getValue(), location);
    }
    Node.Kind kind = NULLS.contains(event.getValue()) ? Node.Kind.NULL : Node.Kind.PLAIN;
    return Node.scalar(kind, event.getValue(), location);
  }

  private Node container(boolean isMap, Location location, int depth) {
    if (depth == Node.MAX_DEPTH) {
      throw invalid(location, "The table is nested over the limit of " + depth + " levels.");
    }
    List<Node> children = new ArrayList<>();
    while (!parser.checkEvent(isMap ? Event.ID.MappingEnd : Event.ID.SequenceEnd)) {
      children.add(node(depth + 1));
    }
    parser.getEvent();
    Node node = Node.container(isMap ? Node.Kind.MAP : Node.Kind.LIST, children, location);
    if (node.weight() > MAX_EXPANDED_NODES) {
      throw invalid(
          location,
          "With aliases expanded, this is over the limit of " + MAX_EXPANDED_NODES + " values.");
    }
    return node;
  }

  private static Location locate(String name, @Nullable Mark mark) {
    return mark == null
        ? Location.of(name)
        : new Location(name, mark.getLine() + 1, mark.getColumn() + 1);
  }

  private static BadInputException invalid(Location location, String message) {
    return new BadInputException(List.of(TableRules.INVALID.finding(message).at(location)));
  }
}
