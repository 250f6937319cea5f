package dev.overbridge.behaviour;

import dev.overbridge.inference.Contents;
import org.jspecify.annotations.Nullable;

/**
 * The one wording of advice to delete first, which always says what that destroys, and of advice to
 * add a row, which outside a provider's repository says how a row can take effect.
 */
public final class DeleteFirst {
  /** A sentence without its full stop. */
  public static final String COST = "Deleting first destroys the old object and whatever it holds";

  private static final String GAP =
      " It also means a gap in service, and takes dependents with it.";

  /** An order in lower case with no full stop, which any program can follow. */
  public static final String BY_OPTION = "set the resource option deleteBeforeReplace: true";

  private DeleteFirst() {}

  /**
   * Returns how this reader can have a resource delete first, as an order in lower case with no
   * full stop.
   *
   * @param provider null if there is no schema
   * @param name how a table would name the resource
   * @param value the row's value, such as {@code true}
   */
  public static String how(@Nullable Behaviour provider, String name, String value) {
    String row = byRow(provider, name, "deleteBeforeReplace: " + value);
    return provider != null && provider.code() != null ? row : BY_OPTION + ", or " + row;
  }

  /**
   * Returns how this reader can put any row into effect, as an order in lower case with no full
   * stop.
   *
   * @param entry a key and its value, as a table has them
   */
  public static String byRow(@Nullable Behaviour provider, String name, String entry) {
    return readerHasTable(provider)
        ? "give " + name + " " + entry
        : "deploy with overbridge run and a table that gives " + name + " " + entry;
  }

  /** Returns what follows the words "add the row" for this reader, which may be nothing. */
  public static String whereARowGoes(Behaviour provider) {
    return readerHasTable(provider) ? "" : " (in a table for overbridge run)";
  }

  /** Returns whether the reader is in the provider's repository, or has named a table. */
  public static boolean readerHasTable(@Nullable Behaviour provider) {
    return provider != null && (provider.code() != null || provider.sources.rows() != null);
  }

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
