package dev.overbridge.plan.preview;

import dev.overbridge.stack.StackResource;

/**
 * A resource that needs its remote object to exist when the deployment ends. Deleting that object
 * through another resource would break it.
 *
 * @param id empty where the object is yet to be made
 */
record Holder(How how, StackResource resource, String id, String provider) {
  /** How it comes by the object. */
  enum How {
    CREATES("creates in this run"),
    REPLACES("creates in this run"),
    IMPORTS("imports"),
    READS("reads"),
    KEEPS("still declares");

    /** To follow "the object that NAME". */
    final String verb;

    How(String verb) {
      this.verb = verb;
    }
  }

  /** Takes a new state that does not carry an old object over. */
  static Holder of(How how, StackResource after) {
    String imported = after.json().get("importID").stringOr("");
    String id = how == How.IMPORTS && after.id().isEmpty() ? imported : after.id();
    boolean made = how == How.CREATES || how == How.REPLACES;
    return new Holder(how, after, made ? "" : id, after.provider());
  }

  static Holder kept(StackResource before, StackResource after) {
    return new Holder(
        after.isExternal() ? How.READS : How.KEEPS, after, before.id(), before.provider());
  }

  boolean makesObject() {
    return how == How.CREATES || how == How.REPLACES;
  }
}
