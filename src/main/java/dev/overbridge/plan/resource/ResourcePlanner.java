package dev.overbridge.plan.resource;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.enforce.ProviderDiff;
import dev.overbridge.enforce.StateDefaults;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonValue;
import dev.overbridge.plan.Action;
import dev.overbridge.plan.Catalog;
import dev.overbridge.plan.DataLoss;
import dev.overbridge.plan.Order;
import dev.overbridge.plan.PlanRules;
import dev.overbridge.plan.ResourcePlan;
import dev.overbridge.plan.ResourceType;
import dev.overbridge.plan.value.Layout;
import dev.overbridge.plan.value.LayoutField;
import dev.overbridge.plan.value.Secrets;
import dev.overbridge.plugin.ProviderClient;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.stack.StackExport;
import dev.overbridge.stack.StackResource;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plans one resource from what it was and what the program now says. */
public final class ResourcePlanner {
  private final Catalog catalog;
  private final @Nullable ProviderClient provider;

  /** Without a provider, plans are predictions. */
  public ResourcePlanner(Catalog catalog, @Nullable ProviderClient provider) {
    this.catalog = catalog;
    this.provider = provider;
  }

  /**
   * Plans a change.
   *
   * @param resource the type, which a URN makes needless
   * @param old inputs, a state, a stack's entry or a stack export; null for a new resource
   */
  public ResourcePlan plan(
      @Nullable String resource,
      @Nullable String urn,
      @Nullable JsonDocument old,
      JsonDocument inputs) {
    ResourceType named = resource == null ? null : catalog.named(resource);
    StackExport stack =
        old != null && StackExport.isExport(old.root()) ? StackExport.read(old) : null;
    JsonValue before =
        old == null ? null : stack == null ? old.root() : choose(stack, old, named, urn).json();
    if (urn != null && stack == null) {
      throw new BadInputException(
          Location.of(old == null ? "" : old.name()), "--urn needs a stack export as --old.");
    }
    boolean isEntry = before != null && isEntry(before, named);
    if (named == null && before != null && isEntry && before.get("urn").isPresent()) {
      named = catalog.named(StackResource.read(before).type());
    }
    if (named == null) {
      throw new BadInputException(
          Location.NONE, "Pass --resource, with a token or a Terraform name.");
    }
    requireUpstream(named);
    List<Finding> findings = new ArrayList<>();
    ResourceEdits edits = new ResourceEdits(named, findings);
    ObjectNode news = edits.inputs(inputs.root());
    Location place = Location.of(inputs.name());
    ResourceEdit edit;
    if (before == null || isNothing(before, named)) {
      edit = edits.created(news, place);
    } else {
      edit =
          isEntry
              ? edits.ofEntry(before, olds -> news, place)
              : edits.ofValues(before, news, place);
    }
    ResourcePlan plan = plan(edit, true, findings);
    StackResource entry = edit.entry();
    if (plan.action() == Action.REPLACE && (entry == null || !entry.isRetainedOnDelete())) {
      findings.addAll(DataLoss.of(plan, named, edit.oldInputs()));
    }
    List<StackResource> dependents = new ArrayList<>();
    if (stack != null && plan.order() == Order.DELETE_FIRST) {
      findings.addAll(
          Dependents.of(stack, plan.name(), this::replacesWhenUnknown, dependents::add));
    }
    return plan.with(findings, place).withOthers(dataLoss(dependents));
  }

  private List<Finding> dataLoss(List<StackResource> dependents) {
    List<Finding> findings = new ArrayList<>();
    for (StackResource dependent : dependents) {
      if (!dependent.isRetainedOnDelete()) {
        ResourcePlan plan =
            ResourcePlan.of(dependent.urn(), dependent.type(), Action.REPLACE, List.of());
        List<Finding> loss = DataLoss.of(plan, catalog.type(dependent.type()), dependent.inputs());
        findings.addAll(plan.with(loss, dependent.json().location()).findings());
      }
    }
    return findings;
  }

  /**
   * Returns whether --old means a new resource. An empty object does, unless every input is
   * optional.
   */
  private static boolean isNothing(JsonValue old, ResourceType type) {
    return !old.isPresent()
        || (old.isObject()
            && old.entries().isEmpty()
            && type.layout().fields().values().stream()
                .anyMatch(field -> field.isRequired() && !type.autonamed().contains(field.name())));
  }

  /**
   * Tells a stack's entry from plain properties, which may happen to be called inputs or outputs.
   */
  private static boolean isEntry(JsonValue value, @Nullable ResourceType type) {
    return value.isObject()
        && Stream.of("inputs", "outputs")
            .anyMatch(
                key ->
                    (value.get(key).isObject()
                            && (type == null || type.layout().field(key) == null))
                        || (value.get("urn").isPresent()
                            && value.get("custom").kind() == JsonValue.Kind.BOOLEAN));
  }

  private static StackResource choose(
      StackExport stack, JsonDocument file, @Nullable ResourceType type, @Nullable String urn) {
    List<StackResource> candidates = type == null ? stack.resources() : stack.ofType(type.token());
    List<StackResource> chosen =
        candidates.stream()
            .filter(r -> urn == null || r.urn().equals(urn) || r.name().equals(urn))
            .toList();
    if (chosen.size() == 1) {
      return chosen.get(0);
    }
    String what = type == null ? "resource" : type.token();
    String problem;
    if (!chosen.isEmpty()) {
      List<String> some = chosen.stream().limit(3).map(StackResource::urn).toList();
      problem =
          "The stack has "
              + chosen.size()
              + " that fit. Pass --urn, such as "
              + Words.list(some, "or")
              + ".";
    } else if (urn == null) {
      problem = "The stack has no " + what + ". To plan a new resource, leave --old out.";
    } else {
      problem =
          "The stack has no "
              + what
              + " called "
              + urn
              + "."
              + Words.didYouMean(
                  urn,
                  candidates.stream().map(r -> urn.contains("::") ? r.urn() : r.name()).toList());
    }
    throw new BadInputException(Location.of(file.name()), problem);
  }

  private boolean isServed(ResourceType type) {
    String name = type.terraformName();
    return provider != null && name != null && provider.schema().resources().containsKey(name);
  }

  private void requireUpstream(ResourceType type) {
    if (provider != null && !isServed(type)) {
      throw new BadInputException(
          Location.NONE,
          "The provider's binary has no resource for "
              + type.token()
              + ". Pass the release that the schema bridges, and --metadata if the token does not follow its Terraform name.");
    }
  }

  private ResourceEdit withStateDefaults(ResourceEdit edit) {
    if (edit.state() == null) {
      return edit;
    }
    ProviderDiff upstream = question -> EngineDecision.answerTo(question, edit, this::planQuietly);
    return edit.withState(
        Values.copyOfFields(StateDefaults.toPlanFrom(edit.type().row(), edit.request(), upstream)));
  }

  private @Nullable Proposal planQuietly(ResourceEdit question) {
    if (provider == null || !isServed(question.type())) {
      return Predictor.planQuietly(question);
    }
    ResourceEdit upgraded = new ProviderPlanner(provider, question, new ArrayList<>()).upgraded();
    return upgraded == null ? null : ProviderPlanner.planQuietly(provider, upgraded);
  }

  private ResourcePlan plan(ResourceEdit stored, boolean checked, List<Finding> findings) {
    ResourceEdit edit = withStateDefaults(stored);
    Proposal proposal = null;
    Replanner replanner = Predictor::planQuietly;
    if (provider != null && isServed(edit.type())) {
      requireCounterparts(edit.newInputs(), edit.layout(), PropertyPath.ROOT, edit);
      ResourceEdit upgraded = new ProviderPlanner(provider, edit, findings).upgraded();
      if (upgraded != null) {
        edit = upgraded;
        proposal = new ProviderPlanner(provider, edit, findings).plan();
      }
      if (proposal != null) {
        ProviderClient client = provider;
        replanner = question -> ProviderPlanner.planQuietly(client, question);
      }
    }
    if (proposal == null) {
      proposal = new Predictor(edit, provider != null, findings).plan();
    }
    for (String input : Values.keys(edit.oldInputs(), edit.newInputs())) {
      JsonNode before = edit.oldInputs().path(input);
      JsonNode after = edit.newInputs().path(input);
      boolean sealed =
          Values.holds(before, Secrets::isSealed) || Values.holds(after, Secrets::isSealed);
      if (sealed
          && !Values.isNull(before)
          && !Values.isNull(after)
          && !Values.alike(before, after)) {
        findings.add(
            PlanRules.CANNOT_TELL
                .finding("This secret cannot be read, so it is taken to change.")
                .on(edit.type().token(), input)
                .withRemedy(
                    "Export the stack with --show-secrets, or copy the encrypted input to the new inputs to say that it stays."));
      }
    }
    return EngineDecision.of(edit, proposal, checked, replanner);
  }

  /**
   * Refuses an input that the provider's binary has no field for, as a change to it would go
   * unseen.
   */
  private static void requireCounterparts(
      JsonNode value, Layout layout, PropertyPath path, ResourceEdit edit) {
    if (value.isArray()) {
      value.forEach(
          element -> requireCounterparts(element, layout.element(), path.eachElement(), edit));
    }
    for (String key : Values.keys(value)) {
      LayoutField field = layout.field(key);
      if (field != null && field.terraformName() == null && !Values.lacks(value, key)) {
        throw new BadInputException(
            edit.place(),
            "The provider's binary has no field for "
                + edit.secrets().visiblePart(path.key(key))
                + ". Pass the release that the schema bridges or, if the field is renamed, -get-provider-info output as --metadata.");
      }
      requireCounterparts(value.path(key), layout.at(key), path.key(key), edit);
    }
  }

  private Dependents.Fate replacesWhenUnknown(StackResource dependent, Set<String> inputs) {
    ResourceType type = catalog.type(dependent.type());
    if (!type.isKnown()) {
      return Dependents.Fate.UNKNOWN;
    }
    List<Finding> doubts = new ArrayList<>();
    UnaryOperator<ObjectNode> edit =
        olds -> {
          inputs.forEach(input -> olds.set(input, Values.UNKNOWN));
          return olds;
        };
    try {
      ResourceEdit asked =
          new ResourceEdits(type, doubts).ofEntry(dependent.json(), edit, Location.NONE);
      if (plan(asked, false, doubts).action() == Action.REPLACE) {
        return Dependents.Fate.DELETED;
      }
    } catch (BadInputException e) {
      return Dependents.Fate.UNKNOWN;
    }
    return doubts.isEmpty() ? Dependents.Fate.KEPT : Dependents.Fate.UNKNOWN;
  }
}
