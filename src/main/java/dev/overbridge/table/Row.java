package dev.overbridge.table;

import dev.overbridge.finding.Location;
import dev.overbridge.schema.OverrideKey;
import dev.overbridge.schema.PropertyPath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One entry under {@code resources}, as written.
 *
 * @param name a Terraform name, a token, or a glob of either
 * @param deleteFirst the row's {@code deleteBeforeReplace}, if that is true or false
 */
record Row(
    String name, Location location, String reason, List<Path> paths, @Nullable Switch deleteFirst) {
  record Path(OverrideKey key, PropertyPath written, Location location) {}

  record Switch(boolean on, Location location) {}
}
