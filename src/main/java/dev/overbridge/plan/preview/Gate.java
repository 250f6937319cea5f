package dev.overbridge.plan.preview;

import dev.overbridge.advice.Conflict;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Location;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonText;
import dev.overbridge.plan.Action;
import dev.overbridge.plan.Catalog;
import dev.overbridge.plan.Clash;
import dev.overbridge.plan.ClashFinding;
import dev.overbridge.plan.ClashFinding.Circumstance;
import dev.overbridge.plan.DataLoss;
import dev.overbridge.plan.Grounds;
import dev.overbridge.plan.Order;
import dev.overbridge.plan.PlanRules;
import dev.overbridge.plan.Reason;
import dev.overbridge.plan.ResourcePlan;
import dev.overbridge.plan.ResourceType;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.stack.StackExport;
import dev.overbridge.stack.StackResource;
import dev.overbridge.table.Directive;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks each step of a preview. The work grows in step with their number. */
public final class Gate {
  private final Catalog catalog;
  private final Forecast forecast;
  private final Erasures erasures;
  private final List<ResourcePlan> plans = new ArrayList<>();
  private final List<Finding> doubts;
  private final boolean guarded;
  private int unidentified;

  /**
   * Checks a preview.
   *
   * @param stack the state that it started from, if the user gave it
   * @param guarded whether the deployment will run under {@code overbridge run}
   */
  public Gate(
      JsonDocument document, @Nullable StackExport stack, Catalog catalog, boolean guarded) {
    this.guarded = guarded;
    this.catalog = catalog;
    Preview preview = new Preview(document);
    forecast = new Forecast(preview, stack);
    List<PreviewStep> steps = forecast.steps();
    forecast.holders().forEach(holder -> catalog.see(holder.resource()));
    steps.stream().filter(step -> step.before() != null).forEach(step -> catalog.see(step.old()));
    erasures = new Erasures(forecast, catalog, guarded);
    steps.forEach(step -> plans.add(check(step)));
    // A rename is found at its delete, and reported at its create, where the alias goes.
    for (int i = 0; i < steps.size(); i++) {
      PreviewStep step = steps.get(i);
      Finding rename = step.action() == Action.CREATE ? erasures.ofCreate(step) : null;
      if (rename != null) {
        plans.set(i, plans.get(i).with(List.of(rename), step.json().location()));
      }
    }
    Location file = Location.of(document.name());
    doubts = PreviewGaps.of(preview, stack, file);
    if (unidentified > 0) {
      doubts.add(
          PlanRules.CANNOT_TELL
              .finding(
                  "No input seems to name the remote object in "
                      + Words.count(unidentified, "replacement")
                      + " that may create first, so the server is taken to make up the id.")
              .withRemedy("Pass the provider's schema as --schema, which says more.")
              .at(file));
    }
  }

  /** Returns the resources that change, in the preview's order. */
  public List<ResourcePlan> plans() {
    return plans;
  }

  /** Returns what the preview as a whole leaves open. */
  public List<Finding> doubts() {
    return doubts;
  }

  private ResourcePlan check(PreviewStep step) {
    StackResource resource = step.latest();
    ResourceType type = catalog.type(resource.type());
    List<@Nullable Finding> findings = new ArrayList<>();
    ResourcePlan plan = ResourcePlan.of(resource.urn(), type.token(), step.action(), List.of());
    Clash own = ownClash(step, type);
    if (step.action() == Action.UPDATE || step.action() == Action.REPLACE) {
      Explanation explanation = new Explanation(step, type, forecast.replaced());
      findings.add(own == null ? null : createFirst(step, own, explanation));
      boolean retries =
          step.action() == Action.UPDATE
              && !step.old().json().get("initErrors").elements().isEmpty();
      if (step.isRemote() && !retries) {
        findings.add(observed(unexplained(step, explanation)));
        findings.add(UnrequestedChange.of(step, type, explanation));
      }
      findings.add(rowNotInEffect(step, type, explanation));
      plan =
          new ResourcePlan(
              resource.urn(),
              type.token(),
              step.action(),
              explanation.changes(),
              step.order(),
              null,
              false,
              List.of());
    }
    if (step.deletesObject()) {
      StackResource old = step.old();
      findings.add(erasures.ofDelete(step, own));
      if (!old.isRetainedOnDelete() && !erasures.isSkipped(old)) {
        for (Finding loss : DataLoss.of(plan, catalog.type(old.type()), old.inputs())) {
          findings.add(loss.withLevel(Level.ERROR));
        }
      }
    }
    List<Finding> found = new ArrayList<>();
    for (Finding finding : findings) {
      if (finding != null) {
        found.add(finding);
      }
    }
    return found.isEmpty() ? plan : plan.with(found, step.json().location());
  }

  /** Returns how a replacement's new object clashes with its old one. */
  private @Nullable Clash ownClash(PreviewStep step, ResourceType type) {
    if (step.action() != Action.REPLACE || !step.isRemote() || !step.deletesObject()) {
      return null;
    }
    StackResource old = step.old();
    Clash clash = Clash.between(type, old.id(), old.inputs(), step.latest().inputs());
    if (clash == null
        && step.order() != Order.DELETE_FIRST
        && !type.isKnown()
        && type.facts(old.inputs(), step.latest().inputs()).identity().value() == null) {
      unidentified++;
    }
    // An object that is imported exists already, beside the old one.
    return clash != null && clash.kind() == Conflict.Kind.HOLDING && step.importsAnother()
        ? null
        : clash;
  }

  private @Nullable Finding createFirst(PreviewStep step, Clash clash, Explanation explanation) {
    StackResource old = step.old();
    if (step.order() == Order.DELETE_FIRST
        || forecast.goesWithAnother(old)
        || (old.isRetainedOnDelete() && !clash.harmsRetained())) {
      return null;
    }
    Map<Circumstance, Boolean> holds =
        Map.of(
            Circumstance.RETAINED, old.isRetainedOnDelete(),
            Circumstance.NEW_PROVIDER, step.switchesProvider(),
            Circumstance.ORDER_UNKNOWN, step.order() == Order.UNKNOWN,
            Circumstance.ROW_IGNORED, explanation.rows().deletesFirst(),
            Circumstance.MASKED, explanation.restsOnSecrets(),
            Circumstance.RESPELLED, UnrequestedChange.isRespelled(explanation));
    ClashFinding wording = new ClashFinding(clash, holds);
    // Whatever may erase an object fails the gate. Only a clash that ends in a refusal needs to be
    // firm.
    boolean fails = clash.kind() != Conflict.Kind.HOLDING || wording.isFirm();
    Finding finding =
        wording
            .finding(explanation.changes(), explanation.unexplained())
            .withLevel(clash.level(old.isRetainedOnDelete(), fails));
    boolean isKept =
        guarded && clash.showsToTheGuard() && !step.switchesProvider() && !old.isRetainedOnDelete();
    return isKept ? clash.asGuarded(finding) : finding;
  }

  private static @Nullable Finding observed(@Nullable Finding finding) {
    return finding == null ? null : Grounds.Kind.OBSERVATION.mark(finding);
  }

  private static @Nullable Finding unexplained(PreviewStep step, Explanation explanation) {
    if (explanation.isComplete()) {
      return null;
    }
    Set<String> keys = explanation.unexplained();
    String lead =
        step.action() == Action.REPLACE
            ? "It is replaced, and nothing in its diff replaces."
            : "It is updated, and its diff names no change.";
    String look =
        "To see what the provider changes, run overbridge plan --urn with a stack export and --provider.";
    if (keys.isEmpty()) {
      String guard =
          step.action() == Action.REPLACE
              ? " Until then, the resource option protect: true stops the replacement."
              : " The resource option ignoreChanges can then name it.";
      return PlanRules.UNEXPLAINED.finding(lead).withRemedy(look + guard);
    }
    return PlanRules.UNEXPLAINED
        .finding(
            lead
                + " The provider names "
                + Words.list(keys, "and")
                + ", where the inputs are as before.")
        .on(step.latest().type(), keys.iterator().next())
        .withRemedy(
            "To keep what is there, set the resource option ignoreChanges: "
                + JsonText.compact(keys)
                + ". "
                + look);
  }

  private static @Nullable Finding rowNotInEffect(
      PreviewStep step, ResourceType type, Explanation explanation) {
    List<Directive> paths = explanation.rows().replacing();
    if (step.action() != Action.UPDATE || paths.isEmpty()) {
      return null;
    }
    PropertyPath path = paths.get(0).path();
    Reason row = Reason.of(paths.get(0));
    Finding finding =
        PlanRules.ROW_NOT_IN_EFFECT
            .finding("It is updated in place, but should be replaced by " + row.text())
            .on(type.token(), path.toString())
            .withRemedy(PlanRules.ROW_NOT_IN_EFFECT.remedy());
    return Grounds.Kind.DECLARATION.mark(finding);
  }
}
