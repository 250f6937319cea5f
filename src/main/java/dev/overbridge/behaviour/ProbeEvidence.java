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
    // The probe tries only a few values. If some replaced and upstream marks the field, trust the
    // mark, which says that all do.
    boolean leaveToOthers =
        effect == Effect.UNKNOWN
            || (effect == Effect.DEPENDS_ON_VALUE && resource.hasUpstreamMark(field));
    return leaveToOthers ? null : effect;
  }

  @Override
  public Collection<PropertyPath> replaceCandidates(ResourceBehaviour resource) {
    return resource.probed().keySet();
  }

  @Override
  public boolean knowsEveryField(ResourceBehaviour resource) {
    return resource.isProbed() && !resource.probed().containsValue(Effect.UNKNOWN);
  }
}
