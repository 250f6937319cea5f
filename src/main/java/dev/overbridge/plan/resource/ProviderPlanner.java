package dev.overbridge.plan.resource;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.plan.PlanRules;
import dev.overbridge.plan.Reason;
import dev.overbridge.plan.value.Difference;
import dev.overbridge.plan.value.Layout;
import dev.overbridge.plan.value.LayoutField;
import dev.overbridge.plugin.AttributePath;
import dev.overbridge.plugin.Diagnostic;
import dev.overbridge.plugin.PlannedChange;
import dev.overbridge.plugin.ProviderClient;
import dev.overbridge.plugin.ProviderFailure;
import dev.overbridge.plugin.Value;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Asks the provider for its plan, and reads the answer as OpenTofu does. */
final class ProviderPlanner {
  private final ProviderClient client;
  private final ResourceEdit edit;
  private final Layout layout;
  private final String name;
  private final List<Finding> findings;

  ProviderPlanner(ProviderClient client, ResourceEdit edit, List<Finding> findings) {
    this.client = client;
    this.edit = edit;
    this.layout = edit.layout();
    this.name = Objects.requireNonNull(edit.type().terraformName());
    this.findings = findings;
  }

  /** Returns the resource with its state upgraded. Returns null, and says why, if that fails. */
  @Nullable ResourceEdit upgraded() {
    try {
      return StateUpgrade.of(client, edit);
    } catch (ProviderFailure e) {
      reportFailure(e);
      return null;
    }
  }

  /** Returns null, and says why, if the provider gives no plan. */
  @Nullable Proposal plan() {
    try {
      PlannedChange change =
          ask(prior(), send(edit.configuration(), TerraformValues.Use.CONFIGURATION));
      if (!change.errors().isEmpty()) {
        report(
            change.errors(),
            Level.ERROR,
            "The provider refuses to plan this change, so the plan is a prediction");
        return null;
      }
      if (change.planned().isNull()) {
        findings.add(
            PlanRules.NO_ANSWER.finding(
                "The provider sent no planned state, so the plan is a prediction."));
        return null;
      }
      validate();
      return read(change);
    } catch (ProviderFailure e) {
      reportFailure(e);
      return null;
    }
  }

  private void reportFailure(ProviderFailure e) {
    String words = String.valueOf(e.getMessage());
    String what =
        edit.secrets().allows(words, PropertyPath.ROOT)
            ? words
            : "failed, in words that may quote a secret";
    findings.add(
        PlanRules.NO_ANSWER.finding(
            "The plan is a prediction, as the provider, which is never configured, " + what + "."));
  }

  /**
   * Plans for a follow-up Diff, or returns null. Errors are dropped, as the user did not write
   * these values.
   */
  static @Nullable Proposal planQuietly(ProviderClient client, ResourceEdit question) {
    return new ProviderPlanner(client, question, new ArrayList<>()).plan();
  }

  private Value send(JsonNode values, TerraformValues.Use use) {
    return TerraformValues.of(
        values, layout, use, Objects.requireNonNullElse(edit.state(), Values.NULL));
  }

  /**
   * A provider that is not configured may crash for want of a value, such as a region, that it
   * would take from its configuration. The state has it, and setting it changes nothing.
   */
  private PlannedChange ask(Value prior, Value config) throws ProviderFailure {
    try {
      return client.plan(name, prior, config);
    } catch (ProviderFailure e) {
      Value pinned = config;
      for (LayoutField field : layout.fields().values()) {
        String key = field.terraformName();
        if (key != null
            && field.isInput()
            && field.isComputed()
            && config.get(key).isNull()
            && prior.get(key) instanceof Value.Text text
            && !text.value().isEmpty()) {
          pinned = pinned.with(key, text);
        }
      }
      if (e.kind() != ProviderFailure.Kind.CRASHED || pinned.equals(config)) {
        throw e;
      }
      return client.plan(name, prior, pinned);
    }
  }

  private Value prior() {
    ObjectNode state = edit.state();
    if (state == null) {
      return Value.NULL;
    }
    JsonNode whole = edit.entry() == null ? completed(state) : state;
    Value prior = send(whole, TerraformValues.Use.STATE);
    // The SDK takes a state without an id for one that does not exist.
    LayoutField id = layout.field("id");
    if (id != null
        && id.terraformName() != null
        && id.layout().kind() == Layout.Kind.STRING
        && Values.isEmpty(whole.path("id"))) {
      prior = prior.with(id.terraformName(), Value.of("id"));
    }
    return prior;
  }

  private JsonNode completed(ObjectNode state) {
    try {
      PlannedChange created =
          client.plan(name, Value.NULL, send(state, TerraformValues.Use.CONFIGURATION));
      StateFiller.Known forState =
          created.legacyTypeSystem() ? StateFiller.Known.DEFAULTS : StateFiller.Known.SCALARS;
      boolean isState = state.has("id");
      StateFiller completion =
          new StateFiller(
              !isState
                  ? StateFiller.Known.ALL
                  : edit.oldInputsKnown() ? StateFiller.Known.NONE : forState);
      JsonNode whole =
          completion.fill(state, TerraformValues.toPulumi(created.planned(), layout), layout);
      if (isState && !completion.assumed().isEmpty()) {
        findings.add(StateFiller.note(completion.assumed()));
      }
      return whole;
    } catch (ProviderFailure e) {
      // The plan itself may still work, and says so if it does not.
      return state;
    }
  }

  private Proposal read(PlannedChange change) {
    Map<PropertyPath, Reason> replacing = new LinkedHashMap<>();
    for (AttributePath path : change.replacingPaths()) {
      replacing.put(TerraformValues.toPulumi(path, layout), Proposal.UPSTREAM);
    }
    JsonNode prior = TerraformValues.toPulumi(change.prior(), layout);
    JsonNode planned = TerraformValues.toPulumi(change.planned(), layout);
    List<Difference> differences = edit.differences(prior, planned);
    if (edit.state() == null) {
      differences.removeIf(d -> Values.isEmpty(d.after()));
    } else if (differences.isEmpty()) {
      differences = lostInSpelling(change, prior, planned);
    } else if (edit.entry() == null) {
      differences = StateFiller.withoutMadeUpZeros(differences, edit, replacing.keySet());
    }
    return new Proposal(differences, replacing, null, change.legacyTypeSystem(), false);
  }

  /** Pulumi spells some different values alike, such as a null and an empty list of one block. */
  private List<Difference> lostInSpelling(PlannedChange change, JsonNode prior, JsonNode planned) {
    List<Difference> differences = new ArrayList<>();
    for (String key :
        Values.keys(
            TerraformValues.toJson(change.prior()), TerraformValues.toJson(change.planned()))) {
      if (!change.prior().get(key).equals(change.planned().get(key))) {
        String property = layout.pulumiName(key);
        differences.add(
            new Difference(
                PropertyPath.of(property), prior.path(property), planned.path(property)));
      }
    }
    return differences;
  }

  /** The bridge may supply defaults that are not known here, so a refusal is only a warning. */
  private void validate() {
    try {
      List<Diagnostic> diagnostics =
          client.validate(name, send(edit.newInputs(), TerraformValues.Use.VALIDATION));
      report(
          diagnostics.stream().filter(Diagnostic::isError).toList(),
          Level.WARNING,
          "The provider's validation refuses the new inputs");
    } catch (ProviderFailure e) {
      findings.add(
          PlanRules.CANNOT_TELL.finding(
              "The provider failed to say whether the new inputs are valid."));
    }
  }

  private void report(List<Diagnostic> errors, Level level, String lead) {
    for (Diagnostic error : errors) {
      PropertyPath path = TerraformValues.toPulumi(error.path(), layout);
      boolean safe = edit.secrets().allows(error.summary() + " " + error.detail(), path);
      String shown = path.steps().isEmpty() ? null : edit.secrets().visiblePart(path).toString();
      findings.add(
          PlanRules.REFUSED
              .finding(
                  lead
                      + (safe
                          ? ": " + error.text()
                          : ". Its words may quote a secret, and are not shown."))
              .on(edit.type().token(), shown)
              .withLevel(level));
    }
  }
}
