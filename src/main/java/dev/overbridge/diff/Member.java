package dev.overbridge.diff;

/**
 * What a group of properties belongs to, on both sides.
 *
 * @param oldToken differs from {@code token} after a rename
 */
public record Member(Kind kind, String oldToken, String token) {
  enum Kind {
    RESOURCE,
    FUNCTION,
    PROVIDER,
    TYPE
  }

  static Member of(Kind kind, String token) {
    return new Member(kind, token, token);
  }

  boolean isRenamed() {
    return !oldToken.equals(token);
  }
}
