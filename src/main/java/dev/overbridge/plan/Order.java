package dev.overbridge.plan;

import java.util.List;

/** The order of a replacement's steps. */
public enum Order {
  CREATE_FIRST("create-replacement", "replace", "delete-replaced"),
  DELETE_FIRST("delete-replaced", "replace", "create-replacement"),
  /** The old resource was only read, so the engine forgets it and deletes nothing. */
  CREATE_ONLY("create-replacement", "replace", "discard-replaced"),
  /** A preview does not show it. */
  UNKNOWN("replace");

  private final String steps;

  Order(String... steps) {
    this.steps = String.join(" ", steps);
  }

  List<String> steps() {
    return List.of(steps.split(" "));
  }
}
