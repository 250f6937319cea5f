package dev.overbridge.gosource;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import dev.overbridge.property.PropertyPath;
import java.util.List;

/**
 * The bridge's own overrides that a provider's Go code turns on.
 *
 * @param unresolved those whose resource, field or value only running the code would tell
 */
public record GoOverrides(List<Entry> deleteFirst, List<Entry> forceNew, List<Finding> unresolved) {
  /**
   * One override.
   *
   * @param resource the Terraform name
   * @param path in Terraform's spelling, and with no steps for {@code DeleteBeforeReplace}
   */
  public record Entry(String resource, PropertyPath path, Location location) {}

  /** Scans the package that describes the provider. */
  public static GoOverrides in(GoPackage provider) {
    return new OverrideScan(provider).run();
  }
}
