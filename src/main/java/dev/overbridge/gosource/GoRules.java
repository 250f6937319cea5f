package dev.overbridge.gosource;

import dev.overbridge.finding.Level;
import dev.overbridge.finding.Rule;

/** The rules about a provider's Go code. */
public final class GoRules {
  public static final Rule GO_FILE_UNUSED =
      new Rule(
          "go-file-unused",
          Level.WARNING,
          "main.go never uses the Go file, so no row holds in the running provider.",
          "Run overbridge init, or serve the provider through WithOverrides.");

  public static final Rule UNRESOLVED_OVERRIDE =
      new Rule(
          "unresolved-override",
          Level.WARNING,
          "An override in the provider's Go code could not be tied to a resource and a value.",
          "Write its row by hand. The override itself goes on as before.");

  private GoRules() {}
}
