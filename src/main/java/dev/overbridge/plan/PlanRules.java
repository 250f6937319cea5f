package dev.overbridge.plan;

import dev.overbridge.advice.Advice;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Rule;
import dev.overbridge.table.DataRule;
import java.util.List;

/** What {@code plan} finds. */
public final class PlanRules {
  /** The remedy for a doubt that the providers' schemas would settle. */
  public static final String FOR_SCHEMAS =
      "Run overbridge plan beside Pulumi.yaml, with no --preview. It then has each provider's own schema.";

  public static final Rule CREATE_FIRST =
      new Rule(
          "create-first-same-object",
          Level.WARNING,
          "A replacement creates first, and the new resource names the same remote object as the old one.",
          "If the program did not ask for it, find the cause. " + Advice.FOR_A_CLASH);

  public static final Rule RENAME =
      new Rule(
          "rename-same-object",
          Level.WARNING,
          "A preview creates one resource and deletes another, and both name the same remote object.",
          "Give the new resource the old one's URN as an alias.");
  public static final Rule DELETES_LIVE =
      new Rule(
          "deletes-live-object",
          Level.WARNING,
          "A delete hits a remote object that another resource has, or gets in the same run.",
          "Let only one resource manage each object. The finding says how to remove the other resource safely.");
  public static final Rule CREATES_EXISTING =
      new Rule(
          "creates-existing-object",
          Level.ERROR,
          "A preview creates an object that exists, and that the stack has only read with get.",
          "To manage the object, set the resource option import to the id that get was given.");
  public static final Rule DECLARED_TWICE =
      new Rule(
          "object-declared-twice",
          Level.ERROR,
          "Two resources have one id, and the update of one undoes what the other declares.",
          "Merge the two into one resource that has the values of both. Take the other out of the program, and out of the state with pulumi state delete, which leaves the object alone.");
  public static final Rule UNREQUESTED =
      new Rule(
          "unrequested-change",
          Level.WARNING,
          "A preview updates or replaces a resource, although the program changed no input that explains it.",
          "Find what changed the value. If the server rewrites it, set ignoreChanges, or give the resource a row with compare or ignoreDrift.");
  public static final Rule PREVIEW_FAILED =
      new Rule(
          "preview-failed",
          Level.ERROR,
          "The preview has an error, so it may not list every step.",
          "Fix the error, and preview again.");
  public static final Rule UNEXPLAINED =
      new Rule(
          "change-unexplained",
          Level.WARNING,
          "A preview updates or replaces a resource, and its diff does not say why.",
          "Run plan --resource with the provider's binary to see what the provider changes.");
  public static final Rule ROW_NOT_IN_EFFECT =
      new Rule(
          "row-not-in-effect",
          Level.WARNING,
          "A preview updates a resource in place, though a row says that the change replaces.",
          "If it should be replaced, deploy with overbridge run, or use a release of the provider that has the table built in.");
  public static final Rule DEPENDENTS =
      new Rule(
          "dependents-deleted-first",
          Level.WARNING,
          "A replacement deletes first, and takes the resources that depend on it along.",
          "Check that those resources, and whatever they hold, can be destroyed and created again.");
  public static final Rule PROTECTED =
      new Rule(
          "replace-protected",
          Level.WARNING,
          "The change replaces a protected resource, which the engine refuses to do.",
          "Undo the change, or remove the resource option protect.");
  public static final Rule REFUSED =
      new Rule(
          "provider-refuses",
          Level.ERROR,
          "The provider refuses the new inputs, or to plan the change.",
          "Correct the input that the message names.");
  public static final Rule NO_ANSWER =
      new Rule(
          "provider-no-answer",
          Level.WARNING,
          "The provider failed while it planned, so the plan is a prediction from the schema.",
          "Run pulumi preview --json, where the provider is configured, and pass that to plan --preview.");
  public static final Rule DIFFERENCE_IGNORED =
      new Rule(
          "difference-ignored",
          Level.NOTE,
          "A program's value differs from the state's, but a row's compare, ignoreDrift or createOnly ignores the difference.",
          "Nothing, unless the object should get the value. Then replace it, or take the path out of the row.");
  public static final Rule CANNOT_TELL =
      new Rule(
          "plan-cannot-tell",
          Level.NOTE,
          "Part of the plan is an assumption, because something that it needs was not given.",
          "Pass what the message asks for.");

  public static final List<Rule> ALL =
      List.of(
          CREATE_FIRST,
          RENAME,
          DELETES_LIVE,
          CREATES_EXISTING,
          DECLARED_TWICE,
          DataRule.DESTROYS_DATA,
          UNREQUESTED,
          PREVIEW_FAILED,
          UNEXPLAINED,
          ROW_NOT_IN_EFFECT,
          DEPENDENTS,
          PROTECTED,
          REFUSED,
          NO_ANSWER,
          DIFFERENCE_IGNORED,
          CANNOT_TELL);

  private PlanRules() {}
}
