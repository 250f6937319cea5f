package dev.overbridge.table;

/** When a {@link Directive} holds, or for {@code compare}, how. */
public enum Condition {
  ALWAYS(""),
  /** The row says {@code false}. */
  NEVER(""),
  /** Some new element or value is there. */
  ADDED("added"),
  /** Some old element or value is gone. */
  REMOVED("removed"),
  /** The old object and the new one cannot both exist. */
  CLASH("clash"),
  IGNORE_CASE("ignoreCase"),
  IGNORE_TRAILING_DOT("ignoreTrailingDot"),
  JSON("json"),
  UNORDERED("unordered"),
  DURATION("duration");

  private final String word;

  Condition(String word) {
    this.word = word;
  }

  /** Returns it as a table spells it. */
  public String word() {
    return word;
  }
}
