package dev.overbridge.guard;

import org.jspecify.annotations.Nullable;

/**
 * What one Read showed.
 *
 * @param object null unless it is there
 */
record Reading(Result result, @Nullable ManagedObject object) {
  static final Reading GONE = new Reading(Result.GONE, null);
  static final Reading FAILED = new Reading(Result.FAILED, null);
  static final Reading UNREADABLE = new Reading(Result.UNREADABLE, null);

  enum Result {
    THERE,
    GONE,
    /** The Read failed, or took too long, or does not show an object that was just made. */
    FAILED,
    /** The provider has no Read, or a row says not to use it. */
    UNREADABLE
  }

  static Reading of(@Nullable ManagedObject object) {
    return object == null ? GONE : new Reading(Result.THERE, object);
  }
}
