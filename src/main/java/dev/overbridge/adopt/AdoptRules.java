package dev.overbridge.adopt;

import dev.overbridge.finding.Level;
import dev.overbridge.finding.Rule;
import dev.overbridge.gosource.GoRules;
import java.util.List;

/** The rules of {@code init}. */
public final class AdoptRules {

  static final Rule INERT_FORCE_NEW =
      new Rule(
          "inert-force-new",
          Level.NOTE,
          "A ForceNew override in Go code replaces nothing, so its row starts commented out.",
          "Nothing, unless a change should replace the object and lose what it holds. Then uncomment the row, and run overbridge audit.");

  static final Rule WIDER_DELETE_FIRST =
      new Rule(
          "wider-delete-first",
          Level.NOTE,
          "A row would delete first in more cases than the DeleteBeforeReplace override in Go code, so it starts commented out.",
          "Nothing: the override stays in force. overbridge audit says if the resource needs a row.");

  static final Rule BUILD_NOT_HOOKED =
      new Rule(
          "build-not-hooked",
          Level.WARNING,
          "The provider's build lacks a hook through which the table is applied.",
          "Change the build as the message says.");

  /** Those that only {@code init} reports. */
  public static final List<Rule> OF_INIT =
      List.of(GoRules.UNRESOLVED_OVERRIDE, INERT_FORCE_NEW, WIDER_DELETE_FIRST, BUILD_NOT_HOOKED);

  private AdoptRules() {}
}
