package dev.overbridge.relay;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Rule;
import dev.overbridge.guard.GuardRules;
import dev.overbridge.relay.process.Obstacle;
import java.util.List;
import java.util.stream.Stream;

/** The rules of {@code run}. */
public final class RunRules {
  static final Rule STATE_UNREAD =
      new Rule(
          "state-not-read",
          Level.ERROR,
          "The guard needed the stack's state and could not export it, so it let nothing be deleted.",
          "Run pulumi stack export to see why that fails, fix the cause, and deploy again.");

  static final Rule NOT_RELAYED =
      new Rule(
          "plugin-not-relayed",
          Level.ERROR,
          "Overbridge could not get between Pulumi and a provider, so it stopped the deployment rather than let it run unguarded.",
          "The message gives the cause and its fix. Most often the command has to run a recent pulumi, by that name, from the PATH.");

  static final Rule NOTHING_GUARDED =
      new Rule(
          "nothing-guarded",
          Level.ERROR,
          "The command succeeded and started no deployment that Overbridge could see.",
          "If it deploys in a container or on another machine, run Overbridge there. If it is normal for the command to deploy nothing, put rules: {nothing-guarded: off} in the table.");

  static final Rule NOT_INSTALLED =
      new Rule(
          "plugin-not-installed",
          Level.ERROR,
          "A plugin that the deployment needs could not be downloaded in time.",
          "Install it with pulumi plugin install, and run the command again.");

  static final Rule UNUSED =
      new Rule(
          "row-not-applied",
          Level.WARNING,
          "A row fits none of the providers that the command used, or fits only some versions of one.",
          "Check the row's name. If the row is for another stack that shares the table, nothing is wrong.");

  public static final List<Rule> ALL =
      Stream.concat(
              GuardRules.ALL.stream(),
              Stream.of(
                  GuardRules.ABANDONED,
                  STATE_UNREAD,
                  NOT_RELAYED,
                  NOTHING_GUARDED,
                  NOT_INSTALLED,
                  UNUSED))
          .toList();

  private RunRules() {}

  static Finding notRelayed(Obstacle obstacle) {
    return NOT_RELAYED.finding(obstacle.problem()).withRemedy(obstacle.remedy());
  }

  static Finding nothingGuarded() {
    return NOTHING_GUARDED
        .finding(
            "The command started no deployment through Overbridge. If it deployed anything, that was not guarded.")
        .withRemedy(NOTHING_GUARDED.remedy());
  }
}
