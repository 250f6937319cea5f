package dev.overbridge.behaviour.inference;

import org.jspecify.annotations.Nullable;

/**
 * A top-level input, as far as a schema or a sample of values shows it.
 *
 * @param fixed whether a program must set it, or a change to it replaces; true if neither is known
 * @param filledIn whether it is optional, and gets a value from elsewhere when it is left out
 */
record InputOutline(
    String name,
    Term term,
    Form form,
    InputRole role,
    boolean required,
    boolean fixed,
    boolean filledIn,
    String description) {

  /** The kind of value. */
  enum Form {
    /** A string or a number. */
    SCALAR,
    FLAG,
    LIST,
    /** An object or a map. */
    STRUCTURE
  }

  /** Returns whether it may well be part of the identity, for want of better evidence. */
  boolean mayIdentify() {
    return role != InputRole.CONTENT && (role != InputRole.OTHER || fixed);
  }

  // A record's own equals and hashCode are slow to link, and apply may come this way.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof InputOutline that && name.equals(that.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }
}
