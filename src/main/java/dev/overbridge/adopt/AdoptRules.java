package dev.overbridge.adopt;

import dev.overbridge.finding.Level;
import dev.overbridge.finding.Rule;
import java.util.List;

/** What there is to say of a provider's Go code and its build. */
public final class AdoptRules {
  public static final Rule GO_FILE_UNUSED =
      new Rule(
          "go-file-unused",
          Level.WARNING,
          "main.go never uses the Go file, so no row holds in the running provider.",
          "Run overbridge init, or serve the provider through WithOverrides.");

  static final Rule UNRESOLVED_OVERRIDE =
      new Rule(
          "unresolved-override",
          Level.WARNING,
          "An override in the provider's Go code could not be tied to a resource and a value.",
          "Write its row by hand. The override itself goes on as before.");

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
      List.of(UNRESOLVED_OVERRIDE, INERT_FORCE_NEW, WIDER_DELETE_FIRST, BUILD_NOT_HOOKED);

  private AdoptRules() {}
}
