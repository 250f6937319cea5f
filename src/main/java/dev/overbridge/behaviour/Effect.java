package dev.overbridge.behaviour;

/** What a change at a path does to a resource. */
public enum Effect {
  REPLACE,
  /** Replaces for some values and updates for others. */
  DEPENDS_ON_VALUE,
  UPDATE,
  UNKNOWN;

  /** Returns whether some change is known to replace. */
  public boolean canReplace() {
    return this == REPLACE || this == DEPENDS_ON_VALUE;
  }
}
