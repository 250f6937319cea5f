package dev.overbridge.advice;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.emitter.Emitter;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.resolver.Resolver;
import org.yaml.snakeyaml.serializer.Serializer;

/**
 * Writes parts of a table as YAML, each on one line, so that they can be pasted or commented out.
 */
public final class RowYaml {
  private static final int LONGEST_KEY = 1024;
  private static final Resolver RESOLVER = new Resolver();

  private RowYaml() {}

  /**
   * Returns {@code key: value}, for a value of maps, collections, switches, numbers, texts and
   * paths.
   */
  public static String entry(String key, Object value) {
    NodeTuple entry = new NodeTuple(node(key), node(value));
    return emit(new MappingNode(Tag.MAP, List.of(entry), FlowStyle.BLOCK));
  }

  /** Returns such a value alone. */
  public static String value(Object value) {
    return emit(node(value));
  }

  private static Node node(Object value) {
    if (value instanceof Map<?, ?> map) {
      List<NodeTuple> entries = new ArrayList<>();
      map.forEach((key, each) -> entries.add(new NodeTuple(node(key), node(each))));
      return new MappingNode(Tag.MAP, entries, FlowStyle.FLOW);
    }
    if (value instanceof Collection<?> list) {
      return new SequenceNode(Tag.SEQ, list.stream().map(RowYaml::node).toList(), FlowStyle.FLOW);
    }
    if (value instanceof BigDecimal number) {
      return new ScalarNode(
          number.scale() > 0 ? Tag.FLOAT : Tag.INT,
          number.toPlainString(),
          null,
          null,
          ScalarStyle.PLAIN);
    }
    String text = value.toString();
    // Only double quotes keep every text on one line.
    boolean isWord =
        text.chars().allMatch(c -> c == '_' || c == '.' || Character.isLetterOrDigit(c));
    return new ScalarNode(
        value instanceof Boolean ? Tag.BOOL : Tag.STR,
        text,
        null,
        null,
        isWord ? ScalarStyle.PLAIN : ScalarStyle.DOUBLE_QUOTED);
  }

  private static String emit(Node node) {
    DumperOptions options = new DumperOptions();
    options.setSplitLines(false);
    options.setWidth(Integer.MAX_VALUE);
    options.setMaxSimpleKeyLength(LONGEST_KEY);
    // Escapes also disarm the characters that turn the direction of text.
    options.setAllowUnicode(false);
    StringWriter out = new StringWriter();
    Serializer serializer = new Serializer(new Emitter(out, options), RESOLVER, options, null);
    try {
      serializer.open();
      serializer.serialize(node);
      serializer.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString().strip();
  }
}
