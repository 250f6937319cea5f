package dev.overbridge.terraform;

import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An attribute of a block.
 *
 * @param type the type of the whole value, also when the attribute is nested
 * @param nested for a protocol 6 nested attribute, its own attributes, which have flags of their
 *     own as those of a plain object type do not; otherwise null
 * @param description empty when there is none
 */
public record Attribute(
    CtyType type, @Nullable NestedBlock nested, Set<Flag> flags, String description) {

  /** What a provider can say about an attribute. */
  public enum Flag {
    REQUIRED,
    OPTIONAL,
    COMPUTED,
    SENSITIVE,
    DEPRECATED,
    WRITE_ONLY
  }

  /** An attribute of a plain type. */
  public static Attribute of(CtyType type, Set<Flag> flags, String description) {
    return new Attribute(type, null, flags, description);
  }

  /** An attribute of a plain type, without a description. */
  public static Attribute of(CtyType type, Flag first, Flag... rest) {
    return of(type, EnumSet.of(first, rest), "");
  }

  /** A nested attribute. */
  public static Attribute of(NestedBlock nested, Set<Flag> flags, String description) {
    return new Attribute(nested.type(), nested, flags, description);
  }

  public boolean required() {
    return flags.contains(Flag.REQUIRED);
  }

  public boolean optional() {
    return flags.contains(Flag.OPTIONAL);
  }

  public boolean computed() {
    return flags.contains(Flag.COMPUTED);
  }

  public boolean deprecated() {
    return flags.contains(Flag.DEPRECATED);
  }

  public boolean writeOnly() {
    return flags.contains(Flag.WRITE_ONLY);
  }

  /** Whether a configuration may set it. */
  public boolean configurable() {
    return required() || optional();
  }
}
