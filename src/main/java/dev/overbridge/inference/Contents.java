package dev.overbridge.inference;

/**
 * What a resource's remote object holds.
 *
 * @param evidence what this rests on, as a noun phrase; empty if nothing is known
 */
public record Contents(Holds holds, String evidence) {
  public static final Contents UNKNOWN = new Contents(Holds.UNKNOWN, "");

  /** Returns what a row's {@code holdsData} declares. */
  public static Contents declared(boolean holdsData) {
    return new Contents(holdsData ? Holds.DATA : Holds.ONLY_INPUTS, "holdsData in its row");
  }
}
