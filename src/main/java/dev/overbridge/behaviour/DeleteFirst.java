package dev.overbridge.behaviour;

import dev.overbridge.behaviour.inference.Contents;

/** The one wording of advice to delete first, which always says what that destroys. */
public final class DeleteFirst {
  /** A sentence without its full stop. */
  public static final String COST = "Deleting first destroys the old object and whatever it holds";

  private static final String GAP =
      " It also means a gap in service, and takes dependents with it.";

  private DeleteFirst() {}

  /**
   * Returns the remedy for a replacement that clashes with the old object.
   *
   * @param how how to delete first, as an order in lower case with no full stop
   * @param instead the sentences that take its place for an object that holds data
   */
  public static String advice(Contents contents, String how, String instead) {
    return switch (contents.holds()) {
      case ONLY_INPUTS ->
          Character.toUpperCase(how.charAt(0))
              + how.substring(1)
              + ". "
              + COST
              + ", which here seems to be nothing but its inputs."
              + GAP;
      case UNKNOWN ->
          "Find out what the object holds. "
              + COST
              + ", while a refused create is harmless."
              + GAP
              + " Only if all of that can be lost, "
              + how
              + ".";
      case DATA ->
          "Do not delete first: it seems to hold data, going by "
              + contents.evidence()
              + ". "
              + COST
              + ", while a refused create is harmless. "
              + instead;
    };
  }
}
