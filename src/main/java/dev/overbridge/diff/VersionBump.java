package dev.overbridge.diff;

import java.util.Locale;

/** A step from one version number to the next, least first. */
public enum VersionBump {
  NONE,
  PATCH,
  MINOR,
  MAJOR;

  boolean covers(VersionBump other) {
    return compareTo(other) >= 0;
  }

  VersionBump atLeast(VersionBump other) {
    return covers(other) ? this : other;
  }

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
