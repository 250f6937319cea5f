package dev.overbridge.table;

import dev.overbridge.finding.Location;
import dev.overbridge.schema.OverrideKey;
import dev.overbridge.schema.PropertyPath;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a row says of one resource, and where it says so.
 *
 * @param path null for {@code deleteBeforeReplace: true}
 * @param row the row's name as written
 * @param reason the row's reason, or empty
 */
public record Origin(
    OverrideKey key, @Nullable PropertyPath path, String row, String reason, Location location) {}
