package dev.overbridge.diff;

import dev.overbridge.json.JsonValue;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.TypeRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A property on one side, with what the declarations around it say of it.
 *
 * @param output the property through which its value is read back, or null
 * @param alwaysSet whether that output always has a value
 * @param holder the field whose object it is a property of, or null at the top level
 */
record SchemaField(
    Property property, @Nullable Property output, boolean alwaysSet, @Nullable SchemaField holder) {
  String name() {
    return property.name();
  }

  TypeRef type() {
    return property.type();
  }

  JsonValue get(String key) {
    return property.json().get(key);
  }

  boolean isRequired() {
    return property.isRequired();
  }

  boolean isSecret() {
    return property.isSecret() || (output != null && output.isSecret()) || isInsideSecret();
  }

  boolean isInsideSecret() {
    return holder != null && holder.isSecret();
  }

  boolean isDeprecated() {
    return get("deprecationMessage").isPresent();
  }

  /** Returns whether the SDK or the bridge gives it a value when the program does not. */
  boolean hasDefault() {
    return get("default").isPresent() || !environment().isEmpty();
  }

  /** Returns the variables that its default is read from. */
  List<String> environment() {
    return get("defaultInfo").get("environment").strings();
  }

  /** Returns whether the two are declared with the same bytes, and required alike. */
  boolean isWrittenAs(SchemaField other) {
    Property theirs = other.output;
    boolean sameOutput =
        output == null ? theirs == null : theirs != null && output.json().sameBytes(theirs.json());
    return sameOutput
        && property.json().sameBytes(other.property.json())
        && alwaysSet == other.alwaysSet
        && isRequired() == other.isRequired()
        && isRequiredOutput() == other.isRequiredOutput();
  }

  /**
   * Returns whether the output is required in every SDK. {@link #alwaysSet} may hold for Node.js
   * alone.
   */
  boolean isRequiredOutput() {
    return output != null && output.isRequired();
  }
}
