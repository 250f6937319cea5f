package dev.overbridge.inference;

import dev.overbridge.schema.Property;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The dynamic bridge makes an input, such as a Secret's secretId, of the {@code id} that SDKv2 adds
 * to every resource. It says nothing of who chooses the id, or of what names the object.
 */
final class RenamedId {
  private RenamedId() {}

  /** Returns the name of that input, if the resource has one. */
  static @Nullable String of(PulumiSchema schema, Resource resource) {
    if (!schema.document().root().get("parameterization").isObject()) {
      return null;
    }
    String own = resource.name() + "Id";
    // The bridge takes the longer name only if upstream has an attribute with the shorter.
    for (String name : List.of(schema.name().replace("-", "") + own, own)) {
      for (Property input : resource.inputs().properties().values()) {
        if (input.name().equalsIgnoreCase(name)
            && !input.isRequired()
            && input.description().isEmpty()
            && resource.outputs().required().contains(input.name())) {
          return input.name();
        }
      }
    }
    return null;
  }
}
