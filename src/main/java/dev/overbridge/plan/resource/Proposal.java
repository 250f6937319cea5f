package dev.overbridge.plan.resource;

import dev.overbridge.plan.Reason;
import dev.overbridge.plan.value.Difference;
import dev.overbridge.property.PropertyPath;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Upstream's plan for a resource, before the table has a say.
 *
 * @param differences between the prior and the planned state
 * @param replacing the paths that upstream replaces for, and why
 * @param forcedBy a reason to replace for which the engine does not ask the provider
 * @param sdk whether the resource is known to be written with the Plugin SDK
 */
record Proposal(
    List<Difference> differences,
    Map<PropertyPath, Reason> replacing,
    @Nullable Reason forcedBy,
    boolean sdk,
    boolean predicted) {
  static final Reason UPSTREAM = Reason.of("upstream", "upstream's rule");

  /**
   * Returns whether the bridge would give a detailed diff with only real changes, as it does for
   * SDKv2.
   */
  boolean isDetailed() {
    return sdk || predicted;
  }
}
