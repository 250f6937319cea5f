package dev.overbridge.adopt;

import dev.overbridge.finding.Level;
import dev.overbridge.finding.Rule;
import dev.overbridge.gosource.GoRules;
import java.util.List;

/** What there is to say of setting Overbridge up in a repository. */
public final class AdoptRules {

  static final Rule INERT_FORCE_NEW =
      new Rule(
          "inert-force-new",
          Level.NOTE,
          "A ForceNew override in Go code replaces nothing, so its row starts commented out.",
          "Uncomment the row if a change should replace, once its order is settled.");

  static final Rule WIDER_DELETE_FIRST =
      new Rule(
          "wider-delete-first",
          Level.NOTE,
          "A delete-first row also orders the replacements that replaceOnChanges causes.",
          "Nothing, as a rule. Comment the row out to have those create first as before.");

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
