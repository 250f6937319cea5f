package dev.overbridge.behaviour;

import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.property.PathException;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Resource;
import dev.overbridge.schema.Shape;
import dev.overbridge.terraform.DeclaredIdentity;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the inputs that a declared identity is made of. */
public final class IdentityInputs {
  private IdentityInputs() {}

  /**
   * Returns top-level inputs, or null if the server generates a part of the identity. Null does not
   * mean that old and new cannot clash: an id or an ARN is often derived from a name.
   */
  public static @Nullable List<String> of(
      TerraformNames names, String token, DeclaredIdentity declared) {
    Resource resource = names.schema().resource(token);
    Set<String> inputs = new LinkedHashSet<>();
    for (String part : declared.required()) {
      String input = input(names, resource, part);
      if (input != null) {
        inputs.add(input);
      } else if (has(resource.outputs(), part) || !has(names.schema().config(), part)) {
        return null;
      }
    }
    for (String part : declared.optional()) {
      String input = input(names, resource, part);
      if (input == null && (part.equals("id") || has(resource.outputs(), part))) {
        return null;
      }
      // An identity writes the nested condition.title as condition_title. Use the whole block,
      // condition.
      for (int cut = part.lastIndexOf('_');
          input == null && cut > 0;
          cut = part.lastIndexOf('_', cut - 1)) {
        input = input(names, resource, part.substring(0, cut));
      }
      // What is left, such as an account, comes from the provider's settings.
      if (input != null) {
        inputs.add(input);
      }
    }
    return declared.required().isEmpty() && declared.optional().isEmpty()
        ? null
        : List.copyOf(inputs);
  }

  private static @Nullable String input(TerraformNames names, Resource resource, String part) {
    try {
      String name = names.resolve(resource.token(), PropertyPath.ROOT.key(part)).topLevel();
      return resource.inputs().get(name) == null ? null : name;
    } catch (PathException e) {
      return null;
    }
  }

  private static boolean has(Shape shape, String part) {
    String letters = part.replace("_", "");
    return shape.properties().keySet().stream().anyMatch(letters::equalsIgnoreCase);
  }
}
