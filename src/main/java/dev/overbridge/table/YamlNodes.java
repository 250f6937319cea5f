package dev.overbridge.table;

import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonValue;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.comments.CommentLine;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/** Reads YAML or JSON into SnakeYAML's nodes, within a table's limits. */
public final class YamlNodes extends Composer {
  private static final int MAX_DEPTH = 50;
  private static final long MAX_EXPANDED_NODES = 2_000_000;
  private static final String QUOTE_GLOB = " A glob that starts with * needs quotes.";

  private final String name;
  private final IdentityHashMap<Node, Long> weights = new IdentityHashMap<>();

  private YamlNodes(String name, String text, LoaderOptions options) {
    super(new ParserImpl(new StreamReader(text), options), new Resolver(), options);
    this.name = name;
  }

  /** Returns the root, or null for an empty file. */
  public static @Nullable Node read(Content content) {
    String name = content.name();
    String text = content.text();
    if (text.stripLeading().startsWith("{")) {
      JsonValue json = jsonOrNull(content);
      if (json != null) {
        return fromJson(json, 0);
      }
      // YAML in flow style, which may be indented with tabs. SnakeYAML takes only spaces.
      text = text.replace('\t', ' ');
    }
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Integer.MAX_VALUE);
    options.setMaxAliasesForCollections(Integer.MAX_VALUE);
    options.setNestingDepthLimit(MAX_DEPTH);
    // No object is ever built from a tag, so any tag is harmless.
    options.setTagInspector(tag -> true);
    try {
      return new YamlNodes(name, text, options).document();
    } catch (MarkedYAMLException e) {
      throw syntaxError(name, text, e);
    } catch (ReaderException e) {
      throw invalid(
          lineAt(name, text, text.indexOf(e.getCodePoint())),
          String.format("YAML does not allow the character U+%04X.", e.getCodePoint())
              + " A table is text in UTF-8, or in UTF-16 with a byte-order mark.");
    } catch (YAMLException | IllegalArgumentException e) {
      throw invalid(Location.of(name), "Not valid YAML: " + e.getMessage() + ".");
    }
  }

  private static @Nullable JsonValue jsonOrNull(Content content) {
    try {
      return JsonDocument.parse(content).root();
    } catch (BadInputException notJson) {
      return null;
    }
  }

  /** SnakeYAML refuses some valid JSON, such as the escape \/ and a line break before a colon. */
  private static Node fromJson(JsonValue json, int depth) {
    if (depth > MAX_DEPTH) {
      throw invalid(json.location(), "This is nested over the limit of " + MAX_DEPTH + " levels.");
    }
    Mark start = mark(json.valueLocation());
    return switch (json.kind()) {
      case OBJECT -> {
        List<NodeTuple> members = new ArrayList<>();
        for (JsonValue member : json.entries()) {
          members.add(
              new NodeTuple(
                  quoted(member.key(), mark(member.location())), fromJson(member, depth + 1)));
        }
        yield new MappingNode(Tag.MAP, true, members, start, start, FlowStyle.FLOW);
      }
      case ARRAY -> {
        List<Node> items = new ArrayList<>();
        for (JsonValue item : json.elements()) {
          items.add(fromJson(item, depth + 1));
        }
        yield new SequenceNode(Tag.SEQ, true, items, start, start, FlowStyle.FLOW);
      }
      case STRING -> quoted(json.string(), start);
      case NUMBER, BOOLEAN, NULL, MISSING ->
          new ScalarNode(
              json.isPresent() ? Tag.STR : Tag.NULL, json.raw(), start, start, ScalarStyle.PLAIN);
    };
  }

  private static Node quoted(String text, Mark start) {
    return new ScalarNode(Tag.STR, text, start, start, ScalarStyle.DOUBLE_QUOTED);
  }

  private static Mark mark(Location at) {
    return new Mark(at.file(), 0, at.line() - 1, at.column() - 1, new int[0], 0);
  }

  public static boolean isNull(Node node) {
    return node.getTag().equals(Tag.NULL);
  }

  static boolean isText(Node node) {
    return node instanceof ScalarNode && !isNull(node);
  }

  /** Returns a scalar's text, and for any other node the empty one. */
  static String text(Node node) {
    if (!(node instanceof ScalarNode scalar)) {
      return "";
    }
    // "!name" is a tag to YAML, but whoever writes it here means "not name".
    String tag = node.getTag().getValue();
    return tag.startsWith("!") ? tag + scalar.getValue() : scalar.getValue();
  }

  private static BadInputException syntaxError(String name, String text, MarkedYAMLException e) {
    int conflict = ("\n" + text).indexOf("\n<<<<<<<");
    if (conflict >= 0) {
      return invalid(lineAt(name, text, conflict), "A merge conflict is still marked here.");
    }
    Location location = locate(name, e.getProblemMark());
    if (e.getProblem().contains("(TAB)")) {
      return invalid(location, "YAML does not allow a tab here. Type spaces instead.");
    }
    String context = e.getContext() == null ? "" : e.getContext() + ", ";
    Mark start = e.getContextMark();
    if (start != null && start.getLine() != e.getProblemMark().getLine()) {
      context = e.getContext() + " that starts on line " + (start.getLine() + 1) + ", ";
    }
    return invalid(location, "Not valid YAML: " + context + e.getProblem() + "." + hint(e, text));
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
    if (text.lines().limit(line + 1L).anyMatch(above -> above.strip().startsWith("//"))) {
      return " JSON has no comments, and those of YAML start with #.";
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
    return inAlias || problem.contains("undefined alias") ? QUOTE_GLOB : "";
  }

  private @Nullable Node document() {
    Node root = null;
    while (checkNode()) {
      Node next = getNode();
      if (!isNull(next)) {
        if (root != null) {
          throw invalid(next, "A second YAML document starts here. A table is one.");
        }
        root = next;
        weigh(root);
      }
    }
    return root;
  }

  /** Keeps the lone "!" of "! name", which the composer would drop. */
  @Override
  protected Node composeScalarNode(String anchor, List<CommentLine> comments) {
    String tag = ((ScalarEvent) parser.peekEvent()).getTag();
    Node node = super.composeScalarNode(anchor, comments);
    if ("!".equals(tag)) {
      node.setTag(new Tag(tag));
    }
    return node;
  }

  /** Returns how many nodes this is with every alias written out. */
  private long weigh(Node node) {
    Long known = weights.get(node);
    if (known != null) {
      return known;
    }
    if (node.isTwoStepsConstruction()) {
      throw invalid(node, "The anchor &" + node.getAnchor() + " holds an alias of itself.");
    }
    long weight = 1;
    if (node instanceof SequenceNode list) {
      for (Node item : list.getValue()) {
        weight += weigh(item);
      }
    } else if (node instanceof MappingNode map) {
      for (NodeTuple member : map.getValue()) {
        weight += weigh(member.getKeyNode()) + weigh(member.getValueNode());
      }
    }
    if (weight > MAX_EXPANDED_NODES) {
      throw invalid(
          node,
          "With aliases expanded, this is over the limit of " + MAX_EXPANDED_NODES + " values.");
    }
    weights.put(node, weight);
    return weight;
  }

  private static Location lineAt(String name, String text, int offset) {
    long breaks = text.chars().limit(Math.max(0, offset)).filter(c -> c == '\n').count();
    return new Location(name, 1 + (int) breaks, 0);
  }

  public static Location locate(String name, @Nullable Mark mark) {
    return mark == null
        ? Location.of(name)
        : new Location(name, mark.getLine() + 1, mark.getColumn() + 1);
  }

  private BadInputException invalid(Node node, String message) {
    return invalid(locate(name, node.getStartMark()), message);
  }

  private static BadInputException invalid(Location location, String message) {
    return new BadInputException(List.of(TableRules.INVALID.finding(message).at(location)));
  }
}
