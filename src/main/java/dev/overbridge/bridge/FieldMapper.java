package dev.overbridge.bridge;

import dev.overbridge.bridge.PulumiType.Scalar;
import dev.overbridge.terraform.Attribute;
import dev.overbridge.terraform.Attribute.Flag;
import dev.overbridge.terraform.Block;
import dev.overbridge.terraform.CtyType;
import dev.overbridge.terraform.NestedBlock;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Gives a block's fields their Pulumi names and types. */
final class FieldMapper {

  // A large provider repeats a few thousand names some hundred thousand times.
  private final Map<String, String> plurals = new HashMap<>();
  private final Map<String, String> camelCases = new HashMap<>();

  List<BridgedField> fields(Block block, Map<String, FieldInfo> infos) {
    Map<String, Attribute> attributes = new TreeMap<>(block.attributes());
    block.blocks().forEach((name, nested) -> attributes.put(name, asAttribute(nested)));
    List<BridgedField> fields = new ArrayList<>(attributes.size());
    Set<String> taken = new HashSet<>();
    for (Map.Entry<String, Attribute> entry : attributes.entrySet()) {
      String terraformName = entry.getKey();
      Attribute attribute = entry.getValue();
      FieldInfo info = infos.getOrDefault(terraformName, FieldInfo.NONE);
      PulumiType type = type(attribute, info);
      boolean maxItemsOne = false;
      if (type instanceof PulumiType.ArrayOf array) {
        NestedBlock nested = block.blocks().get(terraformName);
        maxItemsOne =
            Objects.requireNonNullElse(
                info.maxItemsOne(), nested != null && nested.maxItems() == 1);
        type = maxItemsOne ? array.items() : type;
        if (!maxItemsOne && info.name() == null) {
          terraformName = pluralUnlessTaken(terraformName, attributes.keySet(), infos);
        }
      }
      String name = info.name();
      if (name == null) {
        // No property, at any depth, may be called pulumi.
        name =
            entry.getKey().equals("pulumi")
                ? "pulumiInfo"
                : camelCases.computeIfAbsent(terraformName, BridgeNaming::camelCase);
      }
      // Names such as ip_4 and ip4 meet. The bridge drops one of the fields.
      while (!taken.add(name)) {
        name += "_";
      }
      fields.add(
          new BridgedField(
              entry.getKey(),
              name,
              type,
              maxItemsOne,
              attribute.flags(),
              attribute.description(),
              info));
    }
    return fields;
  }

  private String pluralUnlessTaken(
      String name, Set<String> siblings, Map<String, FieldInfo> infos) {
    String plural = plurals.computeIfAbsent(name, BridgeNaming::plural);
    String renamed = infos.getOrDefault(plural, FieldInfo.NONE).name();
    return !siblings.contains(plural) || (renamed != null && !renamed.equals(plural))
        ? plural
        : name;
  }

  /** The type is left open, since working it out at every level of a deep block is quadratic. */
  private static Attribute asAttribute(NestedBlock nested) {
    Set<Flag> flags = EnumSet.of(nested.minItems() > 0 ? Flag.REQUIRED : Flag.OPTIONAL);
    if (nested.block().deprecated()) {
      flags.add(Flag.DEPRECATED);
    }
    return new Attribute(CtyType.Primitive.DYNAMIC, nested, flags, nested.block().description());
  }

  private PulumiType type(Attribute attribute, FieldInfo info) {
    NestedBlock nested = attribute.nested();
    if (nested == null) {
      return type(attribute.type(), info);
    }
    PulumiType object = new PulumiType.ObjectOf(fields(nested.block(), info.fields()));
    return switch (nested.nesting()) {
      case SINGLE, GROUP -> object;
      case LIST, SET -> new PulumiType.ArrayOf(object);
      case MAP -> new PulumiType.MapOf(object);
    };
  }

  private PulumiType type(CtyType type, FieldInfo info) {
    if (type instanceof CtyType.ListOf list) {
      return new PulumiType.ArrayOf(type(list.element(), info));
    }
    if (type instanceof CtyType.SetOf set) {
      return new PulumiType.ArrayOf(type(set.element(), info));
    }
    if (type instanceof CtyType.MapOf map) {
      PulumiType values = type(map.element(), info);
      return new PulumiType.MapOf(values == Scalar.ANY ? Scalar.STRING : values);
    }
    if (type instanceof CtyType.ObjectOf object) {
      return new PulumiType.ObjectOf(fields(asBlock(object), info.fields()));
    }
    if (!(type instanceof CtyType.Primitive primitive)) {
      // A tuple, which Pulumi cannot describe.
      return Scalar.ANY;
    }
    return Objects.requireNonNullElse(
        info.scalar(),
        switch (primitive) {
          case STRING -> Scalar.STRING;
          case NUMBER -> Scalar.NUMBER;
          case BOOL -> Scalar.BOOLEAN;
          case DYNAMIC -> Scalar.ANY;
        });
  }

  /** An object type that names no optional attribute says nothing, so all may be left out. */
  private static Block asBlock(CtyType.ObjectOf object) {
    Map<String, Attribute> attributes = new HashMap<>();
    object
        .attributes()
        .forEach(
            (name, type) -> {
              boolean optional = object.optional().isEmpty() || object.optional().contains(name);
              attributes.put(name, Attribute.of(type, optional ? Flag.OPTIONAL : Flag.REQUIRED));
            });
    return new Block(attributes, Map.of());
  }
}
