package dev.overbridge.schema;

import dev.overbridge.json.DocumentKind;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonPointers;
import dev.overbridge.json.JsonValue;
import dev.overbridge.json.MemberIndex;
import dev.overbridge.property.PropertyPath;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A Pulumi package schema. Each part is read when first asked for, so that work on a few resources
 * costs little in a large file. Not safe for use by several threads at once.
 */
public final class PulumiSchema {
  private final JsonDocument document;
  private final String name;
  private final Map<String, Resource> resources;
  private final Map<String, Shape> objectTypes = new HashMap<>();
  private @Nullable MemberIndex typeIndex;
  private @Nullable Resource provider;

  public PulumiSchema(JsonDocument document) {
    this.document = document;
    JsonValue root = document.root();
    if (!root.isObject() || root.get("name").kind() != JsonValue.Kind.STRING) {
      throw DocumentKind.SCHEMA.refusal(root);
    }
    name = root.get("name").string();
    Map<String, Resource> read = new LinkedHashMap<>();
    for (Map.Entry<String, JsonValue> member : root.get("resources").members().entrySet()) {
      if (!member.getValue().isObject()) {
        throw member.getValue().error("A resource should be an object.");
      }
      read.put(member.getKey(), new Resource(member.getKey(), member.getValue()));
    }
    resources = Collections.unmodifiableMap(read);
  }

  public JsonDocument document() {
    return document;
  }

  /** Returns the package's name. */
  public String name() {
    return name;
  }

  /** Returns the resources by token, in the order of the file. */
  public Map<String, Resource> resources() {
    return resources;
  }

  /** Returns the resource of a token that is known to be here. */
  public Resource resource(String token) {
    Resource resource = resources.get(token);
    if (resource == null) {
      throw new IllegalArgumentException("no such resource: " + token);
    }
    return resource;
  }

  /** Returns the provider, whose token is {@code pulumi:providers:NAME}. */
  public Resource provider() {
    if (provider == null) {
      provider = new Resource("pulumi:providers:" + name, document.root().get("provider"));
    }
    return provider;
  }

  public Shape config() {
    JsonValue config = document.root().get("config");
    return new Shape(
        config.get("variables"),
        new Slot(config, "#/config", "defaults", false),
        "#/config/variables",
        null);
  }

  /** Returns the declarations of the functions by token. Not cached. */
  public Map<String, JsonValue> functions() {
    return document.root().get("functions").members();
  }

  /** Returns the properties of an inline object, such as a function's {@code inputs}. */
  public static Shape shapeOf(JsonValue object) {
    return Shape.ofObject(object, "", null);
  }

  /** Returns the type that a declaration gives, such as a function's plain return type. */
  public static TypeRef typeOf(JsonValue declaration) {
    return TypeRef.read(declaration);
  }

  /** Returns the declarations of the object and enum types by token. */
  public MemberIndex typeIndex() {
    if (typeIndex == null) {
      typeIndex = new MemberIndex(document.root().get("types"));
    }
    return typeIndex;
  }

  /** Returns the properties of a named object type, or null for any other type. */
  public @Nullable Shape objectType(TypeRef type) {
    return type.kind() == TypeRef.Kind.NAMED ? objectType(type.name()) : null;
  }

  /** Returns the properties of an object type, or null if the token is an enum's or unknown. */
  public @Nullable Shape objectType(String token) {
    Shape shape = objectTypes.get(token);
    if (shape == null) {
      JsonValue type = typeIndex().get(token);
      if (type == null || type.get("enum").isPresent()) {
        return null;
      }
      shape = Shape.ofObject(type, "#/types/" + JsonPointers.escape(token), token);
      objectTypes.put(token, shape);
    }
    return shape;
  }

  /**
   * Returns the property that stands for just this path, or null if none does: the path names one
   * key of a map, enters a union or an untyped value, or is not under {@code root}.
   */
  public @Nullable Property propertyAt(Shape root, PropertyPath path) {
    List<PropertyPath.Step> steps = path.steps();
    Property property = root.get(path.topLevel());
    if (property == null) {
      return null;
    }
    TypeRef type = property.type();
    for (PropertyPath.Step step : steps.subList(1, steps.size())) {
      if (step.isWildcard() && type.isCollection()) {
        type = type.element();
        continue;
      }
      Shape shape = objectType(type);
      property = shape == null ? null : shape.get(step.key());
      if (property == null) {
        return null;
      }
      type = property.type();
    }
    return property;
  }

  /**
   * Returns whether an output always has a value. Inputs and outputs share a nested type, so tfgen
   * says that of its properties to Node.js alone.
   */
  public boolean isAlwaysSet(Property output) {
    JsonValue type = output.ownerType() == null ? null : typeIndex().get(output.ownerType());
    return output.isRequired()
        || (type != null
            && type.get("language")
                .get("nodejs")
                .get("requiredOutputs")
                .strings()
                .contains(output.name()));
  }

  /**
   * Returns the type of the values at a path, or null if the path enters a union or leads nowhere.
   */
  public @Nullable TypeRef typeAt(Shape root, PropertyPath path) {
    Property property = root.get(path.topLevel());
    TypeRef type = property == null ? null : property.type();
    for (int i = 1; i < path.steps().size() && type != null; i++) {
      Shape shape = objectType(type);
      property = shape == null ? null : shape.get(path.steps().get(i).key());
      type = type.isCollection() ? type.element() : property == null ? null : property.type();
    }
    return type;
  }

  /** Returns a resource's inputs if a path leads into them, and else its outputs. */
  public Shape sideOf(Resource resource, PropertyPath path) {
    boolean isInput = path.steps().isEmpty() || typeAt(resource.inputs(), path) != null;
    return isInput || typeAt(resource.outputs(), path) == null
        ? resource.inputs()
        : resource.outputs();
  }

  /** Returns the path of the innermost property that is at a path or holds it. */
  public PropertyPath fieldAround(Shape root, PropertyPath path) {
    PropertyPath field = path.withoutSelectors();
    while (field.steps().size() > 1 && propertyAt(root, field) == null) {
      field = field.prefix(field.steps().size() - 1);
    }
    return field.withoutTrailingWildcards();
  }

  /** Returns a path that knows which of its steps are the keys of maps. */
  public PropertyPath withMapKeys(Shape root, PropertyPath path) {
    PropertyPath typed = PropertyPath.ROOT;
    Shape block = root;
    TypeRef type = null;
    for (PropertyPath.Step step : path.steps()) {
      boolean inMap = type != null && type.kind() == TypeRef.Kind.MAP && !step.isWildcard();
      typed = inMap ? typed.mapKey(step.key()) : typed.then(step);
      Property field = block == null ? null : block.get(step.key());
      type =
          type != null && type.isCollection()
              ? type.element()
              : field == null ? null : field.type();
      block = type == null ? null : objectType(type);
    }
    return typed;
  }
}
