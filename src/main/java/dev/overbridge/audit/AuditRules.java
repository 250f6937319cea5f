package dev.overbridge.audit;

import dev.overbridge.advice.Advice;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Rule;
import dev.overbridge.guard.GuardRules;
import java.util.List;

/** What {@code audit} finds. */
public final class AuditRules {
  static final Rule SILENT_LOSS =
      new Rule(
          "silent-loss",
          Level.ERROR,
          "A replacement can name the same remote object as the old resource, so the create overwrites the object and the"
              + " delete then erases it.",
          Advice.FOR_A_CLASH);

  static final Rule DUPLICATE_CREATE =
      new Rule(
          "duplicate-create",
          Level.WARNING,
          "A replacement can name the same remote object as the old resource, or ask for what only one object can hold, such as a port. Either the create is refused, or the delete that follows undoes it.",
          Advice.FOR_A_CLASH);

  static final Rule RENAME_ERASES =
      new Rule(
          "rename-erases",
          Level.NOTE,
          "A stack has a resource whose create overwrites, so the delete that follows a rename erases its object.",
          "Deploy with overbridge run, whose guard skips that delete. Give a renamed resource an alias.");
  static final Rule REMOVAL_LOSES_DATA =
      new Rule(
          "removal-loses-data",
          Level.NOTE,
          "A stack has an unprotected resource that is known to hold data.",
          "Deploy with overbridge run, which stops before such a delete, or set the resource option protect: true.");
  static final Rule IDENTITY_UNDECLARED =
      new Rule(
          "identity-undeclared",
          Level.NOTE,
          "An attachment or a grant is safe to edit, but pulumi up --replace or a rename can erase it.",
          "Add the identity row that the finding gives, if it gives one. The provider then skips the delete that would erase the object.");

  static final Rule DELETES_DATA_FIRST =
      new Rule(
          "deletes-data-first",
          Level.WARNING,
          "A row says that a resource holds data, and also has it deleted first.",
          "Remove deleteBeforeReplace, as a refused create is harmless. If the data can be lost, accept the finding with a reason.");

  static final Rule UNKNOWN =
      new Rule(
          "replacement-unknown",
          Level.NOTE,
          "Nothing says which inputs replace some resources, so they could not be audited.",
          "Run overbridge probe on the Terraform provider, and pass its output with --probed.");

  static final Rule GO_NOT_READ =
      new Rule(
          "go-code-not-read",
          Level.NOTE,
          "The provider's Go code was not read, and a schema does not show the DeleteBeforeReplace that it may set.",
          "Run the audit inside the provider's repository, or move those overrides to the table.");

  static final Rule FALSE_MARK =
      new Rule(
          "false-replace-mark",
          Level.WARNING,
          "The schema says that a change to an input replaces the resource, but the provider updates it in place and no row covers it.",
          "Probe again if upstream has changed. Otherwise remove the bridge's ForceNew override, which replaces nothing.");

  /** Those that {@code apply} reports too, and that are not about a resource's identity. */
  public static final List<Rule> OF_MARKS = List.of(FALSE_MARK);

  /** Those that an audit checks on every resource. */
  public static final List<Rule> RISKS = List.of(SILENT_LOSS, DUPLICATE_CREATE);

  public static final List<Rule> ALL =
      List.of(
          SILENT_LOSS,
          DUPLICATE_CREATE,
          IDENTITY_UNDECLARED,
          RENAME_ERASES,
          REMOVAL_LOSES_DATA,
          GuardRules.IDENTITY_INCOMPLETE,
          DELETES_DATA_FIRST,
          UNKNOWN,
          GO_NOT_READ);

  private AuditRules() {}
}
