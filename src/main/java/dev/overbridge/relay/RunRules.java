package dev.overbridge.relay;

import dev.overbridge.finding.Level;
import dev.overbridge.finding.Rule;
import java.util.List;

/** The rules of {@code run}. */
public final class RunRules {
  static final Rule ERASED =
      new Rule(
          "object-erased",
          Level.ERROR,
          "An object that a deployment created was gone, or had lost a value, after a delete.",
          "Add the row that the finding names, then refresh the resource and run up again.");

  static final Rule UNCONFIRMED =
      new Rule(
          "object-unconfirmed",
          Level.WARNING,
          "An object that a deployment created could not be read back after a delete of its type.",
          "Run pulumi refresh --preview-only to see whether it is still there.");

  static final Rule NOT_RELAYED =
      new Rule(
          "plugin-not-relayed",
          Level.ERROR,
          "Pulumi starts a plugin in a way that goes round Overbridge.",
          "Install the plugin in Pulumi's cache, or put it on the PATH before overbridge run starts.");

  static final Rule UNUSED =
      new Rule(
          "row-not-applied",
          Level.WARNING,
          "A row fits none of the providers that the command used, or not every version of one.",
          "Check the row's name. A table that several stacks share may rightly have such rows.");

  public static final List<Rule> ALL = List.of(ERASED, UNCONFIRMED, NOT_RELAYED, UNUSED);

  private RunRules() {}
}
