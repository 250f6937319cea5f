package dev.overbridge.relay;

import dev.overbridge.finding.Level;
import dev.overbridge.finding.Rule;
import dev.overbridge.guard.GuardRules;
import java.util.List;
import java.util.stream.Stream;

/** The rules of {@code run}. */
public final class RunRules {
  static final Rule STATE_UNREAD =
      new Rule(
          "state-not-read",
          Level.ERROR,
          "The guard needed the stack's state and could not export it, so it let nothing be deleted.",
          "Run pulumi stack export to see why that fails, mend it, and deploy again.");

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

  public static final List<Rule> ALL =
      Stream.concat(
              GuardRules.ALL.stream(),
              Stream.of(AbandonedObjects.RULE, STATE_UNREAD, NOT_RELAYED, UNUSED))
          .toList();

  private RunRules() {}
}
