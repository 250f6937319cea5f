package dev.overbridge.bridge;

import dev.overbridge.bridge.PulumiType.Scalar;
import dev.overbridge.terraform.Attribute;
import dev.overbridge.terraform.Block;
import dev.overbridge.terraform.CtyType;
import dev.overbridge.terraform.NestedBlock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Gives a block's fields their Pulumi names and types. */
final class FieldMapper {

  // A large provider repeats a few thousand names some hundred thousand times.
  private final Map<String, String> plurals = new HashMap<>();
  private final Map<String, String> camelCases = new HashMap<>();

  List<BridgedField> fields(Block block, Map<String, FieldInfo> infos) {
    Map<String, Attribute> attributes = block.fields();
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
      return new PulumiType.ObjectOf(fields(object.asBlock(), info.fields()));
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
}
