package dev.overbridge.table;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Location;
import dev.overbridge.finding.Rule;

/** The rule that {@code plan} reports and {@code run} stops for, and which --allow waives. */
public final class DataRule {
  public static final Rule DESTROYS_DATA =
      new Rule(
          "destroys-data",
          Level.ERROR,
          "A delete, or a replacement in either order, destroys an object that holds data. plan reports it, and run stops.",
          "Avoid the step or move the data first. If the data can be lost, pass --allow URN, or accept the finding.");

  private DataRule() {}

  /** Returns the {@code accept} entry that {@code --allow URN} stands for. */
  static Acceptance allowing(String urn) {
    String flaw = AcceptanceMatcher.flawOfUrn(urn, "--allow ");
    if (flaw != null) {
      throw new BadInputException(Location.NONE, "--allow " + flaw);
    }
    return new Acceptance(DESTROYS_DATA.id(), null, urn, null, "--allow", Location.NONE, false);
  }
}
