package dev.overbridge.behaviour;

import dev.overbridge.property.PropertyPath;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** What the provider's own plans showed. */
final class ProbeEvidence implements Evidence {

  @Override
  public Basis basis() {
    return Basis.PROBE;
  }

  @Override
  public @Nullable Effect upstream(ResourceBehaviour resource, PropertyPath field) {
    Effect effect = resource.probed().get(field);
    // A mark promises more than that some values replace.
    boolean yields =
        effect == Effect.UNKNOWN
            || (effect == Effect.DEPENDS_ON_VALUE && resource.hasUpstreamMark(field));
    return yields ? null : effect;
  }

  @Override
  public Collection<PropertyPath> suspects(ResourceBehaviour resource) {
    return resource.probed().keySet();
  }

  @Override
  public boolean settles(ResourceBehaviour resource) {
    return resource.isProbed() && !resource.probed().containsValue(Effect.UNKNOWN);
  }
}
