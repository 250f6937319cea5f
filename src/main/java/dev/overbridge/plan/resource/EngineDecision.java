package dev.overbridge.plan.resource;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.overbridge.enforce.DiffAnswer;
import dev.overbridge.enforce.DiffRequest;
import dev.overbridge.enforce.Enforcement;
import dev.overbridge.enforce.PropertyDiff;
import dev.overbridge.enforce.ProviderDiff;
import dev.overbridge.finding.Finding;
import dev.overbridge.identity.ObjectName;
import dev.overbridge.identity.Sameness;
import dev.overbridge.identity.Spellings;
import dev.overbridge.plan.Action;
import dev.overbridge.plan.Change;
import dev.overbridge.plan.Clash;
import dev.overbridge.plan.ClashFinding;
import dev.overbridge.plan.ClashFinding.Circumstance;
import dev.overbridge.plan.Order;
import dev.overbridge.plan.PlanRules;
import dev.overbridge.plan.Reason;
import dev.overbridge.plan.ResourcePlan;
import dev.overbridge.plan.ResourceType;
import dev.overbridge.plan.value.Difference;
import dev.overbridge.plan.value.Secrets;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.stack.StackResource;
import dev.overbridge.table.Directive;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Turns the Terraform provider's plan into what Pulumi does, after the table's row and the
 * resource's options. The action is derived from the list of changes alone, so the two always
 * agree.
 */
final class EngineDecision {
  private static final PropertyPath ID = PropertyPath.of("id");

  private final ResourceEdit edit;
  private final ResourceType type;
  private final Proposal proposal;
  private final List<Difference> differences;
  private final Map<PropertyPath, List<Difference>> byPath;
  private final IdentityHashMap<Difference, List<Reason>> blame = new IdentityHashMap<>();
  private final List<Finding> findings = new ArrayList<>();

  private EngineDecision(ResourceEdit edit, Proposal proposal) {
    this.edit = edit;
    this.type = edit.type();
    this.proposal = proposal;
    this.differences = worthShowing(proposal);
    this.byPath = differences.stream().collect(Collectors.groupingBy(Difference::path));
    proposal.replacing().forEach(this::blame);
  }

  /** {@code checked} is false for the engine's question about a dependent. */
  static ResourcePlan of(
      ResourceEdit edit, Proposal proposal, boolean checked, Replanner replanner) {
    return new EngineDecision(edit, proposal).decide(checked, replanner);
  }

  /** Leaves out the id, which is no property, and SDKv2's changes between "" and null. */
  private static List<Difference> worthShowing(Proposal proposal) {
    List<Difference> shown = new ArrayList<>(proposal.differences());
    shown.removeIf(
        d ->
            !proposal.replacing().containsKey(d.path())
                && (d.path().equals(ID)
                    || (proposal.sdk()
                        && Values.isEmpty(d.before())
                        && Values.isEmpty(d.after())
                        && !isElement(d))));
    return shown.isEmpty() && proposal.forcedBy() == null ? proposal.differences() : shown;
  }

  private static boolean isElement(Difference difference) {
    List<PropertyPath.Step> steps = difference.path().steps();
    return steps.get(steps.size() - 1).kind() == PropertyPath.Kind.INDEX;
  }

  private ResourcePlan decide(boolean checked, Replanner replanner) {
    if (edit.state() == null) {
      return plan(Action.CREATE, changes(), Order.UNKNOWN, null);
    }
    findings.addAll(RowNotes.of(edit, proposal));
    boolean upstreamReplaces = !blame.isEmpty();
    ProviderDiff provider = question -> answerTo(question, edit, replanner);
    Enforcement rows =
        Enforcement.of(
            type.row(), request(), answer(), checked, provider.withAutoNamed(this::autoNamed));
    for (Directive directive : rows.replacing()) {
      blame(directive.path(), Reason.of(directive));
    }
    applyReplaceOnChanges();
    List<Change> changes = changes();
    Reason forcedBy = forcedBy();
    if (forcedBy != null) {
      changes.removeIf(change -> change.path().equals(ID));
      changes.add(0, Change.ofEngine("id", forcedBy));
    }
    if (changes.stream().noneMatch(Change::replaces)) {
      return plan(changes.isEmpty() ? Action.SAME : Action.UPDATE, changes, Order.UNKNOWN, null);
    }
    Reason deletesFirst = forcedBy != null ? null : deletesFirst(rows, upstreamReplaces);
    warn(changes, deletesFirst == null, forcedBy != null);
    return plan(
        Action.REPLACE,
        changes,
        deletesFirst == null ? Order.CREATE_FIRST : Order.DELETE_FIRST,
        deletesFirst);
  }

  private ResourcePlan plan(
      Action action, List<Change> changes, Order order, @Nullable Reason orderedBy) {
    return new ResourcePlan(
            edit.name(),
            type.token(),
            action,
            changes,
            order,
            orderedBy,
            proposal.predicted(),
            List.of())
        .with(findings, edit.place());
  }

  private List<Change> changes() {
    List<Change> changes = new ArrayList<>();
    for (Difference d : differences) {
      changes.add(
          Change.of(d, edit.secrets(), edit.byProgram(d), blame.getOrDefault(d, List.of())));
    }
    return changes;
  }

  /**
   * Attaches a reason to the differences at a path. If there are none, it tries ever shorter
   * prefixes of the path.
   */
  private void blame(PropertyPath path, Reason reason) {
    if (addReason(byPath.getOrDefault(path, List.of()), reason)) {
      return;
    }
    DiffRequest request = edit.request();
    for (int length = path.steps().size(); length >= 0; length--) {
      PropertyPath around = path.prefix(length);
      if (addReason(
          differences.stream().filter(d -> request.meets(d.path(), around)).toList(), reason)) {
        return;
      }
    }
  }

  private boolean addReason(List<Difference> matches, Reason reason) {
    for (Difference match : matches) {
      List<Reason> reasons = blame.computeIfAbsent(match, d -> new ArrayList<>());
      if (!reasons.contains(reason)) {
        reasons.add(reason);
      }
    }
    return !matches.isEmpty();
  }

  /**
   * Enforcement recognises SDKv2 by the key {@code __defaults}, so this adds or removes that key to
   * fit the plan.
   */
  private DiffRequest request() {
    DiffRequest request = edit.request();
    ObjectNode news = Values.copyOfFields(request.newInputs());
    if (proposal.isDetailed()) {
      news.putIfAbsent(Values.DEFAULTS, Values.array());
      return new DiffRequest(request.oldInputs(), request.state(), news, request.ignoreChanges());
    }
    return new DiffRequest(
        Values.withoutBookkeeping(request.oldInputs()),
        request.state(),
        Values.withoutBookkeeping(news),
        request.ignoreChanges());
  }

  /** Returns what the bridge would answer to a Diff of a resource with other values. */
  static @Nullable DiffAnswer answerTo(
      DiffRequest question, ResourceEdit edit, Replanner replanner) {
    ResourceEdit asked = edit.with(question);
    Proposal planned = replanner.plan(asked);
    return planned == null ? null : new EngineDecision(asked, planned).answer();
  }

  /**
   * Returns what the bridge would answer to Diff. For SDKv2 that is a detailed diff, without the
   * computed values that merely become unknown.
   */
  private DiffAnswer answer() {
    Set<String> changed = new TreeSet<>();
    Set<String> replaces = new HashSet<>();
    Map<String, PropertyDiff> detail = new HashMap<>();
    boolean detailed = proposal.isDetailed();
    for (Difference d : differences) {
      boolean blamed = blame.containsKey(d);
      if (detailed && !blamed && Values.isUnknown(d.after()) && !edit.byProgram(d)) {
        continue;
      }
      changed.add(d.path().topLevel());
      if (blamed) {
        replaces.add(d.path().topLevel());
      }
      if (detailed) {
        // Where one element goes and another comes at the same index, the engine sees an update.
        detail.merge(
            d.path().toString(),
            PropertyDiff.named(d.kind() + (blamed ? "-replace" : "")),
            (one, other) ->
                new PropertyDiff(
                    PropertyDiff.Operation.UPDATE, one.replaces() || other.replaces(), false));
      }
    }
    return DiffAnswer.of(changed, replaces, detail);
  }

  /**
   * As in the engine, a pattern must contain a changed path: {@code a.b} does not match a change
   * reported as {@code a}.
   */
  private void applyReplaceOnChanges() {
    StackResource entry = edit.entry();
    List<PropertyPath> fromSchema = type.sdkReplaceOnChanges();
    List<PropertyPath> fromOption =
        entry == null ? List.of() : PropertyPath.parseAll(entry.replaceOnChanges());
    boolean detailed = proposal.isDetailed();
    for (Difference d : differences) {
      PropertyPath seen = detailed ? d.path() : d.path().prefix(1);
      if (blame.containsKey(d)) {
        continue;
      }
      if (fromSchema.stream().anyMatch(pattern -> pattern.contains(seen))) {
        blame.put(
            d,
            List.of(Reason.of("option", "the schema's replaceOnChanges, which the SDKs pass on")));
      } else if (fromOption.stream().anyMatch(pattern -> pattern.contains(seen))) {
        blame.put(d, List.of(Reason.of("option", "the resource option replaceOnChanges")));
      }
    }
  }

  private @Nullable Reason forcedBy() {
    StackResource entry = edit.entry();
    boolean tainted = entry != null && entry.json().get("taint").isTrue();
    return tainted
        ? Reason.of("engine", "the engine, as the resource is tainted")
        : proposal.forcedBy();
  }

  private @Nullable Reason deletesFirst(Enforcement rows, boolean upstreamReplaces) {
    if (rows.deletesFirst()) {
      return Reason.of(rows.deletingFirst().get(0));
    }
    if (upstreamReplaces && type.bridgeDeletesFirst()) {
      return Reason.of("bridge", "DeleteBeforeReplace in the provider's Go code");
    }
    if (upstreamReplaces && proposal.sdk()) {
      for (String name : new TreeSet<>(type.autonamed())) {
        if (!Values.lacks(edit.newInputs(), name)) {
          return Reason.of(
              "bridge", "the bridge's own rule, as the program sets " + name + " itself");
        }
      }
    }
    return null;
  }

  private void warn(List<Change> changes, boolean createsFirst, boolean unasked) {
    StackResource entry = edit.entry();
    if (entry != null && entry.isProtected()) {
      findings.add(
          PlanRules.PROTECTED.finding(
              "It is protected, so the engine will refuse to replace it unless the program drops protect: true."));
    }
    Clash clash = createsFirst ? clash() : null;
    boolean retained = entry != null && entry.isRetainedOnDelete();
    if (clash != null && (!retained || clash.harmsRetained())) {
      Map<Circumstance, Boolean> holds =
          Map.of(
              Circumstance.RETAINED, retained, Circumstance.MASKED, !unasked && restsOnSecrets());

      Finding finding = new ClashFinding(clash, holds).finding(changes, List.of());
      findings.add(finding.withLevel(clash.level(retained, false)));
    }
  }

  /**
   * Returns whether every edit that replaces is of an encrypted secret, which may not have changed
   * at all.
   */
  private boolean restsOnSecrets() {
    return blame.keySet().stream()
        .filter(edit::byProgram)
        .allMatch(
            d ->
                Values.holds(d.before(), Secrets::isSealed)
                    || Values.holds(d.after(), Secrets::isSealed));
  }

  private @Nullable Clash clash() {
    ObjectNode state = Objects.requireNonNull(edit.state());
    ObjectNode olds = Values.object();
    ObjectNode news = Values.object();
    for (String key : Values.keys(edit.oldInputs(), edit.newInputs())) {
      JsonNode before = edit.oldInputs().path(key);
      JsonNode after = edit.newInputs().path(key);
      // If the provider sees no change in an input, both objects have the same value for it.
      boolean changes = differences.stream().anyMatch(d -> d.path().topLevel().equals(key));
      before = Values.isNull(before) || !changes ? state.path(key) : before;
      after = changes || onlyPerhapsTheSame(key) ? after : before;
      if (Values.isDefaulted(edit.newInputs(), key) && Clash.isMadeUp(type, key, after)) {
        after = TextNode.valueOf("a fresh " + after.asText());
      }
      olds.set(key, forIdentity(before));
      news.set(key, forIdentity(after));
    }
    return Clash.between(type, state.path("id").asText(), olds, news);
  }

  /** A prediction takes a reordered list for no change, which the provider may not. */
  private boolean onlyPerhapsTheSame(String input) {
    List<PropertyPath> path = List.of(PropertyPath.of(input));
    Spellings spellings = Spellings.of(type.row());
    return proposal.predicted()
        && edit.newInputs().path(input).isArray()
        && ObjectName.of(path, spellings, edit.oldInputs())
                .compare(ObjectName.of(path, spellings, edit.newInputs()))
            == Sameness.PERHAPS;
  }

  private Set<String> autoNamed() {
    Set<String> inputs = Values.keys(edit.newInputs());
    inputs.removeIf(input -> !isAutoNamed(input));
    return inputs;
  }

  private boolean isAutoNamed(String input) {
    return Values.isDefaulted(edit.newInputs(), input)
        && Clash.isMadeUp(type, input, edit.newInputs().path(input));
  }

  private static JsonNode forIdentity(JsonNode value) {
    return Values.holds(value, Secrets::isSealed)
        ? Values.UNKNOWN
        : Values.isNull(value) ? Values.NULL : value;
  }
}
