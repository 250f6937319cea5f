package dev.overbridge.inference;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.inference.Input.Form;
import dev.overbridge.inference.Input.Trait;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads a resource from its token and sets of the engine's values, where there is no schema. */
final class SampleOutline extends ResourceOutline {
  private final Map<PropertyPath, Input> seen = new HashMap<>();
  private final List<Input> inputs = new ArrayList<>();
  private final List<Input> leaves = new ArrayList<>();

  SampleOutline(String token, List<JsonNode> samples) {
    super(token);
    for (JsonNode sample : samples) {
      readBlock(Values.revealed(sample), PropertyPath.ROOT, Term.EMPTY, 0);
    }
    inputs.sort(Comparator.comparing(input -> input.name));
  }

  @Override
  List<Input> inputs() {
    return inputs;
  }

  @Override
  List<Input> leaves() {
    return leaves;
  }

  @Override
  List<Term> outputs() {
    return List.of();
  }

  @Override
  String description() {
    return "";
  }

  private void readBlock(JsonNode object, PropertyPath parent, Term block, int depth) {
    for (Map.Entry<String, JsonNode> member : object.properties()) {
      if (Values.isBookkeeping(member.getKey()) || member.getValue().isNull()) {
        continue;
      }
      Input input =
          seen.computeIfAbsent(
              parent.key(member.getKey()),
              path -> read(member.getKey(), member.getValue(), parent, block));
      JsonNode value = Values.revealed(member.getValue());
      for (JsonNode each : value.isArray() ? value : List.of(value)) {
        if (Values.isPlainObject(each)) {
          if (depth < DEEPEST_BLOCK) {
            readBlock(
                each,
                value.isArray() ? input.path.eachElement() : input.path,
                input.term,
                depth + 1);
          }
        } else if (!each.isBoolean() && !each.isNull() && !leaves.contains(input)) {
          leaves.add(input);
        }
      }
    }
  }

  private Input read(String name, JsonNode written, PropertyPath parent, Term block) {
    boolean topLevel = parent.equals(PropertyPath.ROOT);
    Set<Trait> traits =
        topLevel ? EnumSet.of(Trait.REQUIRED, Trait.FIXED) : EnumSet.noneOf(Trait.class);
    JsonNode value = Values.revealed(written);
    if (Values.isSecret(written)) {
      traits.add(Trait.SECRET);
    }
    if (value.isNumber() || value.path(0).isNumber()) {
      traits.add(Trait.NUMERIC);
    }
    if (value.isArray() || hasWildcard(parent)) {
      traits.add(Trait.MANY);
    }
    Input input = new Input(noun, parent, block, name, form(written), traits, null);
    if (topLevel) {
      inputs.add(input);
    }
    return input;
  }

  private static Form form(JsonNode value) {
    if (value.isContainerNode() && !Values.isSecret(value)) {
      return value.isArray() ? Form.LIST : Form.STRUCTURE;
    }
    return value.isBoolean() ? Form.FLAG : Form.SCALAR;
  }
}
