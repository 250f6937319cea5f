package dev.overbridge.inference;

import org.jspecify.annotations.Nullable;

/**
 * A top-level input, as far as a schema or a sample of values shows it.
 *
 * @param fixed whether a program must set it, or a change to it replaces; true if neither is known
 * @param replaces whether a change to it is known to replace
 * @param filledIn whether it is optional, and gets a value from elsewhere when it is left out
 */
record InputOutline(
    String name,
    Term term,
    Form form,
    InputRole role,
    boolean required,
    boolean fixed,
    boolean replaces,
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

  /** Two programs that leave out what the server fills in have equal inputs, and two objects. */
  boolean mayDifferWhileUnset() {
    return filledIn && role != InputRole.SCOPE;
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
