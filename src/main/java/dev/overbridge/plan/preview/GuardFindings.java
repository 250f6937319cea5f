package dev.overbridge.plan.preview;

import dev.overbridge.advice.Conflict;
import dev.overbridge.advice.Fix;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.identity.Outcome;
import dev.overbridge.json.JsonText;
import dev.overbridge.plan.Action;
import dev.overbridge.plan.Clash;
import dev.overbridge.plan.PlanRules;
import dev.overbridge.text.Words;
import java.util.Map;
import java.util.Set;

/** Words what the guard will make of one delete. No value is shown, not even an id. */
final class GuardFindings {
  private final Finding unguarded;
  private final PreviewStep step;
  private final SharedObject shared;

  /** {@code unguarded} gives the rule and the details. */
  GuardFindings(Finding unguarded, PreviewStep step, SharedObject shared) {
    this.unguarded = unguarded;
    this.step = step;
    this.shared = shared;
  }

  Finding skipped() {
    boolean mayBeRefused =
        shared.holder().makesObject()
            && shared.clash().conflict().outcome() == Outcome.DUPLICATE
            && !shared.clash().facts().builtIn().overwrites();
    return withAlias(
        finding(
            Level.NOTE,
            " The guard will skip the delete."
                + (mayBeRefused
                    ? " If the server refuses a second create, the deployment fails and nothing is lost."
                    : "")));
  }

  Finding refused() {
    String remedy =
        isRename()
            ? alias()
            : "Leave the object with the resource that manages it now, or give the new object another name on the server.";
    return finding(
            Level.ERROR,
            " The server refuses a second create, going by "
                + shared.clash().facts().builtIn().source()
                + ". The deployment fails, and nothing is lost.")
        .withRemedy(remedy);
  }

  Finding givenBack() {
    return withAlias(
        finding(
            Level.NOTE,
            " The guard will restore what the delete takes from the resource that stays."));
  }

  /** Returns the finding on an object with data that is kept, while an edit may need a new one. */
  Finding notApplied(Set<String> inputs, boolean isSure) {
    String names = Words.list(inputs, "and");
    return finding(
            isSure ? Level.ERROR : Level.WARNING,
            " The guard will keep the object and its data. But "
                + (isSure
                    ? "the change to " + names + " needs a new object, so"
                    : "if the change to " + names + " needs a new object,")
                + " the run fails.")
        .withRemedy(
            (alias()
                    + " For a new object, add a second resource under another name and move the data to it.")
                .strip());
  }

  /**
   * Returns the finding on a delete that the guard lets through.
   *
   * @param isHarmless whether the object is known to hold nothing, so that creating it again mends
   *     all
   */
  Finding erased(ProviderMatch providers, boolean isSure, boolean isHarmless) {
    Clash clash = shared.clash();
    boolean isRetyped = !shared.holder().resource().type().equals(step.old().type());
    boolean isMoved = providers.compareTo(ProviderMatch.EQUAL_BUT_FOR_SECRETS) > 0;
    String why =
        isRetyped
            ? "their types differ"
            : isMoved ? "their providers' settings differ" : "their ids may differ";
    String condition =
        isSure
            ? "The"
            : providers.compareTo(ProviderMatch.ONE_SERVER) > 0
                ? "If both reach one account, the"
                : "If they are one object, the";
    String outcome =
        isHarmless
            ? " delete erases it, and the guard creates it again. It holds no data."
            : " delete erases it or is held back, and the run fails.";
    Fix fix =
        isRetyped || isMoved
            ? Fix.of(
                clash.kind() == Conflict.Kind.OBJECT
                        && SharedObject.haveSameInputs(step.old(), shared.holder().resource())
                    ? "To hand the object over, set the resource option retainOnDelete: true on "
                        + step.old().name()
                        + " and deploy that first."
                    : "Change the "
                        + (isRetyped ? "type" : "provider")
                        + " in a deployment of its own, with no other edit.")
            : clash.advice().forWhatReadCannotShow(clash.conflict());
    Finding finding =
        finding(
            isSure && !isHarmless ? Level.ERROR : Level.WARNING,
            " The guard cannot see that before the delete, as " + why + ". " + condition + outcome);
    fix = fix.after(isRetyped ? "" : alias());
    return clash
        .grounds()
        .cite(fix.text().isEmpty() ? finding.withRemedy(finding.rule().remedy()) : fix.on(finding));
  }

  private Finding finding(Level level, String outcome) {
    Finding finding = unguarded.rule().finding(lead() + outcome).withLevel(level);
    for (Map.Entry<String, Object> detail : unguarded.details().entrySet()) {
      if (!detail.getKey().equals("row")) {
        finding = finding.withDetail(detail.getKey(), detail.getValue());
      }
    }
    return finding;
  }

  private String lead() {
    Clash clash = shared.clash();
    boolean isSure = clash.certain() || shared.isById();
    String relation =
        clash.kind() == Conflict.Kind.OVERLAP
            ? isSure ? "overlap." : "may overlap."
            : isSure ? "are one remote object." : "may be one remote object.";
    if (shared.isOwnReplacement(step)) {
      return "It is replaced, and old and new " + relation;
    }
    if (isRename()) {
      return "It takes the place of " + step.old().name() + ", and the two " + relation;
    }
    String subject =
        step.isPending()
            ? "The old copy that an earlier run left behind"
            : step.action() == Action.REPLACE ? "Its old object" : "It";
    return subject
        + " is deleted, although it and "
        + shared.holder().resource().name()
        + " "
        + relation;
  }

  private boolean isRename() {
    return unguarded.rule().equals(PlanRules.RENAME);
  }

  private Finding withAlias(Finding finding) {
    return isRename() ? finding.withRemedy(alias()) : finding;
  }

  private String alias() {
    return isRename()
        ? "An alias is better, as nothing is then created or deleted: set the resource option aliases: ["
            + JsonText.compact(step.old().urn())
            + "]."
        : "";
  }
}
