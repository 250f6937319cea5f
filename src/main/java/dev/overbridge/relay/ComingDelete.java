package dev.overbridge.relay;

import java.util.List;

/**
 * A remote object that the engine is going to delete.
 *
 * @param culprits the inputs whose change replaces it, or the URN that takes it along, if known
 * @param byRow whether a row causes the delete, or has it come before the create
 * @param madeAgain whether the program still declares the object, which comes back empty
 * @param certain false if it rests on a value that a preview does not know yet
 */
record ComingDelete(
    RelayedResource resource,
    Cause cause,
    List<String> culprits,
    boolean byRow,
    boolean madeAgain,
    boolean certain) {

  enum Cause {
    /** It is to be replaced, and its replacement does not exist yet. */
    REPLACED,
    /** It is the old object of a resource whose replacement exists. */
    SUPERSEDED,
    /** It depends on a resource that is deleted before its replacement is created. */
    TAKEN_ALONG,
    /** Its option deletedWith names a resource that is being deleted. */
    DELETED_WITH,
    /** The program no longer has it. */
    REMOVED
  }
}
