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
 * Turns upstream's proposal into what the engine does. The action follows from the changes and from
 * nothing else, so there is no action without a change to explain it, and none left out.
 */
final class EngineDecision {
  private static final PropertyPath ID = PropertyPath.of("id");

  private final ResourceEdit subject;
  private final ResourceType type;
  private final Proposal proposal;
  private final List<Difference> differences;
  private final Map<PropertyPath, List<Difference>> byPath;
  private final IdentityHashMap<Difference, List<Reason>> blame = new IdentityHashMap<>();
  private final List<Finding> findings = new ArrayList<>();

  private EngineDecision(ResourceEdit subject, Proposal proposal) {
    this.subject = subject;
    this.type = subject.type();
    this.proposal = proposal;
    this.differences = worthShowing(proposal);
    this.byPath = differences.stream().collect(Collectors.groupingBy(Difference::path));
    proposal.replacing().forEach(this::blame);
  }

  /** {@code checked} is false for the engine's question about a dependent. */
  static ResourcePlan of(
      ResourceEdit subject, Proposal proposal, boolean checked, Replanner again) {
    return new EngineDecision(subject, proposal).decide(checked, again);
  }

  /** The id is no property, and the SDK turns "" into null and back as it rebuilds a value. */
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

  private ResourcePlan decide(boolean checked, Replanner again) {
    if (subject.state() == null) {
      return plan(Action.CREATE, changes(), Order.UNKNOWN, null);
    }
    findings.addAll(RowNotes.of(subject, proposal));
    boolean upstreamReplaces = !blame.isEmpty();
    ProviderDiff provider = question -> answer(question, again);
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
            subject.name(),
            type.token(),
            action,
            changes,
            order,
            orderedBy,
            proposal.predicted(),
            List.of())
        .with(findings, subject.place());
  }

  private List<Change> changes() {
    List<Change> changes = new ArrayList<>();
    for (Difference d : differences) {
      changes.add(
          Change.of(d, subject.secrets(), subject.byProgram(d), blame.getOrDefault(d, List.of())));
    }
    return changes;
  }

  /** Lays a reason on the differences at a path, or else on those nearest to it. */
  private void blame(PropertyPath path, Reason reason) {
    if (lay(byPath.getOrDefault(path, List.of()), reason)) {
      return;
    }
    DiffRequest request = subject.request();
    for (int length = path.steps().size(); length >= 0; length--) {
      PropertyPath around = path.prefix(length);
      if (lay(differences.stream().filter(d -> request.meets(d.path(), around)).toList(), reason)) {
        return;
      }
    }
  }

  private boolean lay(List<Difference> matches, Reason reason) {
    for (Difference match : matches) {
      List<Reason> reasons = blame.computeIfAbsent(match, d -> new ArrayList<>());
      if (!reasons.contains(reason)) {
        reasons.add(reason);
      }
    }
    return !matches.isEmpty();
  }

  /** A row tells the bridges apart by the list of defaults, which only SDKv2's Check adds. */
  private DiffRequest request() {
    DiffRequest request = subject.request();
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

  private @Nullable DiffAnswer answer(DiffRequest question, Replanner again) {
    ResourceEdit edit = subject.with(question);
    Proposal planned = again.plan(edit);
    return planned == null ? null : new EngineDecision(edit, planned).answer();
  }

  /** The bridge details the SDK's answers, and leaves out what merely becomes unknown with them. */
  private DiffAnswer answer() {
    Set<String> changed = new TreeSet<>();
    Set<String> replaces = new HashSet<>();
    Map<String, PropertyDiff> detail = new HashMap<>();
    boolean detailed = proposal.isDetailed();
    for (Difference d : differences) {
      boolean blamed = blame.containsKey(d);
      if (detailed && !blamed && Values.isUnknown(d.after()) && !subject.byProgram(d)) {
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

  /** The engine tests each pattern against the changed paths. A longer one never matches. */
  private void applyReplaceOnChanges() {
    StackResource entry = subject.entry();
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
    StackResource entry = subject.entry();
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
        if (!Values.lacks(subject.newInputs(), name)) {
          return Reason.of(
              "bridge", "the bridge's own rule, as the program sets " + name + " itself");
        }
      }
    }
    return null;
  }

  private void warn(List<Change> changes, boolean createsFirst, boolean unasked) {
    StackResource entry = subject.entry();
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

  /** Returns whether all that the program may have changed, and that replaces, is encrypted. */
  private boolean restsOnSecrets() {
    return blame.keySet().stream()
        .filter(subject::byProgram)
        .allMatch(
            d ->
                Values.holds(d.before(), Secrets::isSealed)
                    || Values.holds(d.after(), Secrets::isSealed));
  }

  private @Nullable Clash clash() {
    ObjectNode state = Objects.requireNonNull(subject.state());
    ObjectNode olds = Values.object();
    ObjectNode news = Values.object();
    for (String key : Values.keys(subject.oldInputs(), subject.newInputs())) {
      JsonNode before = subject.oldInputs().path(key);
      JsonNode after = subject.newInputs().path(key);
      // An input that the provider holds to be unchanged names what it named before.
      boolean changes = differences.stream().anyMatch(d -> d.path().topLevel().equals(key));
      before = Values.isNull(before) || !changes ? state.path(key) : before;
      after = changes || onlyPerhapsTheSame(key) ? after : before;
      if (Values.isDefaulted(subject.newInputs(), key) && Clash.isMadeUp(type, key, after)) {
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
        && subject.newInputs().path(input).isArray()
        && ObjectName.of(path, spellings, subject.oldInputs())
                .compare(ObjectName.of(path, spellings, subject.newInputs()))
            == Sameness.PERHAPS;
  }

  private Set<String> autoNamed() {
    Set<String> inputs = Values.keys(subject.newInputs());
    inputs.removeIf(input -> !isAutoNamed(input));
    return inputs;
  }

  private boolean isAutoNamed(String input) {
    return Values.isDefaulted(subject.newInputs(), input)
        && Clash.isMadeUp(type, input, subject.newInputs().path(input));
  }

  private static JsonNode forIdentity(JsonNode value) {
    return Values.holds(value, Secrets::isSealed)
        ? Values.UNKNOWN
        : Values.isNull(value) ? Values.NULL : value;
  }
}
