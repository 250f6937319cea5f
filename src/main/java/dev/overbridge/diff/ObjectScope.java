package dev.overbridge.diff;

import dev.overbridge.json.JsonValue;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Shape;
import dev.overbridge.schema.TypeRef;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The properties of one object on one side.
 *
 * @param place the object's declaration
 * @param outputs the object through which the properties are read back, or null
 * @param alwaysSet those of the outputs that always have a value
 */
record ObjectScope(JsonValue place, Shape own, @Nullable Shape outputs, Set<String> alwaysSet) {
  static ObjectScope of(JsonValue place, Shape own, @Nullable Shape outputs) {
    return new ObjectScope(place, own, outputs, outputs == null ? Set.of() : outputs.required());
  }

  static @Nullable ObjectScope ofType(PulumiSchema schema, String token, String outputToken) {
    Shape own = schema.objectType(token);
    JsonValue place = schema.typeIndex().get(token);
    if (own == null || place == null) {
      return null;
    }
    Shape outputs = schema.objectType(outputToken);
    JsonValue declaration = schema.typeIndex().get(outputToken);
    if (outputs == null || declaration == null) {
      return of(place, own, null);
    }
    // Inputs and outputs share one type, so its "required" cannot say which outputs are computed.
    // tfgen lists those only in the Node.js section.
    JsonValue computed = declaration.get("language").get("nodejs").get("requiredOutputs");
    return computed.isPresent()
        ? new ObjectScope(place, own, outputs, new HashSet<>(computed.strings()))
        : of(place, own, outputs);
  }

  /** Returns the token of the named type under any collections, or an empty string. */
  static String named(TypeRef type) {
    TypeRef innermost = type.innermost();
    return innermost.kind() == TypeRef.Kind.NAMED ? innermost.name() : "";
  }

  /** {@code holder} is the field that holds this object, or null at the top level. */
  SchemaField field(Property property, @Nullable SchemaField holder) {
    String name = property.name();
    return new SchemaField(
        property, outputs == null ? null : outputs.get(name), alwaysSet.contains(name), holder);
  }
}
