package dev.overbridge.bridge;

import java.util.List;

/** The type that a field has in Pulumi. */
public sealed interface PulumiType {

  /** The type itself, or that of the items of its innermost collection. */
  default PulumiType innermost() {
    return this;
  }

  /** A type without parts. */
  enum Scalar implements PulumiType {
    STRING,
    NUMBER,
    INTEGER,
    BOOLEAN,
    ANY,
    ASSET,
    ARCHIVE
  }

  /** A list or a set. */
  record ArrayOf(PulumiType items) implements PulumiType {
    @Override
    public PulumiType innermost() {
      return items.innermost();
    }
  }

  /** A collection with string keys. */
  record MapOf(PulumiType values) implements PulumiType {
    @Override
    public PulumiType innermost() {
      return values.innermost();
    }
  }

  /** Fields, in the order of their Terraform names. */
  record ObjectOf(List<BridgedField> fields) implements PulumiType {}
}
