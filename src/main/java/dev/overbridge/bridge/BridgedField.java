package dev.overbridge.bridge;

import dev.overbridge.terraform.Attribute.Flag;
import java.util.List;
import java.util.Set;

/**
 * An attribute or a nested block, as a Pulumi property.
 *
 * @param name the property's name
 * @param maxItemsOne whether Terraform's list or set is one value in Pulumi
 */
public record BridgedField(
    String terraformName,
    String name,
    PulumiType type,
    boolean maxItemsOne,
    Set<Flag> flags,
    String description,
    FieldInfo info) {

  /** The fields of the object that it holds, under however many collections. */
  public List<BridgedField> fields() {
    return type.innermost() instanceof PulumiType.ObjectOf object ? object.fields() : List.of();
  }

  public boolean isInput() {
    return flags.contains(Flag.OPTIONAL) || flags.contains(Flag.REQUIRED);
  }

  boolean requiredAsInput() {
    return !flags.contains(Flag.OPTIONAL)
        && !flags.contains(Flag.COMPUTED)
        && info.defaults() == null;
  }

  boolean requiredAsOutput() {
    return requiredAsConfig() || info.defaults() != null;
  }

  boolean requiredAsConfig() {
    return !flags.contains(Flag.OPTIONAL) || flags.contains(Flag.COMPUTED);
  }

  boolean secret() {
    Boolean override = info.secret();
    return flags.contains(Flag.WRITE_ONLY)
        || (override != null ? override : flags.contains(Flag.SENSITIVE));
  }

  boolean markedAsReplacing() {
    Boolean override = info.forceNewOverride();
    return override != null ? override : info.forceNew();
  }
}
