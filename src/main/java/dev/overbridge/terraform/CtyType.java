package dev.overbridge.terraform;

import java.util.List;
import java.util.Map;
import java.util.Set;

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
  }

  /** A fixed number of values, each of its own type. */
  record TupleOf(List<CtyType> elements) implements CtyType {}
}
