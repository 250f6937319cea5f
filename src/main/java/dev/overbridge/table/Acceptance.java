package dev.overbridge.table;

import dev.overbridge.finding.Location;
import dev.overbridge.property.PropertyPath;
import org.jspecify.annotations.Nullable;

/**
 * One entry under {@code accept}: a finding that was reviewed. It has a resource, a URN or both.
 *
 * @param resource a Terraform name, a token, or a glob of either
 * @param urn a URN or a glob of them
 * @param path narrows the entry to findings at or under a path, or null
 */
public record Acceptance(
    String rule,
    @Nullable String resource,
    @Nullable String urn,
    @Nullable PropertyPath path,
    String reason,
    Location location) {}
