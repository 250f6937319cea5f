package dev.overbridge.terraform;

import dev.overbridge.terraform.Attribute.Flag;
import java.util.EnumSet;
import java.util.Set;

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

  /**
   * Returns this block as a nested attribute. Its type is left as dynamic, because working that out
   * at every level of a deep block takes quadratic time.
   */
  public Attribute asAttribute() {
    Set<Flag> flags = EnumSet.of(minItems > 0 ? Flag.REQUIRED : Flag.OPTIONAL);
    if (block.deprecated()) {
      flags.add(Flag.DEPRECATED);
    }
    return new Attribute(CtyType.Primitive.DYNAMIC, this, flags, block.description());
  }
}
