package dev.overbridge.inference;

import dev.overbridge.identity.Identity;
import org.jspecify.annotations.Nullable;

/** One way to recognise a resource's identity. */
interface Clue {
  /** Returns the identity, or null if this clue does not apply. */
  @Nullable Identity read(ResourceOutline subject, ImportId id);
}
