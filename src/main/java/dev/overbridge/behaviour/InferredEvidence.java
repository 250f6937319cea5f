package dev.overbridge.behaviour;

import dev.overbridge.identity.Claim;
import dev.overbridge.identity.Identity;
import dev.overbridge.inference.Contents;
import dev.overbridge.inference.Holds;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.Resource;
import dev.overbridge.terraform.Attribute;
import dev.overbridge.terraform.Block;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What names, descriptions and shapes suggest, where nothing better is known. */
final class InferredEvidence implements Evidence {
  private static final String NAME = "name";
  private static final int NAMES_SAMPLED = 60;
  private static final int FEWEST_REQUIRED_NAMES = 5;

  private @Nullable Boolean requiresNames;

  @Override
  public Basis basis() {
    return Basis.INFERENCE;
  }

  /**
   * An optional, computed id is a sign of SDKv2. No mark anywhere in a whole provider is a sign of
   * the Plugin Framework.
   */
  @Override
  public @Nullable Framework framework(ResourceBehaviour resource) {
    Block upstream = resource.terraformSchema();
    Attribute id = upstream == null ? null : upstream.attributes().get("id");
    if (id != null && id.optional() && id.computed()) {
      return Framework.SDK_V2;
    }
    Behaviour provider = resource.provider();
    return provider.isBare() || provider.showsMarks() ? null : Framework.PLUGIN_FRAMEWORK;
  }

  /** A schema shows auto-naming only as an optional {@code name} that always gets a value. */
  @Override
  public Set<String> autoNamed(ResourceBehaviour resource) {
    Property name = resource.schema().inputs().get(NAME);
    boolean madeUp =
        name != null
            && !name.isRequired()
            && !name.json().get("default").isPresent()
            && name.type().name().equals("string")
            && resource.schema().outputs().required().contains(NAME);
    return madeUp && !requiresNames(resource.provider()) ? Set.of(NAME) : Set.of();
  }

  /**
   * Returns whether most resources require a {@code name}. A provider that auto-names does so for
   * nearly all, so this one does not.
   */
  private boolean requiresNames(Behaviour provider) {
    if (requiresNames == null) {
      int required = 0;
      int optional = 0;
      for (Resource each : provider.schema().resources().values()) {
        Property name = each.inputs().get(NAME);
        required += name != null && name.isRequired() ? 1 : 0;
        optional += name != null && !name.isRequired() ? 1 : 0;
        if (required + optional == NAMES_SAMPLED) {
          break;
        }
      }
      requiresNames = required >= FEWEST_REQUIRED_NAMES && required > optional;
    }
    return requiresNames;
  }

  @Override
  public @Nullable Contents contents(ResourceBehaviour resource) {
    Contents contents = resource.inference().contents();
    return contents.holds() == Holds.UNKNOWN ? null : contents;
  }

  @Override
  public @Nullable Identity identity(ResourceBehaviour resource) {
    return resource.inference().identity();
  }

  @Override
  public @Nullable List<Claim> exclusive(ResourceBehaviour resource) {
    List<Claim> claims = resource.inference().claims();
    return claims.isEmpty() ? null : claims;
  }
}
