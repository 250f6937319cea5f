package dev.overbridge.finding;

import java.util.Locale;

/** How much a finding matters, worst first. */
public enum Level {
  /** Something is broken, or will be. */
  ERROR,
  /** Something is likely to go wrong. */
  WARNING,
  /** A guess, or something worth knowing. */
  NOTE;

  /** Returns whether this level is as bad as {@code threshold}, or worse. */
  public boolean isAtLeast(Level threshold) {
    return compareTo(threshold) <= 0;
  }

  /** Returns the lower-case name that flags and JSON use. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
