package dev.overbridge.audit;

import dev.overbridge.advice.Advice;
import dev.overbridge.behaviour.ObjectFacts;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.guard.GuardRules;
import dev.overbridge.table.BuiltInRow;
import dev.overbridge.table.Directive;
import java.util.ArrayList;
import java.util.List;

/** Warns of the inputs that a built-in row has under {@code forceNew}, and the user's has not. */
final class MissingReplacements {
  private MissingReplacements() {}

  static List<Finding> of(ObjectFacts type) {
    BuiltInRow builtIn = type.builtIn();
    List<Finding> findings = new ArrayList<>();
    for (Directive directive : builtIn.offeredFor(type.row()).replacing()) {
      findings.add(
          GuardRules.ABANDONED
              .finding(
                  "A change to this input writes to a new object and leaves the old one in force, going by "
                      + builtIn.source()
                      + ".")
              .on(type.token(), directive.path().toString())
              .withLevel(Level.WARNING)
              .withRemedy(Advice.forAbandonedObject(builtIn, directive.path())));
    }
    return findings;
  }
}
