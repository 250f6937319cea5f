package dev.overbridge.bridge;

import dev.overbridge.property.PathException;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.PropertyPath.Kind;
import dev.overbridge.property.PropertyPath.Step;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import dev.overbridge.schema.Shape;
import dev.overbridge.schema.TypeRef;
import dev.overbridge.text.Words;
import java.math.BigDecimal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Follows a path, as someone wrote it, through a resource's inputs or its outputs. */
final class PathResolver {
  private final PulumiSchema schema;
  private final Resource resource;
  private final Shape root;
  private final FieldNames inputNames;
  private final PropertyPath written;
  private final List<Step> steps;

  PathResolver(
      PulumiSchema schema,
      Resource resource,
      Shape root,
      FieldNames inputNames,
      PropertyPath written) {
    this.root = root;
    this.inputNames = inputNames;
    this.schema = schema;
    this.resource = resource;
    this.written = written;
    this.steps = written.steps();
  }

  /** Returns one path, or one for each shape that a union on the way gives it. */
  List<PropertyPath> resolve() throws PathException {
    return steps.isEmpty()
        ? List.of(PropertyPath.ROOT)
        : inObject(root, inputNames, PropertyPath.ROOT, 0);
  }

  private List<PropertyPath> inObject(Shape shape, FieldNames names, PropertyPath path, int next)
      throws PathException {
    Step step = steps.get(next);
    if (step.kind() != Kind.KEY) {
      String what = path.steps().isEmpty() ? "A path starts with an input" : path + " is an object";
      throw new PathException(what + ": name one of its properties, not a wildcard or an index.");
    }
    Property property = find(shape, names, path, step.key());
    return inType(
        property.type(), names.inside(shape, property), path.key(property.name()), next + 1);
  }

  private Property find(Shape shape, FieldNames names, PropertyPath path, String name)
      throws PathException {
    Property exact = shape.get(name);
    if (exact != null && !names.isRenamed(name)) {
      return exact;
    }
    Property translated = names.property(shape, name);
    if (exact != null && translated != null && !translated.name().equals(name)) {
      throw new PathException(
          name
              + " is ambiguous: it is a Pulumi name, and Terraform's for "
              + translated.name()
              + ".");
    }
    Property found = exact != null ? exact : translated;
    if (found != null) {
      return found;
    }
    boolean topLevel = path.steps().isEmpty();
    Shape outputs = resource.outputs();
    String problem =
        topLevel && (outputs.get(name) != null || names.property(outputs, name) != null)
            ? name + " is an output of " + resource.name() + ", not an input."
            : (topLevel ? resource.name() : path)
                + (root.equals(outputs) ? " has no property " : " has no input ")
                + name
                + ".";
    throw new PathException(problem + Words.didYouMean(name, shape.properties().keySet()));
  }

  private List<PropertyPath> inType(TypeRef type, FieldNames names, PropertyPath path, int next)
      throws PathException {
    if (next == steps.size()) {
      return List.of(path);
    }
    Step step = steps.get(next);
    Shape shape = schema.objectType(type);
    if (step.isSelector() && (shape != null || type.kind() == TypeRef.Kind.MAP)) {
      throw new PathException(path + " is not a list, so it has no elements to select.");
    }
    if (shape != null) {
      // Terraform has a list where Pulumi has a single object.
      boolean skip = step.kind() == Kind.EACH_ELEMENT || position(step) == 0;
      int after = skip ? next + 1 : next;
      return after == steps.size() ? List.of(path) : inObject(shape, names, path, after);
    }
    return switch (type.kind()) {
      case ARRAY -> inList(type, names, path, next);
      case MAP -> inMap(type, names, path, next);
      case UNION -> inUnion(type, names, path, next);
      case ANY -> {
        refusePosition(step.kind() == Kind.INDEX, path);
        yield inType(type, names, path.then(step), next + 1);
      }
      case PRIMITIVE, NAMED, EXTERNAL ->
          throw new PathException(path + " has the type " + type + ", with nothing inside it.");
    };
  }

  private List<PropertyPath> inList(TypeRef type, FieldNames names, PropertyPath path, int next)
      throws PathException {
    Step step = steps.get(next);
    if (step.isSelector()) {
      return inType(type.element(), names, select(type.element(), names, path, step), next + 1);
    }
    refusePosition(position(step) >= 0, path);
    return inType(type.element(), names, path.eachElement(), step.isWildcard() ? next + 1 : next);
  }

  private PropertyPath select(TypeRef element, FieldNames names, PropertyPath list, Step step)
      throws PathException {
    Shape shape = schema.objectType(element);
    if (shape == null) {
      throw new PathException("The elements of " + list + " have no fields to select by.");
    }
    Property field = find(shape, names, list.eachElement(), step.key());
    if (field.type().isCollection() || schema.objectType(field.type()) != null) {
      throw new PathException(
          field.name() + " is not a text, a number or a switch, so it cannot select.");
    }
    return list.where(field.name(), selecting(field, step.value()));
  }

  /** A selector matches by text, so a value that the field cannot have would select nothing. */
  private static String selecting(Property field, String value) throws PathException {
    String type = field.type().kind() == TypeRef.Kind.PRIMITIVE ? field.type().name() : "";
    if (type.equals("boolean") && !value.equals("true") && !value.equals("false")) {
      throw new PathException(field.name() + " is a switch, so select by true or false.");
    }
    if (!type.equals("integer") && !type.equals("number")) {
      return value;
    }
    if (!value.matches("-?\\d+(\\.\\d+)?")) {
      throw new PathException(field.name() + " is a number, so select by one, such as 80.");
    }
    return new BigDecimal(value).stripTrailingZeros().toPlainString();
  }

  private List<PropertyPath> inMap(TypeRef type, FieldNames names, PropertyPath path, int next)
      throws PathException {
    Step step = steps.get(next);
    if (step.kind() == Kind.INDEX) {
      throw new PathException(path + " is a map: name a key, or write " + path.eachKey() + ".");
    }
    if (!written.isMapKey(next)) {
      refuseTwoPaths(step.key(), path);
    }
    PropertyPath value = step.isWildcard() ? path.eachKey() : path.mapKey(step.key());
    return inType(type.element(), names, value, next + 1);
  }

  /** In {@code tags.env rules} a comma is missing, if the resource has an input called rules. */
  private void refuseTwoPaths(String key, PropertyPath map) throws PathException {
    int space = key.lastIndexOf(' ');
    String last = key.substring(space + 1);
    if (space >= 0
        && (resource.inputs().get(last) != null
            || inputNames.property(resource.inputs(), last) != null)) {
      throw new PathException(
          "This may be two paths, as %s is an input. For two, put them in [ ] with a comma between. For one key of a map, write %s."
              .formatted(last, map.key(key)));
    }
  }

  private List<PropertyPath> inUnion(TypeRef type, FieldNames names, PropertyPath path, int next)
      throws PathException {
    StringBuilder reasons = new StringBuilder("The path fits no type of " + path + ".");
    Set<PropertyPath> found = new LinkedHashSet<>();
    for (TypeRef alternative : type.parts()) {
      try {
        found.addAll(inType(alternative, names, path, next));
      } catch (PathException e) {
        reasons.append(' ').append(e.reason());
      }
    }
    if (found.isEmpty()) {
      throw new PathException(reasons.toString());
    }
    return List.copyOf(found);
  }

  private static void refusePosition(boolean isPosition, PropertyPath list) throws PathException {
    if (isPosition) {
      throw new PathException(
          "Elements are compared by value, not by position: write " + list.eachElement() + ".");
    }
  }

  /** Returns the index in {@code [0]} or in Terraform's {@code .0}, or -1. */
  private static int position(Step step) {
    String key = step.key();
    return key.length() == 1 && Character.isDigit(key.charAt(0))
        ? Character.digit(key.charAt(0), 10)
        : step.index();
  }
}
