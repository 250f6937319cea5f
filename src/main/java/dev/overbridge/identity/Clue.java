package dev.overbridge.identity;

import org.jspecify.annotations.Nullable;

/** One way to recognise a resource's identity. */
interface Clue {
  /** Returns the identity, or null if this clue does not apply. */
  @Nullable Identity read(Subject subject, ImportId id);
}
