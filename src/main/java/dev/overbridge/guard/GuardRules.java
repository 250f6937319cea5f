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
          "A resource that Pulumi was deleting has the same remote object as one that stays, so the delete was skipped.",
          "Nothing. When you rename a resource, the resource option aliases avoids both the create and the delete.");
  public static final Rule RESTORED =
      new Rule(
          "object-restored",
          Level.WARNING,
          "A delete erased or changed the object of a resource that stays, and the guard restored it. This is an error if the object had to be created again, unless its row says holdsData: false.",
          "If it was created again, restore any data that it held from a backup.");
  public static final Rule ERASED =
      new Rule(
          "object-erased",
          Level.ERROR,
          "A delete erased or changed the object of a resource that stays, and the guard could not restore it.",
          "Run pulumi refresh and then pulumi up. That restores what the program says, but not any data that the object held.");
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
          "A delete was held back, as it might have erased the object of a resource that stays. The stack's state no longer lists the old resource.",
          "Look on the server. If there are two objects, delete the old one by hand. If there is only one, keep it.");
  public static final Rule UNCONFIRMED =
      new Rule(
          "object-unconfirmed",
          Level.WARNING,
          "An object that a delete may have erased or changed could not be read back. This is an error if it has the deleted object's id.",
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
          "The provider treats a change to an input that names the object as an update. So it writes a new object, and the old one stays on the server, outside the stack.",
          "Remove the old object on the server. Give the input forceNew in a row, so that its next change replaces the resource.");

  public static final List<Rule> ALL =
      List.of(SKIPPED, RESTORED, ERASED, NOT_APPLIED, LEFT_BEHIND, UNCONFIRMED);

  private GuardRules() {}
}
