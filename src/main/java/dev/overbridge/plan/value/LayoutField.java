package dev.overbridge.plan.value;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.overbridge.schema.Property;
import dev.overbridge.terraform.Attribute;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A property of an object.
 *
 * @param terraformName null when upstream's schema is not at hand, or has no such field
 * @param wrapper the list or set that Terraform has around the one value that Pulumi has, or null
 * @param property its declaration in the Pulumi schema, or null if only upstream has it
 */
public record LayoutField(
    String name,
    @Nullable String terraformName,
    Layout layout,
    Layout.@Nullable Kind wrapper,
    Set<Attribute.Flag> flags,
    @Nullable Property property) {

  public boolean isInput() {
    return isRequired() || flags.contains(Attribute.Flag.OPTIONAL);
  }

  public boolean isRequired() {
    return flags.contains(Attribute.Flag.REQUIRED);
  }

  /** Returns whether the provider chooses a value when the program gives none. */
  public boolean isComputed() {
    return flags.contains(Attribute.Flag.COMPUTED);
  }

  public boolean isWriteOnly() {
    return flags.contains(Attribute.Flag.WRITE_ONLY);
  }

  public boolean isSecret() {
    return flags.contains(Attribute.Flag.SENSITIVE)
        || isWriteOnly()
        || (property != null && property.isSecret());
  }

  /** Returns the default that the Pulumi schema declares, or a missing value. */
  public JsonNode declaredDefault() {
    return property == null ? MissingNode.getInstance() : property.json().get("default").tree();
  }
}
