package dev.overbridge.behaviour;

import org.jspecify.annotations.Nullable;

/** What the model says, and what that rests on. */
public record Answer<T extends @Nullable Object>(T value, Basis basis) {
  @SuppressWarnings("NullAway") // It does not see that T may be nullable.
  public static <T> Answer<@Nullable T> ofNullable(@Nullable T value, Basis basis) {
    return new Answer<>(value, basis);
  }
}
