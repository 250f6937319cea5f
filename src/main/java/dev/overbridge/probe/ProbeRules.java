package dev.overbridge.probe;

import dev.overbridge.finding.Level;
import dev.overbridge.finding.Rule;
import java.util.List;

/** The rules of a probe, and of holding a schema against one. */
public final class ProbeRules {
  static final Rule DEPENDS_ON_VALUE =
      new Rule(
          "probe-depends-on-value",
          Level.NOTE,
          "The provider replaces for some changes of an attribute, and updates for others.",
          "Ask about a real change with overbridge plan --provider.");

  static final Rule UNKNOWN =
      new Rule(
          "probe-unknown",
          Level.NOTE,
          "The provider's plans do not tell whether a change of an attribute replaces.",
          "Look the attribute up in the provider's source.");

  public static final Rule UNPLACED =
      new Rule(
          "probed-resource-not-found",
          Level.NOTE,
          "A probed resource fits no token of the schema, or several, so its verdicts go unused.",
          "Pass --metadata, or probe the upstream version that the schema was made from.");

  public static final List<Rule> ALL = List.of(DEPENDS_ON_VALUE, UNKNOWN, UNPLACED);

  private ProbeRules() {}
}
