package dev.overbridge.behaviour;

import dev.overbridge.property.PropertyPath;

/** An input path at which a change replaces the resource, and who asks for that. */
public record Trigger(PropertyPath path, Cause cause) {

  /** It matters because the bridge's own DeleteBeforeReplace applies only to {@code UPSTREAM}. */
  public enum Cause {
    UPSTREAM,
    /** A {@code replaceOnChanges} mark that came with the schema. */
    SDK,
    ROW
  }
}
