package dev.overbridge.inference;

import dev.overbridge.bridge.BridgeNaming;
import dev.overbridge.inference.Input.Form;
import dev.overbridge.inference.Input.Trait;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import dev.overbridge.schema.Shape;
import dev.overbridge.schema.TypeRef;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a resource from a schema. Documentation and blocks are read only if a rule asks. */
final class SchemaOutline extends ResourceOutline {
  private static final int MOST_BLOCKS = 64;

  /** A block that has yet to be read. */
  private record Block(Shape shape, PropertyPath path, Term name, int depth) {}

  private final PulumiSchema schema;
  private final Resource resource;
  private final Map<Property, Input> topLevel = new HashMap<>();
  private final List<Input> inputs = new ArrayList<>();
  private @Nullable List<Input> leaves;
  private @Nullable List<Term> outputs;

  SchemaOutline(PulumiSchema schema, Resource resource, Set<String> replacing) {
    super(resource.token());
    this.schema = schema;
    this.resource = resource;
    Property renamedId = renamedId();
    for (Property property : resource.inputs().properties().values()) {
      if (!property.equals(renamedId)) {
        Set<Trait> traits = traits(property, replacing.contains(property.name()));
        Input input = read(property, PropertyPath.ROOT, Term.EMPTY, traits);
        topLevel.put(property, input);
        inputs.add(input);
      }
    }
  }

  @Override
  List<Input> inputs() {
    return inputs;
  }

  @Override
  List<Input> leaves() {
    if (leaves == null) {
      leaves = readLeaves();
    }
    return leaves;
  }

  @Override
  List<Term> outputs() {
    if (outputs == null) {
      outputs = new ArrayList<>();
      for (String name : resource.outputs().properties().keySet()) {
        if (resource.inputs().get(name) == null) {
          outputs.add(Term.of(name));
        }
      }
    }
    return outputs;
  }

  @Override
  String description() {
    return resource.description();
  }

  private List<Input> readLeaves() {
    List<Block> blocks =
        new ArrayList<>(List.of(new Block(resource.inputs(), PropertyPath.ROOT, Term.EMPTY, 0)));
    List<Input> found = new ArrayList<>();
    for (int i = 0; i < Math.min(blocks.size(), MOST_BLOCKS); i++) {
      Block block = blocks.get(i);
      for (Property property : block.shape().properties().values()) {
        Input input =
            block.depth() == 0
                ? topLevel.get(property)
                : read(property, block.path(), block.name(), EnumSet.noneOf(Trait.class));
        TypeRef innermost = property.type().innermost();
        if (input == null || innermost.name().equals("boolean")) {
          continue;
        }
        Shape nested = schema.objectType(innermost);
        if (nested == null) {
          found.add(input);
        } else if (block.depth() < DEEPEST_BLOCK) {
          PropertyPath inside = property.type().throughCollections(input.path);
          blocks.add(new Block(nested, inside, input.term, block.depth() + 1));
        }
      }
    }
    return found;
  }

  private Input read(Property property, PropertyPath parent, Term block, Set<Trait> traits) {
    String type = property.type().innermost().name();
    if (type.equals("integer") || type.equals("number")) {
      traits.add(Trait.NUMERIC);
    }
    if (hasWildcard(property.type().throughCollections(parent))) {
      traits.add(Trait.MANY);
    }
    return new Input(noun, parent, block, property.name(), form(property.type()), traits, property);
  }

  private Set<Trait> traits(Property property, boolean replaces) {
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    if (property.isRequired()) {
      Collections.addAll(traits, Trait.REQUIRED, Trait.FIXED);
    }
    if (replaces) {
      Collections.addAll(traits, Trait.REPLACES, Trait.FIXED);
    }
    if (isFilledIn(property)) {
      traits.add(Trait.FILLED_IN);
    }
    if (property.isSecret()) {
      traits.add(Trait.SECRET);
    }
    return traits;
  }

  private boolean isFilledIn(Property input) {
    return !input.isRequired() && resource.outputs().required().contains(input.name());
  }

  private Form form(TypeRef type) {
    return switch (type.kind()) {
      case ARRAY -> Form.LIST;
      case PRIMITIVE -> type.name().equals("boolean") ? Form.FLAG : Form.SCALAR;
      case UNION -> Form.SCALAR;
      case NAMED -> {
        // An enum is a scalar, and so in effect is an object that wraps an id.
        Shape shape = schema.objectType(type);
        yield shape == null || shape.required().equals(Set.of("id")) ? Form.SCALAR : Form.STRUCTURE;
      }
      case MAP, EXTERNAL, ANY -> Form.STRUCTURE;
    };
  }

  /**
   * SDKv2 adds an {@code id} to every resource, and the dynamic bridge turns it into an input such
   * as a Secret's secretId. That input says nothing of what names the object, so it is left out.
   */
  private @Nullable Property renamedId() {
    if (!schema.document().root().get("parameterization").isObject()) {
      return null;
    }
    // The bridge takes the first name that is free, so the search ends at one that is not in use.
    Property renamed = null;
    for (String name : BridgeNaming.namesForId(schema.name(), resource.name())) {
      String taken = outputSpelled(name.replace("_", ""));
      if (taken == null) {
        break;
      }
      Property input = resource.inputs().get(taken);
      if (input != null && isFilledIn(input) && input.description().isEmpty()) {
        renamed = input;
      }
    }
    return renamed;
  }

  private @Nullable String outputSpelled(String letters) {
    return resource.outputs().properties().keySet().stream()
        .filter(letters::equalsIgnoreCase)
        .findFirst()
        .orElse(null);
  }
}
