package dev.overbridge.diff;

/** Whether a program sets a property or reads it. A change can break one and not the other. */
enum Role {
  INPUT,
  OUTPUT,
  /** An argument of a resource's {@code get} function. */
  LOOKUP
}
