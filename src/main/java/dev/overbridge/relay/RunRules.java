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
          "Run pulumi stack export to see why that fails, mend it, and deploy again.");

  static final Rule NOT_RELAYED =
      new Rule(
          "plugin-not-relayed",
          Level.ERROR,
          "A provider would run unguarded, so the deployment does not go ahead.",
          "Follow the message. As a rule, have the command start the pulumi on its PATH, in a recent version.");

  static final Rule NOTHING_GUARDED =
      new Rule(
          "nothing-guarded",
          Level.ERROR,
          "The command succeeded and started no deployment that Overbridge could see.",
          "If it deploys in a container or on another machine, run Overbridge there. If it may rightly deploy nothing, put rules: {nothing-guarded: off} in the table.");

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
          "A row fits none of the providers that the command used, or not every version of one.",
          "Check the row's name. A table that several stacks share may rightly have such rows.");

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
