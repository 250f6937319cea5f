package dev.overbridge.behaviour;

import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Property;
import dev.overbridge.terraform.DeclaredIdentity;
import dev.overbridge.terraform.ProviderSchema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The identity that the Terraform provider declares for a resource, from a probe or from its
 * schema.
 */
final class DeclaredEvidence implements Evidence {

  @Override
  public Basis basis() {
    return Basis.DECLARED;
  }

  @Override
  public @Nullable Identity identity(ResourceBehaviour resource) {
    List<String> keys = keys(resource);
    if (keys == null || keys.stream().anyMatch(key -> mayBeMadeByTheServer(resource, key))) {
      return null;
    }
    // The declaration names the object, but does not say whether a second create fails or
    // overwrites. That part is inferred.
    Identity inferred = resource.inference().identity();
    return new Identity(
        keys.stream().map(PropertyPath::of).toList(),
        List.of(),
        inferred == null ? Outcome.DUPLICATE : inferred.outcome(),
        true,
        "upstream's identity schema");
  }

  private static @Nullable List<String> keys(ResourceBehaviour resource) {
    Behaviour provider = resource.provider();
    List<String> probed = provider.probed().identities().get(resource.token());
    ProviderSchema upstream = provider.sources.upstream();
    if (probed != null || upstream == null) {
      return probed;
    }
    String name = resource.terraformName();
    DeclaredIdentity declared = name == null ? null : upstream.identities().get(name);
    return declared == null
        ? null
        : IdentityInputs.of(provider.names(), resource.token(), declared);
  }

  /**
   * An input that has a value even when a program leaves it out, and not from a default or from the
   * provider's settings. Two resources that both leave it out may well be two objects.
   */
  private static boolean mayBeMadeByTheServer(ResourceBehaviour resource, String key) {
    Property input = resource.schema().inputs().get(key);
    return input == null
        || (!input.isRequired()
            && resource.schema().outputs().required().contains(key)
            && !input.json().get("default").isPresent()
            && !resource.autoNamed().value().contains(key)
            && resource.provider().schema().config().get(key) == null);
  }
}
