package dev.overbridge.behaviour;

import dev.overbridge.property.PropertyPath;

/** An input path at which a change replaces the resource, and who asks for that. */
public record Trigger(PropertyPath path, Cause cause) {

  /** The bridge's own delete-first orders only upstream's replacements. */
  public enum Cause {
    UPSTREAM,
    /** A {@code replaceOnChanges} mark that came with the schema. */
    SDK,
    ROW
  }
}
