package dev.overbridge.guard;

import dev.overbridge.finding.Level;
import dev.overbridge.finding.Rule;
import java.util.List;

/** What the guard reports. */
public final class GuardRules {
  public static final Rule SKIPPED =
      new Rule(
          "delete-skipped",
          Level.NOTE,
          "An old resource and one that stays are one remote object, so its delete was skipped.",
          "Nothing. For a rename, the resource option aliases spares the create too.");
  public static final Rule RESTORED =
      new Rule(
          "object-restored",
          Level.WARNING,
          "A delete hit an object that stays, and it was mended. This is an error if it had to be created again, unless its row says holdsData: false.",
          "If it was created again, restore any data that it held from a backup.");
  public static final Rule ERASED =
      new Rule(
          "object-erased",
          Level.ERROR,
          "A delete erased or changed an object that stays, and it could not be mended.",
          "Run pulumi refresh and then pulumi up. That restores what the program says, and no data that the object held.");
  public static final Rule NOT_APPLIED =
      new Rule(
          "change-not-applied",
          Level.ERROR,
          "The server kept the old object, and the program's edit needs a new one.",
          "Undo the edit. If you need a new object, add a second resource under another name, and keep this one.");
  public static final Rule LEFT_BEHIND =
      new Rule(
          "object-left-behind",
          Level.ERROR,
          "A delete was held back, as it might have erased an object that stays. The stack's state no longer lists the old resource.",
          "Look on the server. If the old object is there beside the one that stays, delete it by hand.");
  public static final Rule UNCONFIRMED =
      new Rule(
          "object-unconfirmed",
          Level.WARNING,
          "An object that a delete may have hit could not be read back. This is an error if it has the deleted object's id.",
          "Run pulumi refresh --preview-only to see whether it is still as the program says.");

  /** The audit reports this too, from what upstream declares. */
  public static final Rule IDENTITY_INCOMPLETE =
      new Rule(
          "identity-incomplete",
          Level.WARNING,
          "A row's identity lacks an input that names the object, so it takes two objects for one.",
          "Add the input to identity. If it does not tell two objects apart, accept the finding with a reason.");

  /** A stack's audit warns of this beforehand. */
  public static final Rule ABANDONED =
      new Rule(
          "object-abandoned",
          Level.ERROR,
          "The provider updates in place for an input that names the object. So it writes a new object, and the old one stays in force outside the stack.",
          "Remove the old object on the server. Give the input forceNew in a row, so that its next change replaces the resource.");

  public static final List<Rule> ALL =
      List.of(SKIPPED, RESTORED, ERASED, NOT_APPLIED, LEFT_BEHIND, UNCONFIRMED);

  private GuardRules() {}
}
