package dev.overbridge.diff;

import com.github.zafarkhaja.semver.Version;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.text.Versions;

/**
 * The step between two version numbers, and the changes that it may hold. Below 1.0.0 a smaller
 * step may break: 0.4 to 0.5 may, and so may 0.0.4 to 0.0.5.
 */
public final class VersionStep {
  private final Version from;
  private final Version to;

  private VersionStep(Version from, Version to) {
    this.from = from;
    this.to = to;
  }

  public static VersionStep parse(String from, String to) {
    VersionStep step = new VersionStep(version("--from", from), version("--to", to));
    if (step.from.isHigherThan(step.to)) {
      throw new BadInputException(
          Location.NONE, "--to " + step.to + " comes before --from " + step.from + ".");
    }
    return step;
  }

  private static Version version(String flag, String text) {
    return Versions.parse(text)
        .orElseThrow(
            () ->
                new BadInputException(
                    Location.NONE,
                    flag + " should be a version such as 1.10.0, but is \"" + text + "\"."));
  }

  Version from() {
    return from;
  }

  Version to() {
    return to;
  }

  boolean allows(VersionBump bump) {
    boolean leavesPrerelease = from.isPreRelease() && !from.equals(to);
    return size().covers(needed(bump)) || (leavesPrerelease && announces(bump));
  }

  /** Returns the least version that may hold changes of this size. */
  Version least(VersionBump bump) {
    return from.isPreRelease() && announces(bump) ? from.toStableVersion() : next(needed(bump));
  }

  /** A prerelease promises nothing yet: 2.0.0-alpha.1 leads to a major release, and may break. */
  private boolean announces(VersionBump bump) {
    VersionBump own =
        from.patchVersion() > 0
            ? VersionBump.PATCH
            : from.minorVersion() > 0 ? VersionBump.MINOR : VersionBump.MAJOR;
    return own.covers(needed(bump));
  }

  private VersionBump needed(VersionBump bump) {
    if (from.majorVersion() > 0 || bump == VersionBump.NONE) {
      return bump;
    }
    return bump == VersionBump.MAJOR && from.minorVersion() > 0
        ? VersionBump.MINOR
        : VersionBump.PATCH;
  }

  private VersionBump size() {
    if (!from.isSameMinorVersionAs(to)) {
      return from.isSameMajorVersionAs(to) ? VersionBump.MINOR : VersionBump.MAJOR;
    }
    return from.isSamePatchVersionAs(to) ? VersionBump.NONE : VersionBump.PATCH;
  }

  private Version next(VersionBump step) {
    return switch (step) {
      case MAJOR -> from.nextMajorVersion();
      case MINOR -> from.nextMinorVersion();
      case PATCH -> from.nextPatchVersion();
      case NONE -> from;
    };
  }
}
