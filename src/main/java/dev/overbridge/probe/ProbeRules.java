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
          "A probed resource matches no resource of the schema, or several, so its results are not used.",
          "Pass --metadata, or probe the upstream version that the schema was made from.");

  static final Rule UNCONFIGURED =
      new Rule(
          "probe-unconfigured",
          Level.NOTE,
          "The provider seems to need its settings before it can plan, and the probe could not configure it.",
          "Probe on Linux with user namespaces, or pass settings that it accepts with --config.");

  public static final Rule STALE =
      new Rule(
          "probe-stale",
          Level.WARNING,
          "The probe's file was made from another version of the Terraform provider than provider/go.mod pins.",
          "Run make tfgen or overbridge probe, and commit the file.");

  public static final Rule UNCHECKED =
      new Rule(
          "probe-unchecked",
          Level.WARNING,
          "Nothing shows whether the probe's file was made from the version of the Terraform provider that the repository pins.",
          "Check upstream out, run overbridge probe with no binary, and commit the file.");

  public static final List<Rule> ALL =
      List.of(DEPENDS_ON_VALUE, UNKNOWN, UNCONFIGURED, UNPLACED, STALE, UNCHECKED);

  private ProbeRules() {}
}
