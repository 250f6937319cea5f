package dev.overbridge.plan.preview;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.inference.Holds;
import dev.overbridge.json.JsonText;
import dev.overbridge.plan.Action;
import dev.overbridge.plan.Clash;
import dev.overbridge.plan.Grounds;
import dev.overbridge.plan.GuardAdvice;
import dev.overbridge.plan.Order;
import dev.overbridge.plan.PlanRules;
import dev.overbridge.plan.ResourceType;
import dev.overbridge.stack.StackResource;
import dev.overbridge.text.Words;

/** Words what one delete does to another resource's object. No value is shown, not even an id. */
final class ErasureFindings {
  private static final String DROP_COPY =
      "take the entry that has \"delete\": true out of the state, with pulumi stack export and pulumi stack import.";

  private final PreviewStep step;
  private final StackResource old;
  private final ResourceType type;

  ErasureFindings(PreviewStep step, ResourceType type) {
    this.step = step;
    this.old = step.old();
    this.type = type;
  }

  /** Returns the finding on a create that names the object of this plain delete. */
  Finding rename(Hit hit) {
    Clash clash = hit.clash();
    boolean retained = old.isRetainedOnDelete();
    Finding finding =
        renamed(
                hit.holder().resource(),
                clash.headline(retained, hit.isFirm()),
                clash.describe(retained) + "." + providers(hit))
            .withLevel(clash.level(retained, hit.isFirm()));
    finding = clash.grounds().cite(finding);
    return retained || !isGuardable(hit) ? finding : GuardAdvice.add(finding, type, clash, true);
  }

  /**
   * Returns the finding on a create that has this delete's inputs, none of which names an object.
   */
  Finding copy(StackResource created) {
    boolean twoObjects = !old.id().isEmpty() && old.type().equals(created.type());
    Finding finding =
        renamed(
                created,
                "The old object will be deleted, although this looks like a rename.",
                "has the very same inputs. "
                    + (twoObjects
                        ? "The server seems to make up the id, so a second object takes the old one's place."
                        : "If both are one object, the create is refused or the delete erases it."))
            .withLevel(twoObjects ? Level.NOTE : Level.WARNING);
    return Grounds.Kind.GUESS.mark(finding);
  }

  private Finding renamed(StackResource created, String headline, String evidence) {
    boolean retyped = !old.type().equals(created.type());
    String urn = JsonText.compact(old.urn());
    return PlanRules.RENAME
        .finding(
            headline
                + " This resource is created, and then the resource "
                + old.name()
                + (retyped ? ", of the type " + old.type() + "," : "")
                + " is deleted. The new resource "
                + evidence)
        .withRemedy(
            (retyped
                    ? "If only its type changed, set the resource option aliases: [{type: "
                        + JsonText.compact(old.type())
                        + "}], or give the old URN as the alias: "
                        + urn
                    : "If it was renamed or moved, set the resource option aliases: [" + urn + "]")
                + ". deleteBeforeReplace cannot help, as this is no replacement.")
        .withDetail("alias", old.urn());
  }

  /**
   * Returns the finding on a delete that comes after a claim on its object.
   *
   * @param ordered whether the preview shows that it does
   */
  Finding live(Hit hit, boolean ordered) {
    boolean firm = hit.isFirm() && ordered;
    Clash clash = hit.clash();
    Finding finding =
        finding(
            hit,
            firm,
            hit.holder().makesObject()
                ? " So " + clash.outcome().clause(clash.contents().holds()) + "."
                : " Pulumi will report success all the same.",
            remedy(hit));
    return isGuardable(hit) ? GuardAdvice.add(finding, type, clash, !hit.isById()) : finding;
  }

  /** Returns the finding on a delete that runs side by side with a create of its object. */
  Finding race(Hit hit) {
    String other = hit.holder().resource().name();
    return finding(
        hit,
        false,
        " This replacement deletes first, but nothing makes "
            + other
            + " wait for that, so either may come first.",
        remedy(hit));
  }

  /** Returns the finding on a pending delete whose resource neither input shows. */
  Finding unseen(Clash clash) {
    Finding finding =
        PlanRules.DELETES_LIVE
            .finding(
                "Its object may be erased. An earlier run left an old copy of this resource to be deleted, and if the replacement "
                    + (clash.keys().isEmpty()
                        ? "is in the same account"
                        : "kept " + Words.list(clash.keys(), "and"))
                    + ", that copy is the live object. The preview does not show the replacement.")
            .withRemedy(
                "Pass --stack, or preview with --show-sames, to compare the two. If they are one object, "
                    + DROP_COPY);
    return GuardAdvice.add(clash.grounds().cite(finding), type, clash, false);
  }

  private Finding finding(Hit hit, boolean firm, String consequence, String remedy) {
    Holder holder = hit.holder();
    Clash clash = hit.clash();
    String what =
        step.isPending()
            ? "the old copy that an earlier run left behind"
            : step.action() == Action.REPLACE ? "its old object" : "it";
    String shared =
        hit.isById()
            ? "have the same id"
            : clash.keys().isEmpty()
                ? "stand for the provider's one such object"
                : (clash.kind() == Clash.Kind.OVERLAP ? "overlap in " : "have the same ")
                    + Words.list(clash.keys(), "and");
    Finding finding =
        PlanRules.DELETES_LIVE
            .finding(
                "Deleting "
                    + what
                    + " "
                    + clash.will(firm)
                    + " erase the object that "
                    + holder.resource().name()
                    + " "
                    + holder.how().verb
                    + ", as both "
                    + (clash.certain() || hit.isById() ? "" : "seem to ")
                    + shared
                    + "."
                    + consequence
                    + providers(hit))
            .withRemedy(remedy)
            .withLevel(firm ? Level.ERROR : Level.WARNING)
            .withDetail("claimedBy", holder.resource().urn());
    return clash.grounds().cite(finding);
  }

  private String remedy(Hit hit) {
    String other = hit.holder().resource().name();
    if (step.isPending()) {
      return "Before you deploy, " + DROP_COPY;
    }
    if (hit.holder().makesObject()) {
      return "Keep each object with the resource that has it. Name resources for what they stand for and not for their place in a list, and give aliases to those whose name changes."
          + (hit.clash().contents().holds() == Holds.DATA
              ? ""
              : " Or deploy in two runs, and create "
                  + other
                  + "'s object in the second. The first of those runs destroys the old object and whatever it holds.");
    }
    String retain =
        "the resource option retainOnDelete: true on "
            + old.name()
            + " and deploy that first, so that it lets go of the object without deleting it.";
    return hit.holder().how() == Holder.How.IMPORTS && step.action() == Action.DELETE
        ? "If it was renamed, give "
            + other
            + " the resource option aliases: ["
            + JsonText.compact(old.urn())
            + "] in place of import. Otherwise set "
            + retain
        : "Set " + retain;
  }

  /** The guard knows only what one provider has created or kept by the time of the delete. */
  private boolean isGuardable(Hit hit) {
    Holder holder = hit.holder();
    return hit.sameProvider()
        && step.order() != Order.DELETE_FIRST
        && holder.how() != Holder.How.READS
        && holder.resource().type().equals(old.type());
  }

  private static String providers(Hit hit) {
    return hit.sameProvider()
        ? ""
        : " The provider differs too, and the preview does not show whether both reach the same account.";
  }
}
