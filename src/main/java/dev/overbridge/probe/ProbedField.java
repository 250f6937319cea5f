package dev.overbridge.probe;

import dev.overbridge.plugin.AttributePath;
import dev.overbridge.plugin.Value;
import dev.overbridge.terraform.Attribute;
import dev.overbridge.terraform.Block;
import dev.overbridge.terraform.CtyType;
import dev.overbridge.terraform.NestedBlock;
import dev.overbridge.terraform.Nesting;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A place in a resource: the resource itself, a leaf, or a container of objects. Blocks, nested
 * attributes and attributes of an object type are all containers here.
 */
final class ProbedField {
  private final @Nullable ProbedField parent;
  private final String name;
  private final Attribute attribute;
  private final @Nullable NestedBlock content;
  private @Nullable List<ProbedField> children;

  private ProbedField(@Nullable ProbedField parent, String name, Attribute attribute) {
    this.parent = parent;
    this.name = name;
    this.attribute = attribute;
    this.content = objectsOf(attribute);
  }

  static ProbedField root(Block resource) {
    return new ProbedField(null, "", new NestedBlock(Nesting.SINGLE, resource, 1, 1).asAttribute());
  }

  private static @Nullable NestedBlock objectsOf(Attribute attribute) {
    CtyType type = attribute.type();
    if (attribute.nested() != null) {
      return attribute.nested();
    } else if (type instanceof CtyType.ListOf list) {
      return objectsOf(list.element(), Nesting.LIST);
    } else if (type instanceof CtyType.SetOf set) {
      return objectsOf(set.element(), Nesting.SET);
    } else if (type instanceof CtyType.MapOf map) {
      return objectsOf(map.element(), Nesting.MAP);
    }
    return objectsOf(type, Nesting.SINGLE);
  }

  private static @Nullable NestedBlock objectsOf(CtyType element, Nesting nesting) {
    return element instanceof CtyType.ObjectOf object
        ? new NestedBlock(nesting, object.asBlock(), 0, 0)
        : null;
  }

  /** Every field of this container's objects, in name order. */
  List<ProbedField> children() {
    if (children == null) {
      List<ProbedField> found = new ArrayList<>();
      Block block = content == null ? Block.EMPTY : content.block();
      block.fields().forEach((key, field) -> found.add(new ProbedField(this, key, field)));
      children = found;
    }
    return children;
  }

  /** The children that a configuration may set. */
  List<ProbedField> inputs() {
    return children().stream().filter(ProbedField::isInput).toList();
  }

  /** The inputs at every depth below this field. */
  List<ProbedField> inputsBelow() {
    List<ProbedField> found = new ArrayList<>(inputs());
    for (int at = 0; at < found.size(); at++) {
      found.addAll(found.get(at).inputs());
    }
    return found;
  }

  boolean isInput() {
    // The Plugin SDK declares an optional id on every resource, but refuses to have it set.
    return attribute.configurable() && !(isId() && attribute.computed());
  }

  boolean isId() {
    return name.equals("id") && parent != null && parent.parent == null;
  }

  /** Whether this is in a single block named timeouts, at the top of the resource. */
  boolean isWithinTimeouts() {
    if (parent == null || parent.parent != null) {
      return parent != null && parent.isWithinTimeouts();
    }
    return name.equals("timeouts") && content != null && content.nesting() == Nesting.SINGLE;
  }

  String name() {
    return name;
  }

  Attribute attribute() {
    return attribute;
  }

  @Nullable ProbedField parent() {
    return parent;
  }

  boolean isLeaf() {
    return content == null;
  }

  boolean isSet() {
    return content != null && content.nesting() == Nesting.SET;
  }

  boolean isOrIsInSet() {
    return isSet() || enclosingSet() != null;
  }

  /** Whether this container can hold a second object. */
  boolean holdsMany() {
    return content != null
        && content.maxItems() != 1
        && content.nesting() != Nesting.SINGLE
        && content.nesting() != Nesting.GROUP;
  }

  /** The outermost set above this field, if any. */
  @Nullable ProbedField enclosingSet() {
    if (parent == null) {
      return null;
    }
    ProbedField outer = parent.enclosingSet();
    return outer == null && parent.isSet() ? parent : outer;
  }

  List<String> names() {
    List<String> names = parent == null ? new ArrayList<>() : parent.names();
    if (parent != null) {
      names.add(name);
    }
    return names;
  }

  String path() {
    return String.join(".", names());
  }

  /** The field that a provider's path names, or the nearest one above it. */
  ProbedField find(AttributePath path) {
    ProbedField at = this;
    for (String step : path.names()) {
      ProbedField next =
          at.children().stream().filter(f -> f.name.equals(step)).findAny().orElse(null);
      if (next == null) {
        break;
      }
      at = next;
    }
    return at;
  }

  /** Whether this is the given field or lies below it. */
  boolean isWithin(ProbedField other) {
    return equals(other) || (parent != null && parent.isWithin(other));
  }

  /** This container's value when it holds the given objects. */
  Value holding(List<Value> objects) {
    return switch (content == null ? Nesting.SINGLE : content.nesting()) {
      case SINGLE, GROUP -> objects.isEmpty() ? Value.NULL : objects.get(0);
      case LIST -> new Value.ListOf(objects);
      case SET -> new Value.SetOf(objects);
      case MAP -> SampleValues.keyed(objects);
    };
  }

  /** The objects in a value of this container. */
  List<Value> objectsIn(Value value) {
    if (content == null || value.isNull()) {
      return List.of();
    }
    boolean single = content.nesting() == Nesting.SINGLE || content.nesting() == Nesting.GROUP;
    return single || value.isUnknown() ? List.of(value) : List.copyOf(value.children());
  }

  /** This field's value in each object that has it. */
  List<Value> valuesIn(Value resource) {
    if (parent == null) {
      return List.of(resource);
    }
    List<Value> values = new ArrayList<>();
    for (Value container : parent.valuesIn(resource)) {
      parent.objectsIn(container).forEach(object -> values.add(object.get(name)));
    }
    return values;
  }

  /** The resource with this field set, in the first object of each container above it. */
  Value set(Value resource, Value value) {
    return update(resource, old -> value);
  }

  private Value update(Value resource, UnaryOperator<Value> change) {
    ProbedField container = parent;
    if (container == null) {
      return change.apply(resource);
    }
    return container.update(
        resource,
        held -> {
          List<Value> objects = new ArrayList<>(container.objectsIn(held));
          Value first = objects.isEmpty() ? Value.NULL : objects.remove(0);
          objects.add(0, first.with(name, change.apply(first.get(name))));
          return container.holding(objects);
        });
  }
}
