package dev.overbridge.diff;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;

/**
 * The step between two version numbers, and the changes that it may hold. Below 1.0.0 each number
 * stands for the one before it: 0.4 to 0.5 may break, and so may 0.0.4 to 0.0.5.
 */
public final class VersionStep {
  private final Version from;
  private final Version to;

  private VersionStep(Version from, Version to) {
    this.from = from;
    this.to = to;
  }

  public static VersionStep parse(String from, String to) {
    VersionStep step = new VersionStep(Version.parse("--from", from), Version.parse("--to", to));
    if (step.from.isAfter(step.to)) {
      throw new BadInputException(
          Location.NONE, "--to " + step.to + " comes before --from " + step.from + ".");
    }
    return step;
  }

  Version from() {
    return from;
  }

  Version to() {
    return to;
  }

  boolean allows(VersionBump bump) {
    boolean leavesPrerelease = from.isPrerelease() && !from.equals(to);
    return from.stepTo(to).covers(needed(bump)) || (leavesPrerelease && announces(bump));
  }

  /** Returns the least version that may hold changes of this size. */
  Version least(VersionBump bump) {
    return from.isPrerelease() && announces(bump)
        ? new Version(from.major(), from.minor(), from.patch(), "")
        : from.next(needed(bump));
  }

  /** A prerelease promises nothing yet: 2.0.0-alpha.1 leads to a major release, and may break. */
  private boolean announces(VersionBump bump) {
    VersionBump own =
        from.patch() > 0
            ? VersionBump.PATCH
            : from.minor() > 0 ? VersionBump.MINOR : VersionBump.MAJOR;
    return own.covers(needed(bump));
  }

  private VersionBump needed(VersionBump bump) {
    if (from.major() > 0 || bump == VersionBump.NONE) {
      return bump;
    }
    return bump == VersionBump.MAJOR && from.minor() > 0 ? VersionBump.MINOR : VersionBump.PATCH;
  }
}
