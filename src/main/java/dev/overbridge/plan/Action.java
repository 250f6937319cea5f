package dev.overbridge.plan;

import java.util.Locale;

/** What happens to a resource. */
public enum Action {
  CREATE,
  UPDATE,
  REPLACE,
  DELETE,
  SAME;

  /** Returns the engine's name for it. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
