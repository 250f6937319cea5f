package dev.overbridge.diff;

import java.util.Locale;

/** A step from one version number to the next, least first. */
public enum Step {
  NONE,
  PATCH,
  MINOR,
  MAJOR;

  boolean covers(Step other) {
    return compareTo(other) >= 0;
  }

  Step atLeast(Step other) {
    return covers(other) ? this : other;
  }

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
