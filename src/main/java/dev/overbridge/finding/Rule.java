package dev.overbridge.finding;

import org.jspecify.annotations.Nullable;

/**
 * One kind of finding.
 *
 * @param id stable, in lower case with hyphens; {@code accept} entries name it
 * @param level the level of its findings, unless one says otherwise
 * @param purpose what it finds, in one sentence
 * @param remedy what to do about it, in one sentence
 */
public record Rule(String id, Level level, String purpose, String remedy) {
  /** Rejects an id that is not lower case with hyphens. */
  public Rule {
    boolean valid = !id.isEmpty();
    for (int i = 0; i < id.length(); i++) {
      char c = id.charAt(i);
      valid &= c == '-' || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
    }
    if (!valid) {
      throw new IllegalArgumentException("not a rule id: " + id);
    }
  }

  /** Returns a finding of this rule, at its level and with no place yet. */
  public Finding finding(String message) {
    return new Finding(this, message);
  }

  // Written out, as linking a record's own equals costs every run some 20 ms.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rule that
        && id.equals(that.id)
        && level == that.level
        && purpose.equals(that.purpose)
        && remedy.equals(that.remedy);
  }

  @Override
  public int hashCode() {
    return id.hashCode();
  }
}
