package dev.overbridge.plan.resource;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.overbridge.enforce.DiffRequest;
import dev.overbridge.enforce.Enforcement;
import dev.overbridge.enforce.IgnorePatterns;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.json.DocumentKind;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonText;
import dev.overbridge.json.JsonValue;
import dev.overbridge.plan.Action;
import dev.overbridge.plan.Catalog;
import dev.overbridge.plan.DataLoss;
import dev.overbridge.plan.PlanRules;
import dev.overbridge.plan.Reason;
import dev.overbridge.plan.ResourcePlan;
import dev.overbridge.plan.ResourceType;
import dev.overbridge.plan.value.Difference;
import dev.overbridge.plan.value.Layout;
import dev.overbridge.plan.value.Secrets;
import dev.overbridge.plan.value.TerraformJson;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads {@code tofu show -json}, and plans each resource in it as the bridge would run it. */
public final class TerraformPlan {
  private static final Map<String, String> FORCED =
      Map.of(
          "replace_because_tainted", "the engine, as the resource is tainted",
          "replace_by_request", "the engine, as -replace asks for it",
          "replace_by_triggers", "the engine, as one of its triggers changes");

  private static final Set<String> ACTIONS =
      Set.of("no-op", "create", "read", "update", "delete", "forget");
  private static final Reason UNPLACED =
      Reason.of(
          "upstream", "upstream's rule, for this or another change: the plan does not say which");

  private final Catalog catalog;
  private final TerraformConfiguration configuration;

  private TerraformPlan(Catalog catalog, JsonValue root) {
    this.catalog = catalog;
    this.configuration = new TerraformConfiguration(root.get("configuration"));
  }

  public static List<ResourcePlan> read(JsonDocument document, Catalog catalog) {
    JsonValue root = document.root();
    if (!root.isObject()
        || !(root.get("resource_changes").isPresent() || root.get("planned_values").isPresent())) {
      throw DocumentKind.TERRAFORM_PLAN.refusal(root);
    }
    JsonValue version = root.get("format_version");
    if (!version.stringOr("1.0").matches("[01]\\..*")) {
      throw version.error("Only versions 0 and 1 of the plan's format can be read.");
    }
    TerraformPlan plan = new TerraformPlan(catalog, root);
    List<ResourcePlan> plans = new ArrayList<>();
    for (JsonValue entry : root.get("resource_changes").elements()) {
      if (isManaged(entry) && unknownAction(entry) == null) {
        plans.add(plan.withDataLoss(plan.resource(entry), entry));
      }
    }
    return plans;
  }

  /** Returns what the plan as a whole leaves open. */
  public static List<Finding> doubts(JsonDocument document) {
    List<Finding> doubts = new ArrayList<>();
    JsonValue errored = document.root().get("errored");
    if (errored.isTrue()) {
      doubts.add(doubt("Planning failed part of the way, so resources may be missing.", errored));
    }
    for (JsonValue entry : document.root().get("resource_changes").elements()) {
      JsonValue action = isManaged(entry) ? unknownAction(entry) : null;
      if (action != null) {
        String address = entry.get("address").string();
        doubts.add(
            doubt(
                    address
                        + ": The action "
                        + JsonText.compact(action.string())
                        + " is not known here, so this resource is left out of the plan.",
                    action)
                .withRemedy("Check it in the output of tofu show.")
                .named(address));
      }
    }
    return doubts;
  }

  private static Finding doubt(String message, JsonValue place) {
    return PlanRules.CANNOT_TELL.finding(message).withLevel(Level.WARNING).at(place.location());
  }

  /** Data sources and ephemeral resources are never created or deleted. */
  private static boolean isManaged(JsonValue entry) {
    return !Set.of("data", "ephemeral").contains(entry.get("mode").stringOr(""));
  }

  private static @Nullable JsonValue unknownAction(JsonValue entry) {
    for (JsonValue action : entry.get("change").get("actions").elements()) {
      if (!ACTIONS.contains(action.string())) {
        return action;
      }
    }
    return null;
  }

  private ResourcePlan withDataLoss(ResourcePlan plan, JsonValue entry) {
    JsonValue change = entry.get("change");
    if ((plan.action() != Action.DELETE && plan.action() != Action.REPLACE)
        || change.get("actions").strings().contains("forget")) {
      return plan;
    }
    ResourceType type = catalog.type(plan.token());
    return plan.with(DataLoss.of(plan, type, change.get("before").tree()), entry.location());
  }

  private ResourcePlan resource(JsonValue entry) {
    ResourceType type = catalog.ofTerraform(entry.get("type").string());
    String address = entry.get("address").string();
    JsonValue change = entry.get("change");
    List<String> actions = actions(change);
    if (!actions.contains("create") && !actions.contains("update")) {
      return ResourcePlan.of(
          address,
          type.token(),
          actions.contains("delete") ? Action.DELETE : Action.SAME,
          List.of());
    }
    Layout layout = type.layout();
    Secrets secrets = new Secrets(type.row());
    markSensitive(change.get("before_sensitive").tree(), new ArrayList<>(), layout, secrets);
    markSensitive(change.get("after_sensitive").tree(), new ArrayList<>(), layout, secrets);
    JsonNode after = withUnknowns(change.get("after").tree(), change.get("after_unknown").tree());
    ObjectNode planned = object(after, layout);
    ObjectNode news = Inputs.settable(object(configuration.inputs(address, after), layout), layout);
    if (layout.field("id") == null) {
      news.remove("id");
    }
    ObjectNode prior =
        change.get("before").isPresent() ? object(change.get("before").tree(), layout) : null;
    ObjectNode olds = prior == null ? Values.object() : Inputs.presumed(prior, news, type);
    ResourceEdit edit =
        new ResourceEdit(type, address, olds, prior, news, false, null, secrets, entry.location());

    Map<PropertyPath, Reason> replacing = new LinkedHashMap<>();
    for (JsonValue path : change.get("replace_paths").elements()) {
      replacing.put(
          TerraformJson.toPulumi(Values.elements(path.tree()), layout), Proposal.UPSTREAM);
    }
    Reason forcedBy = null;
    String forced = FORCED.get(entry.get("action_reason").stringOr(""));
    if (actions.size() > 1 && forced == null && replacing.isEmpty() && prior != null) {
      // Older plans have no replace_paths.
      edit.differences(prior, planned).stream()
          .filter(edit::byProgram)
          .forEach(d -> replacing.put(d.path(), UNPLACED));
    }
    if (actions.size() > 1 && (forced != null || replacing.isEmpty())) {
      forcedBy =
          Reason.of(
              "engine",
              forced != null ? forced : "the engine, for a reason that the plan does not give");
    }
    if (replacing.size() > 1) {
      replacing.remove(PropertyPath.of("id"));
    }
    List<Difference> differences = new ArrayList<>(differences(edit, planned, replacing));
    if (actions.size() > 1) {
      // A replacement is planned like a create, so an unset field goes from the state's "", 0 or
      // false to null. That is no change.
      differences.removeIf(
          d ->
              Values.isZero(d.before())
                  && Values.isNull(d.after())
                  && replacing.keySet().stream().noneMatch(path -> path.overlaps(d.path()))
                  && !edit.byProgram(d));
    }
    return EngineDecision.of(
        edit,
        new Proposal(differences, replacing, forcedBy, type.usesSdk(), false),
        true,
        Predictor::planQuietly);
  }

  private static List<String> actions(JsonValue change) {
    List<String> actions = change.get("actions").strings();
    if (actions.isEmpty()) {
      throw change.error("This change has no \"actions\".");
    }
    if (actions.contains("update") || actions.size() > 1) {
      for (String state : List.of("before", "after")) {
        if (!change.get(state).isObject()) {
          throw change.error("This change has no \"" + state + "\".");
        }
      }
    }
    return actions;
  }

  private static List<Difference> differences(
      ResourceEdit edit, ObjectNode planned, Map<PropertyPath, Reason> replacing) {
    ObjectNode prior = edit.state();
    if (prior == null) {
      List<Difference> added = edit.differences(Values.object(), planned);
      added.removeIf(d -> Values.isEmpty(d.after()));
      return added;
    }
    List<Difference> upstream = edit.differences(prior, planned);
    if (upstream.isEmpty() && !replacing.isEmpty()) {
      // A write-only value, which neither state holds.
      return replacing.keySet().stream()
          .map(path -> new Difference(path, Values.NULL, Values.UNKNOWN))
          .toList();
    }
    // The planned state stands in for the inputs, since upstream cannot be asked again.
    JsonNode unset = Inputs.withoutUnset(planned, edit.newInputs(), edit.type());
    DiffRequest asked =
        Enforcement.amend(
            edit.type().row(), new DiffRequest(edit.oldInputs(), prior, unset, List.of()));
    JsonNode kept = IgnorePatterns.of(asked.ignoreChanges()).restore(prior, asked.newInputs());
    if (Values.alike(kept, unset)) {
      return upstream;
    }
    List<Difference> left = edit.differences(prior, kept);
    left.removeIf(d -> Values.isEmpty(d.before()) && Values.isEmpty(d.after()));
    replacing.keySet().removeIf(path -> left.stream().noneMatch(d -> d.path().overlaps(path)));
    // What became unknown only because of the ignored change stays as it is.
    return left.stream().allMatch(d -> Values.isUnknown(d.after()) && !edit.byProgram(d))
        ? List.of()
        : left;
  }

  private static ObjectNode object(JsonNode values, Layout layout) {
    return TerraformJson.toPulumi(values, layout) instanceof ObjectNode object
        ? object
        : Values.object();
  }

  /** {@code unknown} mirrors the value, with true wherever the value is left out as unknown. */
  private static JsonNode withUnknowns(JsonNode value, JsonNode unknown) {
    if (!Values.holds(unknown, JsonNode::booleanValue)) {
      return Values.isNull(value) ? Values.NULL : value;
    }
    if (unknown.isArray()) {
      ArrayNode array = Values.array();
      for (int i = 0; i < Math.max(value.size(), unknown.size()); i++) {
        array.add(withUnknowns(value.path(i), unknown.path(i)));
      }
      return array;
    }
    ObjectNode object = Values.object();
    Values.keys(value, unknown)
        .forEach(key -> object.set(key, withUnknowns(value.path(key), unknown.path(key))));
    return unknown.isObject() ? object : Values.UNKNOWN;
  }

  private static void markSensitive(
      JsonNode marks, List<JsonNode> steps, Layout layout, Secrets secrets) {
    if (marks.booleanValue()) {
      secrets.add(TerraformJson.toPulumi(steps, layout));
    }
    Map<JsonNode, JsonNode> parts = new LinkedHashMap<>();
    marks
        .properties()
        .forEach(member -> parts.put(TextNode.valueOf(member.getKey()), member.getValue()));
    Values.elements(marks)
        .forEach(element -> parts.put(JsonNodeFactory.instance.numberNode(parts.size()), element));
    parts.forEach(
        (step, part) -> {
          steps.add(step);
          markSensitive(part, steps, layout, secrets);
          steps.remove(steps.size() - 1);
        });
  }
}
