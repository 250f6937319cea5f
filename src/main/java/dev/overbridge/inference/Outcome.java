package dev.overbridge.inference;

/** What happens when a remote object is created again before its old resource is deleted. */
public enum Outcome {
  /** The create overwrites or adopts the object, and the delete that follows removes it. */
  LOSS,
  /** The server should refuse the create. Many overwrite or adopt instead, and no schema tells. */
  DUPLICATE;

  /**
   * Returns the outcome as a clause, in lower case and with no full stop. Only an object that holds
   * nothing but its inputs is taken for sure to be overwritten.
   */
  public String clause(Holds holds) {
    return this == LOSS && holds == Holds.ONLY_INPUTS
        ? "the create overwrites the object and the delete that follows erases it"
        : "either the create is refused, or it takes over the object and the delete that follows erases it";
  }
}
