package dev.overbridge.plan.value;

import dev.overbridge.bridge.BridgeNaming;
import dev.overbridge.bridge.FieldNames;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import dev.overbridge.schema.Shape;
import dev.overbridge.schema.TypeRef;
import dev.overbridge.terraform.Attribute;
import dev.overbridge.terraform.Block;
import dev.overbridge.terraform.CtyType;
import dev.overbridge.terraform.NestedBlock;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Works out a resource's layout from its Pulumi schema and, if that is at hand, upstream's. */
public final class Layouts {
  private static final String ID = "id";

  private final PulumiSchema schema;

  /** The shapes that declare an object's properties, inputs first, and the names of its fields. */
  private record Declared(List<Shape> shapes, FieldNames names) {
    @Nullable Property property(String terraformName) {
      for (Shape shape : shapes) {
        Property property = names.property(shape, terraformName);
        if (property != null) {
          return property;
        }
      }
      return null;
    }

    String pulumiName(String terraformName) {
      Property property = property(terraformName);
      return property != null ? property.name() : BridgeNaming.camelCase(terraformName);
    }

    FieldNames inside(@Nullable Property property) {
      for (Shape shape : shapes) {
        if (property != null && shape.get(property.name()) != null) {
          return names.inside(shape, property);
        }
      }
      return FieldNames.BY_RULE;
    }
  }

  private Layouts(PulumiSchema schema) {
    this.schema = schema;
  }

  public static Layout of(TerraformNames names, Resource resource, @Nullable Block upstream) {
    Layouts layouts = new Layouts(names.schema());
    Declared declared =
        new Declared(
            List.of(resource.inputs(), resource.outputs()), names.fields(resource.token()));
    return Layout.object(
        () -> layouts.topLevel(resource, declared, upstream), declared::pulumiName);
  }

  private Map<String, LayoutField> topLevel(
      Resource resource, Declared declared, @Nullable Block upstream) {
    Map<String, LayoutField> fields =
        upstream == null ? new TreeMap<>() : fields(upstream, declared);
    for (Shape shape : declared.shapes()) {
      for (Property property : shape.properties().values()) {
        String name = property.name();
        boolean input = resource.inputs().get(name) != null;
        boolean alwaysSet = resource.outputs().required().contains(name);
        fields.computeIfAbsent(name, absent -> field(property, declared, input, alwaysSet));
      }
    }
    // The SDK calls the id optional, but no Pulumi program can set it.
    LayoutField id = fields.get(ID);
    Layout layout = id == null ? Layout.of(Layout.Kind.STRING, null) : id.layout();
    String terraformName = id == null ? null : id.terraformName();
    if (resource.inputs().get(ID) == null) {
      fields.put(
          ID,
          new LayoutField(ID, terraformName, layout, null, Set.of(Attribute.Flag.COMPUTED), null));
    }
    return fields;
  }

  /** An optional input that the outputs always have is one that the provider computes. */
  private LayoutField field(Property property, Declared owner, boolean input, boolean alwaysSet) {
    Set<Attribute.Flag> flags;
    if (!input) {
      flags = Set.of(Attribute.Flag.COMPUTED);
    } else if (property.isRequired()) {
      flags = Set.of(Attribute.Flag.REQUIRED);
    } else {
      flags =
          alwaysSet
              ? Set.of(Attribute.Flag.OPTIONAL, Attribute.Flag.COMPUTED)
              : Set.of(Attribute.Flag.OPTIONAL);
    }
    return new LayoutField(
        property.name(),
        null,
        ofPulumi(property.type(), owner.inside(property)),
        null,
        flags,
        property);
  }

  private Layout ofPulumi(TypeRef type, FieldNames names) {
    if (type.isCollection()) {
      Layout.Kind kind = type.kind() == TypeRef.Kind.MAP ? Layout.Kind.MAP : Layout.Kind.ARRAY;
      return Layout.of(kind, ofPulumi(type.element(), names));
    }
    if (type.kind() == TypeRef.Kind.PRIMITIVE) {
      return switch (type.name()) {
        case "integer", "number" -> Layout.of(Layout.Kind.NUMBER, null);
        case "boolean" -> Layout.of(Layout.Kind.BOOLEAN, null);
        default -> Layout.of(Layout.Kind.STRING, null);
      };
    }
    Shape shape = schema.objectType(type);
    if (shape == null) {
      return Layout.ANY;
    }
    Declared declared = new Declared(List.of(shape), names);
    return Layout.object(() -> fields(shape, declared), declared::pulumiName);
  }

  private Map<String, LayoutField> fields(Shape shape, Declared declared) {
    Map<String, LayoutField> fields = new TreeMap<>();
    for (Property property : shape.properties().values()) {
      fields.put(property.name(), field(property, declared, true, schema.isAlwaysSet(property)));
    }
    return fields;
  }

  private Map<String, LayoutField> fields(Block block, Declared declared) {
    Map<String, Attribute> attributes = block.fields();
    Map<String, LayoutField> fields = new TreeMap<>();
    attributes.forEach(
        (terraformName, attribute) -> {
          LayoutField field = field(terraformName, attribute, declared);
          LayoutField rival = fields.get(field.name());
          // Where `rule` and `rules` both fit one property, the one that is spelled like it wins.
          if (rival == null || BridgeNaming.camelCase(terraformName).equals(field.name())) {
            fields.put(field.name(), field);
          }
        });
    return fields;
  }

  private LayoutField field(String terraformName, Attribute attribute, Declared owner) {
    Property property = owner.property(terraformName);
    Shape shape = property == null ? null : schema.objectType(property.type().innermost());
    Declared inner =
        new Declared(shape == null ? List.of() : List.of(shape), owner.inside(property));
    NestedBlock nested = attribute.nested();
    Layout layout = nested == null ? ofTerraform(attribute.type(), inner) : ofNested(nested, inner);
    boolean single =
        layout.isArray()
            && (property == null
                ? nested != null && nested.maxItems() == 1
                : property.type().kind() != TypeRef.Kind.ANY
                    && depth(property.type()) < depth(layout));
    return new LayoutField(
        owner.pulumiName(terraformName),
        terraformName,
        single ? layout.element() : layout,
        single ? layout.kind() : null,
        attribute.flags(),
        property);
  }

  private static int depth(TypeRef type) {
    return type.kind() == TypeRef.Kind.ARRAY ? 1 + depth(type.element()) : 0;
  }

  private static int depth(Layout layout) {
    return layout.isArray() ? 1 + depth(layout.element()) : 0;
  }

  private Layout ofNested(NestedBlock nested, Declared declared) {
    Layout object = Layout.object(() -> fields(nested.block(), declared), declared::pulumiName);
    return switch (nested.nesting()) {
      case SINGLE, GROUP -> object;
      case LIST -> Layout.of(Layout.Kind.LIST, object);
      case SET -> Layout.of(Layout.Kind.SET, object);
      case MAP -> Layout.of(Layout.Kind.MAP, object);
    };
  }

  private Layout ofTerraform(CtyType type, Declared declared) {
    if (type instanceof CtyType.ListOf list) {
      return Layout.of(Layout.Kind.LIST, ofTerraform(list.element(), declared));
    } else if (type instanceof CtyType.SetOf set) {
      return Layout.of(Layout.Kind.SET, ofTerraform(set.element(), declared));
    } else if (type instanceof CtyType.MapOf map) {
      return Layout.of(Layout.Kind.MAP, ofTerraform(map.element(), declared));
    } else if (type instanceof CtyType.ObjectOf object) {
      return Layout.object(() -> fields(object.asBlock(), declared), declared::pulumiName);
    } else if (type instanceof CtyType.Primitive primitive) {
      return switch (primitive) {
        case STRING -> Layout.of(Layout.Kind.STRING, null);
        case NUMBER -> Layout.of(Layout.Kind.NUMBER, null);
        case BOOL -> Layout.of(Layout.Kind.BOOLEAN, null);
        case DYNAMIC -> Layout.ANY;
      };
    }
    return Layout.ANY;
  }
}
