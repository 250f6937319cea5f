package dev.overbridge.identity;

/** What a comparison of two resources finds, the surest first. */
public enum Sameness {
  /** They are one remote object, or claim one thing. Only this lets the guard skip a delete. */
  SAME,
  /**
   * A value that decides is secret or unknown, or differs in a way that a server may ignore, such
   * as the order of a list or {@code 1} beside {@code "1"}.
   */
  PERHAPS,
  DIFFERENT;

  /** Returns the result when both comparisons have to agree. */
  public Sameness and(Sameness other) {
    return compareTo(other) >= 0 ? this : other;
  }

  /** Returns the result when either comparison is enough. */
  public Sameness or(Sameness other) {
    return compareTo(other) <= 0 ? this : other;
  }
}
