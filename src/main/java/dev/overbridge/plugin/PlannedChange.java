package dev.overbridge.plugin;

import java.util.List;

/**
 * A provider's answer to a request for a plan.
 *
 * @param planned the state that it expects after the change; null when it refused
 * @param requiresReplace as the provider sent them; {@link #replacingPaths} has those that count
 * @param legacyTypeSystem whether the resource is written with the Plugin SDK, which does not tell
 *     null from an empty or zero value
 */
public record PlannedChange(
    Value prior,
    Value planned,
    List<AttributePath> requiresReplace,
    List<Diagnostic> diagnostics,
    boolean legacyTypeSystem) {

  /** The diagnostics that refuse the change. */
  public List<Diagnostic> errors() {
    return diagnostics.stream().filter(Diagnostic::isError).toList();
  }

  /**
   * The paths that force a replacement. As in Terraform, a path counts only if its value changes or
   * becomes unknown. The Plugin SDK adds {@code id} to every replacement, so that is left out when
   * there is another cause.
   */
  public List<AttributePath> replacingPaths() {
    if (prior.isNull()) {
      return List.of();
    }
    List<AttributePath> changed =
        requiresReplace.stream()
            .distinct()
            .filter(path -> !path.in(planned).isWhollyKnown() || differs(path))
            .toList();
    List<AttributePath> causes =
        changed.stream().filter(path -> !path.names().equals(List.of("id"))).toList();
    return legacyTypeSystem && !causes.isEmpty() ? causes : changed;
  }

  private boolean differs(AttributePath path) {
    return !path.in(prior).equals(path.in(planned));
  }
}
