package dev.overbridge.probe;

import dev.overbridge.plugin.Value;
import dev.overbridge.terraform.CtyType;
import dev.overbridge.terraform.CtyType.Primitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Builds values of any type around scalars. */
final class SampleValues {
  private SampleValues() {}

  /** The scalar at the bottom of a type. An object, a tuple or a dynamic value gets strings. */
  static Primitive scalarOf(CtyType type) {
    CtyType element = elementOf(type);
    if (!element.equals(type)) {
      return scalarOf(element);
    }
    return type instanceof Primitive scalar && scalar != Primitive.DYNAMIC
        ? scalar
        : Primitive.STRING;
  }

  static boolean isCollection(CtyType type) {
    return !elementOf(type).equals(type);
  }

  private static CtyType elementOf(CtyType type) {
    if (type instanceof CtyType.ListOf list) {
      return list.element();
    } else if (type instanceof CtyType.SetOf set) {
      return set.element();
    }
    return type instanceof CtyType.MapOf map ? map.element() : type;
  }

  /** Two scalars for a leaf, chosen without asking the provider. Numbers lie far apart. */
  static List<Value> guess(ProbedField leaf) {
    return switch (scalarOf(leaf.attribute().type())) {
      case BOOL -> List.of(Value.of(true), Value.of(false));
      case NUMBER -> List.of(Value.of(2), Value.of(100));
      case STRING, DYNAMIC -> TextShape.of(leaf.name()).examples();
    };
  }

  /** A value that holds one scalar. */
  static Value around(CtyType type, Value scalar) {
    if (type instanceof CtyType.ObjectOf object) {
      Map<String, Value> attributes = new TreeMap<>();
      object.attributes().forEach((name, part) -> attributes.put(name, part(part, scalar)));
      return Value.of(attributes);
    } else if (type instanceof CtyType.TupleOf tuple) {
      return new Value.ListOf(tuple.elements().stream().map(part -> part(part, scalar)).toList());
    }
    return isCollection(type) ? collection(type, List.of(scalar)) : scalar;
  }

  /**
   * The parts of an object or a tuple differ in type, so each gets a value derived from the string.
   */
  private static Value part(CtyType type, Value text) {
    int seed = Math.floorMod(text.hashCode(), 100);
    return around(
        type,
        switch (scalarOf(type)) {
          case BOOL -> Value.of(seed % 2 == 0);
          case NUMBER -> Value.of(seed + 1L);
          case STRING, DYNAMIC -> text;
        });
  }

  /** A list, set or map with an element for each scalar. */
  static Value collection(CtyType type, List<Value> scalars) {
    List<Value> elements = new ArrayList<>();
    scalars.forEach(scalar -> elements.add(around(elementOf(type), scalar)));
    if (type instanceof CtyType.MapOf) {
      return keyed(elements);
    }
    return type instanceof CtyType.SetOf ? new Value.SetOf(elements) : new Value.ListOf(elements);
  }

  /** A map of the values, under made-up keys that keep their order. */
  static Value keyed(List<Value> values) {
    Map<String, Value> entries = new TreeMap<>();
    values.forEach(value -> entries.put("key" + (char) ('a' + entries.size()), value));
    return Value.of(entries);
  }
}
