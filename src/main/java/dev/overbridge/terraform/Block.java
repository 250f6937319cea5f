package dev.overbridge.terraform;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The fields of a resource, a data source, a provider's configuration or a part of one of them.
 *
 * @param attributes by Terraform name
 * @param blocks by Terraform name
 * @param description empty when there is none
 */
public record Block(
    Map<String, Attribute> attributes,
    Map<String, NestedBlock> blocks,
    String description,
    boolean deprecated) {

  public static final Block EMPTY = new Block(Map.of(), Map.of());

  public Block(Map<String, Attribute> attributes, Map<String, NestedBlock> blocks) {
    this(attributes, blocks, "", false);
  }

  /** The type of the block's value, with attributes and nested blocks in name order. */
  public CtyType.ObjectOf type() {
    Map<String, CtyType> fields = new TreeMap<>();
    attributes.forEach((name, attribute) -> fields.put(name, attribute.type()));
    blocks.forEach((name, nested) -> fields.put(name, nested.type()));
    return new CtyType.ObjectOf(fields);
  }

  /** Returns the attributes and the nested blocks alike, in name order. */
  public SortedMap<String, Attribute> fields() {
    SortedMap<String, Attribute> fields = new TreeMap<>(attributes);
    blocks.forEach((name, nested) -> fields.put(name, nested.asAttribute()));
    return fields;
  }
}
