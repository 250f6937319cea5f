package dev.overbridge.inference;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import dev.overbridge.schema.Shape;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * An input that is a string, a number or a list of those, at the top or inside a block.
 *
 * @param block the name of the block that it is in; empty at the top
 * @param many whether its path leads to more than one value
 */
record Field(
    PropertyPath path, Term term, Term block, boolean text, boolean many, String description) {
  /** What a resource holds is named near its top, and types may be recursive or huge. */
  private static final int DEEPEST_BLOCK = 2;

  private static final int MOST_BLOCKS = 64;
  private static final Term TOP = new Term(List.of());
  private static final Set<String> POINTERS = Set.of("source", "selflink");

  static List<Field> of(PulumiSchema schema, Resource resource) {
    record Block(Shape shape, PropertyPath path, Term term, int depth) {}
    List<Block> blocks = new ArrayList<>();
    blocks.add(new Block(resource.inputs(), PropertyPath.ROOT, TOP, 0));
    List<Field> fields = new ArrayList<>();
    for (int i = 0; i < Math.min(blocks.size(), MOST_BLOCKS); i++) {
      Block block = blocks.get(i);
      for (Property property : block.shape().properties().values()) {
        PropertyPath path = block.path().key(property.name());
        PropertyPath inside = property.type().throughCollections(path);
        Term term = Term.of(property.name());
        Shape nested = schema.objectType(property.type().innermost());
        String type = property.type().innermost().name();
        if (nested != null && block.depth() < DEEPEST_BLOCK) {
          blocks.add(new Block(nested, inside, term, block.depth() + 1));
        } else if (nested == null && !type.equals("boolean")) {
          boolean text = !type.equals("integer") && !type.equals("number");
          fields.add(
              new Field(path, term, block.term(), text, hasMany(inside), property.description()));
        }
      }
    }
    return fields;
  }

  static List<Field> of(List<JsonNode> samples) {
    Map<PropertyPath, Field> fields = new LinkedHashMap<>();
    for (JsonNode sample : samples) {
      collect(Values.revealed(sample), PropertyPath.ROOT, TOP, 0, fields);
    }
    return List.copyOf(fields.values());
  }

  private static void collect(
      JsonNode object, PropertyPath at, Term block, int depth, Map<PropertyPath, Field> fields) {
    for (Map.Entry<String, JsonNode> member : object.properties()) {
      if (Values.isBookkeeping(member.getKey())) {
        continue;
      }
      JsonNode value = Values.revealed(member.getValue());
      PropertyPath path = at.key(member.getKey());
      PropertyPath inside = value.isArray() ? path.eachElement() : path;
      Term term = Term.of(member.getKey());
      for (JsonNode each : value.isArray() ? value : List.of(value)) {
        if (!Values.isPlainObject(each) && !each.isBoolean() && !each.isNull()) {
          fields.putIfAbsent(
              path, new Field(path, term, block, !each.isNumber(), hasMany(inside), ""));
        } else if (depth < DEEPEST_BLOCK) {
          collect(each, inside, term, depth + 1, fields);
        }
      }
    }
  }

  private static boolean hasMany(PropertyPath path) {
    return path.steps().stream().anyMatch(PropertyPath.Step::isWildcard);
  }

  /** Returns what it gives or points to: "disk" for diskId, and for the id inside a disk. */
  Term thing() {
    return namesItsBlock() ? block : term.stem();
  }

  /** Returns whether it points to another object by an id. */
  boolean isPointer() {
    return term.isId() || POINTERS.contains(term.joined());
  }

  boolean isBeside(Field other) {
    return parent().equals(other.parent());
  }

  private boolean namesItsBlock() {
    return isPointer() && (term.stem().isEmpty() || POINTERS.contains(term.joined()));
  }

  private PropertyPath parent() {
    return path.prefix(path.steps().size() - 1);
  }
}
