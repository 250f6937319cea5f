package dev.overbridge.terraform;

import dev.overbridge.terraform.Attribute.Flag;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The type of a Terraform value. */
public sealed interface CtyType {

  /** A type without parts. {@code DYNAMIC} stands for a value of any type. */
  enum Primitive implements CtyType {
    STRING,
    NUMBER,
    BOOL,
    DYNAMIC
  }

  /** An ordered collection. */
  record ListOf(CtyType element) implements CtyType {}

  /** An unordered collection of distinct values. */
  record SetOf(CtyType element) implements CtyType {}

  /** A collection with string keys. */
  record MapOf(CtyType element) implements CtyType {}

  /** Named attributes, of which those in {@code optional} may be left out. */
  record ObjectOf(Map<String, CtyType> attributes, Set<String> optional) implements CtyType {
    public ObjectOf(Map<String, CtyType> attributes) {
      this(attributes, Set.of());
    }

    /** Returns the attributes as a block. If none is called optional, all may be left out. */
    public Block asBlock() {
      Map<String, Attribute> fields = new TreeMap<>();
      for (Map.Entry<String, CtyType> field : attributes.entrySet()) {
        boolean mayLack = optional.isEmpty() || optional.contains(field.getKey());
        fields.put(
            field.getKey(),
            Attribute.of(field.getValue(), mayLack ? Flag.OPTIONAL : Flag.REQUIRED));
      }
      return new Block(fields, Map.of());
    }
  }

  /** A fixed number of values, each of its own type. */
  record TupleOf(List<CtyType> elements) implements CtyType {}
}
