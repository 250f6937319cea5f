package dev.overbridge.terraform;

/**
 * A block within a block, or the content of a nested attribute.
 *
 * @param maxItems 0 when there is no limit
 */
public record NestedBlock(Nesting nesting, Block block, int minItems, int maxItems) {

  /** The type of the value that holds all of its objects. */
  public CtyType type() {
    return nesting.around(block.type());
  }
}
