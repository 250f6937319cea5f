package dev.overbridge.behaviour.inference;

/** What happens when a remote object is created again before its old resource is deleted. */
public enum Outcome {
  /** The create overwrites or adopts the object, and the delete that follows removes it. */
  LOSS("the create overwrites the object and the delete that follows erases it"),
  /** The server refuses the create. */
  DUPLICATE("the create is refused as a duplicate");

  private final String clause;

  Outcome(String clause) {
    this.clause = clause;
  }

  /** Returns the outcome as a clause, in lower case and with no full stop. */
  public String clause() {
    return clause;
  }
}
