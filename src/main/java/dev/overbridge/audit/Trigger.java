package dev.overbridge.audit;

import dev.overbridge.schema.PropertyPath;

/** An input path at which a change replaces the resource. */
record Trigger(PropertyPath path, Cause cause) {
  /** Who asks for the replacement. The bridge's own delete-first orders only upstream's. */
  enum Cause {
    UPSTREAM,
    /** A {@code replaceOnChanges} mark that came with the schema. */
    SDK,
    ROW
  }
}
