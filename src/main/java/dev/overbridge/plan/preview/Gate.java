package dev.overbridge.plan.preview;

import dev.overbridge.advice.Conflict;
import dev.overbridge.behaviour.Basis;
import dev.overbridge.behaviour.ObjectFacts;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import dev.overbridge.identity.Owner;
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
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Checks each step of a preview. The work grows in step with their number. */
public final class Gate {
  private final Catalog catalog;
  private final Forecast forecast;
  private final Erasures erasures;
  private final Overwrites overwrites;
  private final @Nullable GuardForecast guard;
  private final List<ResourcePlan> plans = new ArrayList<>();
  private final List<Finding> doubts;
  private final @Nullable Function<StackResource, Location> sources;
  private int unidentified;

  /**
   * Checks a preview that the user has made.
   *
   * @param stack the state that it started from, if the user gave it
   * @param guarded whether the deployment will run under {@code overbridge run}
   */
  public static Gate ofFile(
      JsonDocument document, @Nullable StackExport stack, Catalog catalog, boolean guarded) {
    return new Gate(
        new Preview(document, Preview.Ending.UNKNOWN),
        Location.of(document.name()),
        stack,
        catalog,
        guarded,
        null);
  }

  /**
   * Checks a preview that Overbridge has made, for a deployment under {@code overbridge run}.
   *
   * @param sources gives the place in the program that declares a resource
   */
  public static Gate ofOwnPreview(
      JsonDocument document,
      boolean succeeded,
      StackExport stack,
      Catalog catalog,
      Function<StackResource, Location> sources) {
    Preview preview =
        new Preview(document, succeeded ? Preview.Ending.SUCCEEDED : Preview.Ending.FAILED);
    return new Gate(preview, Location.NONE, stack, catalog, true, sources);
  }

  private Gate(
      Preview preview,
      Location file,
      @Nullable StackExport stack,
      Catalog catalog,
      boolean guarded,
      @Nullable Function<StackResource, Location> sources) {
    this.catalog = catalog;
    this.sources = sources;
    forecast = new Forecast(preview, stack);
    List<PreviewStep> steps = forecast.steps();
    forecast.holders().forEach(holder -> catalog.see(holder.resource()));
    steps.stream().filter(step -> step.before() != null).forEach(step -> catalog.see(step.old()));
    HolderIndex index = new HolderIndex(forecast.holders());
    guard = guarded ? new GuardForecast(forecast, catalog) : null;
    erasures = new Erasures(forecast, catalog, index, guard);
    overwrites = new Overwrites(forecast, catalog, index);
    steps.forEach(step -> plans.add(check(step)));
    // A rename is found at its delete, and reported at its create, where the alias goes.
    for (int i = 0; i < steps.size(); i++) {
      PreviewStep step = steps.get(i);
      Finding rename = step.action() == Action.CREATE ? erasures.ofCreate(step) : null;
      if (rename != null) {
        plans.set(i, plans.get(i).with(List.of(rename), place(step)));
      }
    }
    doubts = PreviewGaps.of(preview, stack, file);
    if (unidentified > 0) {
      Finding doubt =
          PlanRules.CANNOT_TELL
              .finding(
                  "No input seems to name the remote object in "
                      + Words.count(unidentified, "replacement")
                      + " that may create first. The plan assumes that the server gives each new object an id of its own.")
              .at(file);
      doubts.add(sources == null ? doubt.withRemedy(PlanRules.FOR_SCHEMAS) : doubt);
    }
  }

  /** Returns findings with those on the children of each renamed component made into one. */
  public List<Finding> byComponent(List<Finding> findings) {
    return new RenamedComponents(forecast).merge(findings);
  }

  /** Returns whether the preview deletes what an input of an updated resource pointed at. */
  public boolean deletesOwner(String urn, PropertyPath input) {
    return forecast.steps().stream()
        .filter(step -> step.action() == Action.UPDATE && step.latest().urn().equals(urn))
        .map(step -> Owner.of(step.old().type(), input, step.old().inputs()))
        .anyMatch(this::deletes);
  }

  private boolean deletes(Owner owner) {
    return forecast.steps().stream()
        .filter(PreviewStep::deletesObject)
        .map(PreviewStep::old)
        .filter(old -> old.id().equals(owner.id()) && owner.hasType(old.type()))
        .anyMatch(old -> !old.isRetainedOnDelete() && !isSkipped(old));
  }

  private boolean isSkipped(StackResource old) {
    return guard != null && guard.skips(old);
  }

  private Location place(PreviewStep step) {
    return sources == null ? step.json().location() : sources.apply(step.latest());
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
    List<@Nullable Finding> findings = new ArrayList<>();
    ResourcePlan plan = ResourcePlan.of(resource.urn(), resource.type(), step.action(), List.of());
    findings.add(overwrites.ofCreate(step));
    Clash own = null;
    // A type's schema is loaded when it is first asked for, and a create needs none.
    if (step.action() == Action.UPDATE || step.action() == Action.REPLACE) {
      ResourceType type = catalog.type(resource.type());
      own = ownClash(step, type);
      Explanation explanation = new Explanation(step, type, forecast.replaced());
      findings.add(own == null ? null : createFirst(step, own, explanation));
      findings.addAll(causes(step, type, explanation));
      findings.add(rowNotInEffect(step, type, explanation));
      Order order =
          step.old().isExternal() && step.isRemote() && !step.importsAnother()
              ? Order.CREATE_ONLY
              : step.order();
      plan =
          new ResourcePlan(
              resource.urn(),
              type.token(),
              step.action(),
              explanation.changes(),
              order,
              null,
              false,
              List.of());
    }
    if (step.deletesObject()) {
      findings.add(erasures.ofDelete(step, own));
      if (!step.old().isRetainedOnDelete()) {
        findings.addAll(dataLoss(step, plan));
        findings.add(isSkipped(step.old()) ? null : erasures.ofThoseDeletedWith(step));
      }
    }
    List<Finding> found = new ArrayList<>();
    for (Finding finding : findings) {
      if (finding != null) {
        found.add(finding);
      }
    }
    return found.isEmpty() ? plan : plan.with(found, place(step));
  }

  /** Returns the findings on why a resource is updated or replaced. */
  private List<@Nullable Finding> causes(
      PreviewStep step, ResourceType type, Explanation explanation) {
    boolean isUpdate = step.action() == Action.UPDATE;
    if (!step.isRemote()
        || (isUpdate && !step.old().json().get("initErrors").elements().isEmpty())) {
      return List.of();
    }
    Finding dispute = isUpdate ? overwrites.ofUpdate(step, explanation) : null;
    return dispute != null
        ? Arrays.asList(dispute)
        : Arrays.asList(
            observed(unexplained(step, explanation)),
            UnrequestedChange.of(step, type, explanation));
  }

  private List<Finding> dataLoss(PreviewStep step, ResourcePlan plan) {
    ObjectFacts facts = catalog.type(step.old().type()).facts(step.old().inputs());
    // For a type that is known to hold data, run stops a replacement before the guard can look.
    // It leaves to the guard only a --replace whose create overwrites, by a built-in row.
    boolean isLeftToTheGuard =
        facts.contents().basis() == Basis.BUILT_IN
            && facts.builtIn().overwrites()
            && step.replaceReasons().stream().allMatch("id"::equals);
    boolean isStopped =
        step.action() == Action.REPLACE
            && facts.contents().basis() != Basis.INFERENCE
            && !isLeftToTheGuard;
    boolean isSaved = isSkipped(step.old()) && !isStopped;
    return isSaved ? List.of() : DataLoss.inAPreview(plan, facts);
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
    Holder successor = Objects.requireNonNull(step.holder());
    return guard == null
        ? finding
        : guard.judge(finding, step, new SharedObject(successor, clash, !step.switchesProvider()));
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
            ? "It is replaced, but no change in its diff calls for that."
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
                + ", but the inputs there have not changed.")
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
