package dev.overbridge.diff;

import org.jspecify.annotations.Nullable;

/**
 * A resource, function, provider or type, with its token in the old and the new schema.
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

  // A record's own methods take tens of milliseconds to set up, and every diff needs these.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Member that
        && kind == that.kind
        && oldToken.equals(that.oldToken)
        && token.equals(that.token);
  }

  @Override
  public int hashCode() {
    return token.hashCode();
  }

  boolean isRenamed() {
    return !oldToken.equals(token);
  }
}
