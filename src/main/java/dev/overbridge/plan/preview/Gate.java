package dev.overbridge.plan.preview;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Location;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonText;
import dev.overbridge.json.JsonValue;
import dev.overbridge.plan.Action;
import dev.overbridge.plan.Catalog;
import dev.overbridge.plan.Clash;
import dev.overbridge.plan.ClashAdvice;
import dev.overbridge.plan.Order;
import dev.overbridge.plan.PlanRules;
import dev.overbridge.plan.Reason;
import dev.overbridge.plan.ResourcePlan;
import dev.overbridge.plan.ResourceType;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.stack.StackResource;
import dev.overbridge.table.Directive;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks each step of a preview. The work grows in step with their number. */
public final class Gate {
  private final Catalog catalog;
  private final Set<String> replaced = new HashSet<>();
  private final List<ResourcePlan> plans = new ArrayList<>();
  private final List<Finding> doubts = new ArrayList<>();
  private int unidentified;

  public Gate(JsonDocument document, Catalog catalog) {
    this.catalog = catalog;
    Preview preview = new Preview(document);
    List<PreviewStep> steps = preview.steps();
    for (PreviewStep step : steps) {
      if (step.action() == Action.REPLACE) {
        replaced.add(step.old().urn());
        replaced.add(step.latest().urn());
      }
    }
    RenamedResources renames = new RenamedResources(steps, catalog);
    for (PreviewStep step : steps) {
      plans.add(check(step, renames));
    }
    Location file = Location.of(document.name());
    if (preview.failed()) {
      doubts.add(
          PlanRules.CANNOT_TELL
              .finding("The preview has errors, so its steps may stop short. Deletes come last.")
              .withRemedy("Mend the errors, and preview again.")
              .withLevel(Level.WARNING)
              .at(file));
    }
    if (preview.lacksSteps()) {
      doubts.add(
          PlanRules.CANNOT_TELL
              .finding("The preview counts changes but lists no step, so nothing was checked.")
              .withRemedy("Pass all that pulumi preview --json prints.")
              .withLevel(Level.WARNING)
              .at(file));
    }
    JsonValue op = preview.unknownOp();
    if (op != null) {
      doubts.add(
          PlanRules.CANNOT_TELL
              .finding(
                  "Steps with the operation "
                      + JsonText.compact(op.string())
                      + " are not checked, as it is not known.")
              .withLevel(Level.WARNING)
              .at(op.location()));
    }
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

  private ResourcePlan check(PreviewStep step, RenamedResources renames) {
    StackResource resource = step.latest();
    ResourceType type = catalog.type(resource.type());
    List<Finding> findings = new ArrayList<>();
    ResourcePlan plan = ResourcePlan.of(resource.urn(), type.token(), step.action(), List.of());
    if (step.action() == Action.CREATE) {
      findings.add(renames.check(step));
    } else if (step.action() != Action.DELETE) {
      Explanation explanation = new Explanation(step, type, replaced);
      findings.add(createFirst(step, type, explanation));
      findings.add(unexplained(step, explanation));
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
    findings.removeIf(Objects::isNull);
    return findings.isEmpty() ? plan : plan.with(findings, step.json().location());
  }

  private @Nullable Finding createFirst(
      PreviewStep step, ResourceType type, Explanation explanation) {
    if (step.action() != Action.REPLACE
        || step.order() == Order.DELETE_FIRST
        || !step.isRemote()
        || step.old().isExternal()) {
      return null;
    }
    StackResource old = step.old();
    Clash clash = Clash.between(type, old.id(), old.inputs(), step.latest().inputs());
    if (clash == null) {
      unidentified +=
          !type.isKnown() && type.identity(old.inputs(), step.latest().inputs()) == null ? 1 : 0;
      return null;
    }
    if (old.isRetainedOnDelete() && !clash.harmsRetained()) {
      return null;
    }
    boolean orderKnown = step.order() == Order.CREATE_FIRST;
    String lead =
        orderKnown
            ? "The replacement creates first, and the new resource "
            : "The preview does not show the order of this replacement. If it creates first, the new resource ";
    String caveat =
        step.switchesProvider()
            ? " That holds if both providers reach the same account, which the preview does not show."
            : "";
    String how = explanation.isUnasked() ? ClashAdvice.BY_OPTION_ALONE : ClashAdvice.BY_OPTION;
    if (!explanation.isUnasked() && explanation.rows().deletesFirst()) {
      how +=
          ". The table deletes first here, so either this release of the provider lacks the Go file or the program sets the option to false";
    }
    boolean retained = old.isRetainedOnDelete();
    String remedy =
        ClashAdvice.of(clash, explanation.changes(), explanation.unexplained(), retained, how);
    return PlanRules.CREATE_FIRST
        .finding(lead + clash.describe(retained) + "." + caveat)
        .withRemedy(orderKnown ? remedy : "Preview with --show-replacement-steps. " + remedy)
        .withLevel(
            orderKnown && clash.certain() && !step.switchesProvider()
                ? Level.ERROR
                : Level.WARNING);
  }

  private static @Nullable Finding unexplained(PreviewStep step, Explanation explanation) {
    boolean retries =
        step.action() == Action.UPDATE && !step.old().json().get("initErrors").elements().isEmpty();
    if (explanation.isComplete() || !step.isRemote() || retries) {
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
    return PlanRules.ROW_NOT_IN_EFFECT
        .finding("It is updated in place, but should be replaced by " + row.text())
        .on(type.token(), path.toString())
        .withRemedy(
            "Use a release of the provider that has the Go file, or set the resource option replaceOnChanges: ["
                + JsonText.compact(path.toString())
                + "].");
  }
}
