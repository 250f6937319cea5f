package dev.overbridge.plan.preview;

import dev.overbridge.advice.Advice;
import dev.overbridge.advice.Conflict;
import dev.overbridge.advice.Fix;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.json.JsonText;
import dev.overbridge.plan.Action;
import dev.overbridge.plan.Clash;
import dev.overbridge.plan.Grounds;
import dev.overbridge.plan.Order;
import dev.overbridge.plan.PlanRules;
import dev.overbridge.stack.StackResource;
import dev.overbridge.text.Words;
import java.util.List;
import java.util.Objects;

/** Words what one delete does to another resource's object. No value is shown, not even an id. */
final class ErasureFindings {
  private static final int MAX_NAMED = 3;

  private final PreviewStep step;
  private final StackResource old;

  ErasureFindings(PreviewStep step) {
    this.step = step;
    this.old = step.old();
  }

  /** Returns the finding on a create that names the object of this plain delete. */
  Finding rename(SharedObject shared) {
    Clash clash = shared.clash();
    boolean retained = old.isRetainedOnDelete();
    Finding finding =
        renamed(
                shared.holder().resource(),
                clash.headline(retained, shared.isFirm()),
                clash.describe(retained) + "." + providers(shared))
            .withLevel(clash.level(retained, true));
    if (!retained && isGuardable(shared)) {
      Fix skip = clash.advice().forSkipping(clash.conflict());
      finding = skip.after(Objects.requireNonNull(finding.remedy())).on(finding);
    }
    return clash.grounds().cite(finding);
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
            .withLevel(twoObjects ? Level.NOTE : Level.ERROR);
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
                + ".")
        .withDetail("alias", old.urn());
  }

  /**
   * Returns the finding on a delete that comes after a claim on its object.
   *
   * @param ordered whether the preview shows that it does
   */
  Finding live(SharedObject shared, boolean ordered) {
    boolean firm = shared.isFirm() && ordered;
    return finding(
        shared,
        firm,
        shared.holder().makesObject()
            ? " So " + shared.clash().consequence() + "."
            : " Pulumi will report success all the same.");
  }

  /** Returns the finding on a delete that runs side by side with a create of its object. */
  Finding race(SharedObject shared) {
    String other = shared.holder().resource().name();
    return finding(
        shared,
        false,
        " This replacement deletes first, but nothing makes "
            + other
            + " wait for that, so either may come first.");
  }

  /**
   * Returns the finding on a delete that erases the objects of resources which stay in the state.
   */
  Finding deletedWith(List<StackResource> lost) {
    List<String> urns = lost.stream().map(StackResource::urn).toList();
    Finding finding =
        PlanRules.DELETES_LIVE
            .finding(
                "Deleting "
                    + (step.action() == Action.REPLACE ? "its old object" : "it")
                    + " erases "
                    + Words.some(lost.stream().map(StackResource::name).toList(), MAX_NAMED)
                    + " too, going by the option deletedWith. The engine does not create "
                    + (lost.size() == 1 ? "that" : "those")
                    + " again, so the state will list what no longer exists.")
            .withRemedy(
                "Avoid this delete. Or give each of those resources an input that is an output of this one, so that they are replaced too. Or deploy, and then run pulumi up --refresh, which creates them again, empty.")
            .withLevel(Level.ERROR)
            .withDetail("claimedBy", urns.get(0));
    return Grounds.Kind.DECLARATION.mark(finding);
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
            .withRemedy("Pass --stack, or preview with --show-sames, to compare the two.")
            .withLevel(Level.ERROR);
    return clash.grounds().cite(finding);
  }

  private Finding finding(SharedObject shared, boolean firm, String consequence) {
    Holder holder = shared.holder();
    Clash clash = shared.clash();
    String what =
        step.isPending()
            ? "the old copy that an earlier run left behind"
            : step.action() == Action.REPLACE ? "its old object" : "it";
    String inCommon =
        shared.isById()
            ? "have the same id"
            : clash.keys().isEmpty()
                ? "stand for an object that exists only once per account"
                : (clash.kind() == Conflict.Kind.OVERLAP ? "overlap in " : "have the same ")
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
                    + (clash.certain() || shared.isById() ? "" : "seem to ")
                    + inCommon
                    + "."
                    + consequence
                    + providers(shared))
            .withLevel(Level.ERROR)
            .withDetail("claimedBy", holder.resource().urn());
    return clash.grounds().cite(fix(shared).on(finding));
  }

  private Fix fix(SharedObject shared) {
    Holder holder = shared.holder();
    Advice advice = shared.clash().advice();
    Conflict conflict = shared.clash().conflict();
    // The inputs of a get are only hints for the look-up, and it means to keep all that is there.
    boolean declaresTheSame =
        holder.how() == Holder.How.READS || SharedObject.haveSameInputs(old, holder.resource());
    if (step.isPending()) {
      return advice.forPendingDelete(conflict, declaresTheSame);
    }
    if (holder.makesObject()) {
      return (isGuardable(shared) ? advice.forSkipping(conflict) : Fix.of(""))
          .after(
              "Do not move an object from one resource to another. Name each resource after its object, not its place in a list, and give an alias to any whose name changes.");
    }
    Fix letGo = advice.forLettingGo(conflict, old.name(), declaresTheSame);
    return holder.how() == Holder.How.IMPORTS && step.action() == Action.DELETE
        ? letGo.after(
            "If it was renamed, give "
                + holder.resource().name()
                + " the resource option aliases: ["
                + JsonText.compact(old.urn())
                + "] in place of import. If not, go on as follows.")
        : letGo;
  }

  /** The guard knows only what one provider has created or kept by the time of the delete. */
  private boolean isGuardable(SharedObject shared) {
    Holder holder = shared.holder();
    return shared.sameProvider()
        && step.order() != Order.DELETE_FIRST
        && holder.how() != Holder.How.READS
        && holder.resource().type().equals(old.type());
  }

  private static String providers(SharedObject shared) {
    return shared.sameProvider()
        ? ""
        : " The provider differs too, and the preview does not show whether both reach the same account.";
  }
}
