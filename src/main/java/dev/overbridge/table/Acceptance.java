package dev.overbridge.table;

import dev.overbridge.finding.Location;
import dev.overbridge.property.PropertyPath;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One entry under {@code accept}: a finding that was reviewed. It has a resource, a URN or both.
 *
 * @param resource a Terraform name, a token, or a glob of either
 * @param urn a URN or a glob of them
 * @param path narrows the entry to findings at or under a path, or null
 * @param mayBeIdle whether it is no fault if the entry waives nothing
 */
public record Acceptance(
    String rule,
    @Nullable String resource,
    @Nullable String urn,
    @Nullable PropertyPath path,
    String reason,
    Location location,
    boolean mayBeIdle) {

  /** Returns whether another entry says the same, wherever it is written. */
  boolean saysTheSameAs(Acceptance other) {
    return rule.equals(other.rule)
        && Objects.equals(resource, other.resource)
        && Objects.equals(urn, other.urn)
        && Objects.equals(path, other.path)
        && reason.equals(other.reason);
  }

  Acceptance thatMayBeIdle() {
    return new Acceptance(rule, resource, urn, path, reason, location, true);
  }
}
