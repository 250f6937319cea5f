package dev.overbridge.bridge;

import dev.overbridge.bridge.NestedTypes.Use;
import dev.overbridge.terraform.Attribute.Flag;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Describes fields as the properties of a Pulumi schema. */
final class PropertySpecs {

  static final String DEPRECATED = "Deprecated";

  private final NestedTypes types;

  PropertySpecs(NestedTypes types) {
    this.types = types;
  }

  /** Properties that a program sets. These alone are marked as replacing. */
  Map<String, SchemaObject> inputs(List<BridgedField> fields, Use use) {
    return properties(fields, use, true);
  }

  Map<String, SchemaObject> outputs(List<BridgedField> fields, Use use) {
    return properties(fields, use, false);
  }

  static List<String> names(List<BridgedField> fields, Predicate<BridgedField> chosen) {
    List<String> names = new ArrayList<>();
    for (BridgedField field : fields) {
      if (chosen.test(field)) {
        names.add(field.name());
      }
    }
    return names;
  }

  private Map<String, SchemaObject> properties(List<BridgedField> fields, Use use, boolean input) {
    Map<String, SchemaObject> properties = new TreeMap<>();
    for (BridgedField field : fields) {
      properties.put(field.name(), property(field, use, input));
    }
    return properties;
  }

  private SchemaObject property(BridgedField field, Use use, boolean input) {
    FieldInfo info = field.info();
    SchemaObject spec = type(field.type(), use).with("description", field.description());
    FieldInfo.Default defaults = info.defaults();
    // The provider resource does not repeat its defaults among its outputs.
    if (defaults != null && (input || use != Use.PROVIDER)) {
      spec.withEvenIfEmpty("default", defaults.value())
          .with("defaultInfo", new SchemaObject().with("environment", defaults.environment()));
    }
    String deprecation = info.deprecation();
    if (deprecation == null && field.flags().contains(Flag.DEPRECATED)) {
      deprecation = DEPRECATED;
    }
    spec.with("deprecationMessage", deprecation);
    if (info.csharpName() != null) {
      spec.with("language", Map.of("csharp", Map.of("name", info.csharpName())));
    }
    return spec.with("secret", field.secret())
        .with("willReplaceOnChanges", (input || use == Use.PROVIDER) && field.markedAsReplacing());
  }

  private SchemaObject type(PulumiType type, Use use) {
    SchemaObject spec = new SchemaObject();
    if (type instanceof PulumiType.ArrayOf array) {
      return spec.with("type", "array").with("items", type(array.items(), use));
    }
    if (type instanceof PulumiType.MapOf map) {
      return spec.with("type", "object").with("additionalProperties", type(map.values(), use));
    }
    if (type instanceof PulumiType.ObjectOf object) {
      return spec.with("$ref", "#/types/" + types.token(object, use));
    }
    return switch ((PulumiType.Scalar) type) {
      case STRING -> spec.with("type", "string");
      case NUMBER -> spec.with("type", "number");
      case INTEGER -> spec.with("type", "integer");
      case BOOLEAN -> spec.with("type", "boolean");
      case ANY -> spec.with("$ref", "pulumi.json#/Any");
      case ASSET -> spec.with("$ref", "pulumi.json#/Asset");
      case ARCHIVE -> spec.with("$ref", "pulumi.json#/Archive");
    };
  }
}
