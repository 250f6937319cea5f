package dev.overbridge.diff;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A semantic version.
 *
 * @param prerelease what follows the hyphen, or an empty string
 */
record Version(long major, long minor, long patch, String prerelease) {
  private static final Pattern FORM =
      Pattern.compile(
          "[vV]?(\\d{1,18})\\.(\\d{1,18})\\.(\\d{1,18})(?:-([0-9A-Za-z.-]+))?(?:\\+[0-9A-Za-z.-]+)?");

  static Version parse(String flag, String text) {
    Matcher parts = FORM.matcher(text.strip());
    if (!parts.matches()) {
      throw new BadInputException(
          Location.NONE, flag + " should be a version such as 1.10.0, but is \"" + text + "\".");
    }
    return new Version(
        Long.parseLong(parts.group(1)),
        Long.parseLong(parts.group(2)),
        Long.parseLong(parts.group(3)),
        Objects.toString(parts.group(4), ""));
  }

  boolean isPrerelease() {
    return !prerelease.isEmpty();
  }

  /** Returns the first number that differs, or none. */
  VersionBump stepTo(Version other) {
    if (major != other.major) {
      return VersionBump.MAJOR;
    }
    return minor != other.minor
        ? VersionBump.MINOR
        : patch != other.patch ? VersionBump.PATCH : VersionBump.NONE;
  }

  Version next(VersionBump step) {
    return switch (step) {
      case MAJOR -> new Version(major + 1, 0, 0, "");
      case MINOR -> new Version(major, minor + 1, 0, "");
      case PATCH -> new Version(major, minor, patch + 1, "");
      case NONE -> this;
    };
  }

  boolean isAfter(Version other) {
    return switch (stepTo(other)) {
      case MAJOR -> major > other.major;
      case MINOR -> minor > other.minor;
      case PATCH -> patch > other.patch;
      case NONE -> other.isPrerelease() && (!isPrerelease() || comparePrereleases(other) > 0);
    };
  }

  private int comparePrereleases(Version other) {
    return Arrays.compare(
        prerelease.split("\\.", -1),
        other.prerelease.split("\\.", -1),
        Version::compareIdentifiers);
  }

  /** Numbers go by value, and come before words. */
  private static int compareIdentifiers(String a, String b) {
    boolean isNumber = a.matches("\\d+");
    if (isNumber != b.matches("\\d+")) {
      return isNumber ? -1 : 1;
    }
    return isNumber ? new BigInteger(a).compareTo(new BigInteger(b)) : a.compareTo(b);
  }

  @Override
  public String toString() {
    return major + "." + minor + "." + patch + (isPrerelease() ? "-" + prerelease : "");
  }
}
