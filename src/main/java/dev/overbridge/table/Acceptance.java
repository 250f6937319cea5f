package dev.overbridge.table;

import dev.overbridge.finding.Location;
import dev.overbridge.property.PropertyPath;
import org.jspecify.annotations.Nullable;

/**
 * One entry under {@code accept}: a finding that was reviewed.
 *
 * @param resource a Terraform name, a token, or a glob of either
 * @param path narrows the entry to findings at or under a path, or null
 */
public record Acceptance(
    String rule, String resource, @Nullable PropertyPath path, String reason, Location location) {}
