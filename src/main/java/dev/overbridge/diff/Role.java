package dev.overbridge.diff;

/** Which way a property's value travels. What breaks one way is harmless the other. */
enum Role {
  INPUT,
  OUTPUT,
  /** An argument of a resource's {@code get} function. */
  LOOKUP
}
