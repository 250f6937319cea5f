package dev.overbridge.probe.settings;

import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import dev.overbridge.plugin.Value;
import dev.overbridge.table.YamlNodes;
import dev.overbridge.terraform.Block;
import dev.overbridge.terraform.CtyType;
import dev.overbridge.terraform.CtyType.Primitive;
import dev.overbridge.text.Words;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** Reads a provider's settings from YAML or JSON, by their types. No error quotes a value. */
final class SettingsReader {
  private final String file;

  SettingsReader(String file) {
    this.file = file;
  }

  static Value read(Content content, Block provider) {
    return new SettingsReader(content.name()).value("The file", root(content), provider.type());
  }

  static Node root(Content content) {
    Node root;
    try {
      root = YamlNodes.read(content);
    } catch (BadInputException e) {
      Finding cause = e.findings().get(0);
      throw new BadInputException(cause.location(), cause.message());
    }
    if (root == null) {
      throw new BadInputException(
          Location.of(content.name()),
          "This is empty. It should hold the provider's settings, such as region: us-east-1.");
    }
    return root;
  }

  Value value(String name, Node node, CtyType type) {
    if (YamlNodes.isNull(node)) {
      return Value.NULL;
    } else if (type instanceof CtyType.ObjectOf object) {
      return object(name, node, object.attributes());
    } else if (type instanceof CtyType.MapOf map) {
      Map<String, Value> entries = new TreeMap<>();
      members(name, node).forEach((key, it) -> entries.put(key, value(key, it, map.element())));
      return Value.of(entries);
    } else if (type instanceof CtyType.ListOf list) {
      return elements(name, node, list.element());
    } else if (type instanceof CtyType.SetOf set) {
      return elements(name, node, set.element());
    } else if (node instanceof ScalarNode scalar && type instanceof Primitive primitive) {
      return scalar(name, scalar, primitive);
    }
    throw error(node, name + " should be a single value.");
  }

  private Value object(String name, Node node, Map<String, CtyType> fields) {
    Map<String, Value> object = new TreeMap<>();
    members(name, node)
        .forEach(
            (key, member) -> {
              CtyType type = fields.get(key);
              if (type == null) {
                throw error(
                    member,
                    "The provider has no setting "
                        + key
                        + "."
                        + Words.didYouMean(key, fields.keySet()));
              }
              object.put(key, value(key, member, type));
            });
    return Value.of(object);
  }

  /** As in Terraform's JSON syntax, a lone block needs no list round it. */
  private Value elements(String name, Node node, CtyType type) {
    if (!(node instanceof SequenceNode) && !(type instanceof CtyType.ObjectOf)) {
      throw error(node, name + " should be a list.");
    }
    List<Node> elements = node instanceof SequenceNode list ? list.getValue() : List.of(node);
    return new Value.ListOf(elements.stream().map(it -> value(name, it, type)).toList());
  }

  private Value scalar(String name, ScalarNode node, Primitive type) {
    String text = node.getValue();
    if (type == Primitive.NUMBER) {
      try {
        return new Value.Decimal(new BigDecimal(text));
      } catch (NumberFormatException e) {
        throw error(node, name + " should be a number.");
      }
    } else if (type == Primitive.BOOL) {
      return switch (text.toLowerCase(Locale.ROOT)) {
        case "true" -> Value.of(true);
        case "false" -> Value.of(false);
        default -> throw error(node, name + " should be true or false.");
      };
    }
    return Value.of(text);
  }

  Map<String, Node> members(String name, Node node) {
    if (!(node instanceof MappingNode map)) {
      throw error(node, name + " should be a mapping of names to values.");
    }
    Map<String, Node> members = new LinkedHashMap<>();
    for (NodeTuple member : map.getValue()) {
      String key = member.getKeyNode() instanceof ScalarNode text ? text.getValue() : "";
      if (members.put(key, member.getValueNode()) != null) {
        throw error(member.getKeyNode(), key + " is set twice.");
      }
    }
    return members;
  }

  private BadInputException error(Node node, String message) {
    return new BadInputException(YamlNodes.locate(file, node.getStartMark()), message);
  }
}
