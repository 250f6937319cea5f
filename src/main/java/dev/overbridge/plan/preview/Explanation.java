package dev.overbridge.plan.preview;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.enforce.DiffAnswer;
import dev.overbridge.enforce.DiffRequest;
import dev.overbridge.enforce.Enforcement;
import dev.overbridge.enforce.PropertyDiff;
import dev.overbridge.enforce.ProviderDiff;
import dev.overbridge.json.JsonValue;
import dev.overbridge.plan.Action;
import dev.overbridge.plan.Change;
import dev.overbridge.plan.ClashFinding;
import dev.overbridge.plan.Order;
import dev.overbridge.plan.ProgramEdits;
import dev.overbridge.plan.Reason;
import dev.overbridge.plan.ResourceType;
import dev.overbridge.plan.value.Differ;
import dev.overbridge.plan.value.Difference;
import dev.overbridge.plan.value.Layout;
import dev.overbridge.plan.value.Secrets;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.stack.StackResource;
import dev.overbridge.stack.Urns;
import dev.overbridge.table.Directive;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The changes behind one update or replacement, as far as a preview gives them. */
final class Explanation {
  private static final String ID = "id";

  /** What the engine gives as the reason for a replacement of its own making. */
  private static final List<String> ENGINE_KEYS =
      List.of(ID, "provider", "replaceWith", "deletedWith", "replacementTrigger");

  private final PreviewStep step;
  private final ResourceType type;
  private final Set<String> replaced;
  private final Secrets secrets;
  private final ObjectNode olds;
  private final ObjectNode state;
  private final ObjectNode news;
  private final Map<PropertyPath, String> kinds = new TreeMap<>();
  private final Set<String> replaceKeys;
  private final Set<String> unexplained = new TreeSet<>();
  private final Set<String> detailedReplaceKeys = new HashSet<>();
  private final ProgramEdits causes;
  private final Enforcement rows;
  private final List<Change> changes = new ArrayList<>();

  /** Whether the diff names no key, so that the changes are merely those of the inputs. */
  private boolean unnamed;

  /** {@code replaced} has the URN of every resource that the preview replaces. */
  Explanation(PreviewStep step, ResourceType type, Set<String> replaced) {
    this.step = step;
    this.type = type;
    this.replaced = replaced;
    secrets = new Secrets(type.row());
    olds = read(step.old(), "inputs");
    state = read(step.old(), "outputs");
    news = read(step.latest(), "inputs");
    causes = new ProgramEdits(olds, news, type.layout());
    // An input that the provider calls sensitive is marked only among the new outputs.
    ObjectNode planned = read(step.latest(), "outputs");
    Stream.of(olds, state, news, planned).forEach(values -> secrets.learn(values, type.layout()));
    secrets.suspectOutputs(state, olds, news, type.layout());
    for (JsonValue entry : step.json().get("detailedDiff").entries()) {
      PropertyPath path = PropertyPath.parseOrNull(entry.key());
      kinds.put(path == null ? PropertyPath.of(entry.key()) : path, entry.get("kind").string());
    }
    replaceKeys = new TreeSet<>(step.replaceReasons());
    Set<String> changed = new TreeSet<>(step.diffReasons());
    changed.addAll(replaceKeys);
    Map<String, PropertyDiff> detail = new HashMap<>();
    kinds.forEach(
        (path, kind) -> {
          detail.put(path.toString(), PropertyDiff.named(kind));
          if (kind.endsWith("-replace")) {
            detailedReplaceKeys.add(path.topLevel());
          }
        });
    // Two masked secrets are taken to be equal here, so that no row is blamed on a guess.
    DiffRequest request =
        new DiffRequest(
            step.old().json().get("inputs").tree(),
            step.old().json().get(state.isEmpty() ? "inputs" : "outputs").tree(),
            step.latest().json().get("inputs").tree(),
            step.latest().ignoreChanges());
    rows =
        Enforcement.of(
            type.row(),
            request,
            DiffAnswer.of(changed, replaceKeys, detail),
            true,
            ProviderDiff.ABSENT);
    explain(changed);
  }

  private ObjectNode read(StackResource resource, String key) {
    resource
        .json()
        .get("additionalSecretOutputs")
        .strings()
        .forEach(name -> secrets.add(PropertyPath.of(name)));
    return secrets.reveal(resource.json().get(key).tree());
  }

  List<Change> changes() {
    return changes;
  }

  Enforcement rows() {
    return rows;
  }

  /**
   * Returns the keys that the provider names, and that neither its diff nor the inputs bear out.
   */
  Set<String> unexplained() {
    return unexplained;
  }

  /** Returns whether some change accounts for the step. */
  boolean isComplete() {
    return step.action() == Action.REPLACE
        ? changes.stream().anyMatch(Change::replaces)
        : !unnamed && !changes.isEmpty();
  }

  /** Returns the changes that bring the step about. */
  List<Change> causes() {
    return changes.stream().filter(c -> step.action() != Action.REPLACE || c.replaces()).toList();
  }

  /**
   * Returns whether every edit behind the step is of a masked secret, which may not have changed at
   * all.
   */
  boolean restsOnSecrets() {
    List<Change> edits = causes().stream().filter(Change::byProgram).toList();
    return !edits.isEmpty()
        && edits.stream()
            .allMatch(
                edit -> {
                  String key = edit.path().topLevel();
                  JsonNode before = step.old().inputs().path(key);
                  JsonNode after = step.latest().inputs().path(key);
                  return !edit.isOfEngine()
                      && !Values.isNull(before)
                      && (Values.isSecret(before)
                          || Values.isSecret(after)
                          || (Values.holds(after, Values::isSecret)
                              && Values.alike(before, after)));
                });
  }

  /** Returns how the state and the program differ around a path, if only in spelling. */
  @Nullable Respelling respelling(PropertyPath path) {
    for (PropertyPath around : List.of(path, ClashFinding.upToAnIndex(path))) {
      JsonNode stored = Values.at(state.isEmpty() ? olds : state, around);
      Respelling found =
          secrets.covers(around) ? null : Respelling.of(around, stored, Values.at(news, around));
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  /** Returns whether the program sets a value at a path. */
  boolean isSet(PropertyPath path) {
    return !Values.lacks(news, path.topLevel()) && causes.isSet(path);
  }

  private void explain(Set<String> changed) {
    Reason engine = engineReason();
    if (engine != null) {
      String key =
          step.switchesProvider()
              ? "provider"
              : ENGINE_KEYS.stream().filter(replaceKeys::contains).findFirst().orElse(ID);
      changes.add(Change.ofEngine(key, engine));
      changed.removeAll(ENGINE_KEYS);
    }
    Map<PropertyPath, String> visible = new TreeMap<>();
    // Whatever happens within a secret is one update of that secret.
    kinds.forEach(
        (path, kind) -> {
          PropertyPath shown = secrets.visiblePart(path);
          String outer = kind.endsWith("-replace") ? "update-replace" : "update";
          visible.merge(
              shown,
              shown.equals(path) ? kind : outer,
              (one, other) -> one.endsWith("-replace") ? one : other);
        });
    visible.forEach(this::addDetailed);
    for (String key : changed) {
      if (!Values.isBookkeeping(key)
          && kinds.keySet().stream().noneMatch(path -> path.topLevel().equals(key))) {
        List<Difference> differences = inputDifferences(key);
        differences.forEach(d -> add(d, !isLeftToDefault(key), replaceKeys.contains(key)));
        List<Difference> respelled =
            respelledLeaves(PropertyPath.of(key), state.path(key), news.path(key));
        respelled.removeIf(
            leaf -> differences.stream().anyMatch(edit -> edit.path().overlaps(leaf.path())));
        if (!respelled.isEmpty()) {
          respelled.forEach(leaf -> add(leaf, false, replaceKeys.contains(key)));
        } else if (differences.isEmpty() && hasDrifted(key)) {
          Difference drift = new Difference(PropertyPath.of(key), state.path(key), news.path(key));
          add(drift, false, replaceKeys.contains(key));
        } else if (differences.isEmpty()) {
          unexplained.add(key);
        }
      }
    }
    if (changed.isEmpty() && kinds.isEmpty()) {
      unnamed = true;
      addUnnamed();
    }
  }

  /** Returns the texts, at any depth, that the state has in another spelling than the program. */
  private List<Difference> respelledLeaves(PropertyPath path, JsonNode stored, JsonNode wanted) {
    List<Difference> found = new ArrayList<>();
    if (secrets.covers(path)) {
      return found;
    }
    if (stored.isTextual() && wanted.isTextual() && Respelling.of(path, stored, wanted) != null) {
      found.add(new Difference(path, stored, wanted));
    }
    for (int i = 0; wanted.isArray() && i < wanted.size(); i++) {
      found.addAll(respelledLeaves(path.index(i), stored.path(i), wanted.path(i)));
    }
    for (String key : Values.isPlainObject(wanted) ? Values.keys(wanted) : Set.<String>of()) {
      found.addAll(respelledLeaves(path.key(key), stored.path(key), wanted.path(key)));
    }
    return found;
  }

  /** Blocks never count as drifted, as the state has computed fields in them that no input has. */
  private boolean hasDrifted(String key) {
    JsonNode stored = state.path(key);
    JsonNode wanted = news.path(key);
    return !Values.isNull(stored)
        && !Values.isNull(wanted)
        && !Values.holds(stored, value -> value.isObject() || Secrets.isSealed(value))
        && !Values.same(wanted, stored, type.layout().at(key));
  }

  private void addDetailed(PropertyPath path, String kind) {
    if (Values.isBookkeeping(path.topLevel())) {
      return;
    }
    JsonNode stored = Values.at(state, path);
    JsonNode before =
        kind.startsWith("add")
            ? Values.NULL
            : Values.isNull(stored) ? Values.at(olds, path) : stored;
    JsonNode after = kind.startsWith("delete") ? Values.NULL : Values.at(news, path);
    if (!kind.startsWith("delete") && Values.isNull(after)) {
      // The provider has a value in mind that a preview does not hold.
      after = Values.UNKNOWN;
    }
    boolean byProgram =
        Secrets.isSealed(Values.at(news, path))
            || (causes.programChanged(path) && !isLeftToDefault(path.topLevel()));
    boolean replaces =
        kind.endsWith("-replace")
            || (replaceKeys.contains(path.topLevel())
                && !detailedReplaceKeys.contains(path.topLevel()));
    Change change =
        Change.of(new Difference(path, before, after), secrets, byProgram, reasons(path, replaces));
    changes.add(
        new Change(
            change.path(),
            kind.replace("-replace", ""),
            change.before(),
            change.after(),
            byProgram,
            change.replacedBy()));
  }

  /** The inputs hold the bridge's defaults too, which a new release of the provider can change. */
  private boolean isLeftToDefault(String key) {
    return Values.isDefaulted(news, key) && Values.lacks(olds, key);
  }

  private List<Difference> inputDifferences(String key) {
    return Differ.between(
        Values.object().set(key, olds.path(key)),
        Values.object().set(key, news.path(key)),
        type.layout(),
        secrets::covers);
  }

  /**
   * Compares the inputs when the step names no key, as for a forced replacement or a dependent that
   * is deleted first.
   */
  private void addUnnamed() {
    Map<String, List<String>> sources = step.old().propertyDependencies();
    for (String key : Values.keys(olds, news)) {
      String source =
          sources.getOrDefault(key, List.of()).stream()
              .filter(replaced::contains)
              .findFirst()
              .orElse(null);
      boolean follows =
          source != null && step.order() != Order.CREATE_FIRST && step.action() == Action.REPLACE;
      List<Difference> differences = inputDifferences(key);
      if (follows && differences.isEmpty()) {
        differences = List.of(new Difference(PropertyPath.of(key), olds.path(key), news.path(key)));
      }
      for (Difference d : differences) {
        if (follows) {
          Reason reason =
              Reason.of(
                  "engine",
                  "the engine, as it takes this input from "
                      + Urns.name(Objects.requireNonNull(source))
                      + ", which is deleted first");
          changes.add(Change.of(d, secrets, true, List.of(reason)));
        } else if (!Secrets.isSealed(d.after())) {
          add(d, true, false);
        }
      }
    }
  }

  private void add(Difference difference, boolean byProgram, boolean replaces) {
    changes.add(Change.of(difference, secrets, byProgram, reasons(difference.path(), replaces)));
  }

  private List<Reason> reasons(PropertyPath path, boolean replaces) {
    if (!replaces || step.action() != Action.REPLACE) {
      return List.of();
    }
    for (Directive row : rows.replacing()) {
      if (row.path().overlaps(path)) {
        return List.of(Reason.of(row));
      }
    }
    if (PropertyPath.parseAll(step.latest().replaceOnChanges()).stream()
        .anyMatch(pattern -> pattern.contains(path))) {
      return List.of(Reason.of("option", "the resource option replaceOnChanges"));
    }
    return List.of(
        type.isKnown()
            ? Reason.of("upstream", "upstream's rule")
            : Reason.of("provider", "the provider's rule"));
  }

  private @Nullable Reason engineReason() {
    if (step.action() != Action.REPLACE) {
      return null;
    }
    JsonValue before = step.old().json();
    JsonValue after = step.latest().json();
    String partner =
        after.get("replaceWith").strings().stream()
            .filter(replaced::contains)
            .findFirst()
            .orElse(null);
    String why = null;
    if (step.switchesProvider()) {
      why = "as its provider changes";
    } else if (step.importsAnother()) {
      why = "as the option import names another id";
    } else if (step.latest().isExternal() != step.old().isExternal()) {
      why =
          "as the program "
              + (step.old().isExternal() ? "stops" : "starts")
              + " reading it with get";
    } else if (before.get("taint").isTrue()) {
      why = "as the resource is tainted";
    } else if (partner != null) {
      why = "as the option replaceWith names " + Urns.name(partner);
    } else if (replaceKeys.contains("deletedWith")) {
      why =
          "as the option deletedWith names "
              + Urns.name(after.get("deletedWith").stringOr("a resource"))
              + ", which is replaced";
    } else if (replaceKeys.contains("replacementTrigger") || isTriggered(before, after)) {
      why = "as the option replacementTrigger changes";
    } else if (replaceKeys.equals(Set.of(ID))
        && !step.diffReasons().contains(ID)
        && kinds.isEmpty()) {
      why = "as --replace asks for it";
    } else if (replaceKeys.isEmpty() && step.order() != Order.CREATE_FIRST) {
      boolean follows =
          replaced.contains(before.get("deletedWith").stringOr(""))
              || replaced.contains(step.old().providerUrn());
      why =
          follows
              ? "as it goes with a provider or a deletedWith target that is deleted first"
              : null;
    }
    return why == null ? null : Reason.of("engine", "the engine, " + why);
  }

  /** A trigger that is merely added or removed replaces nothing. */
  private boolean isTriggered(JsonValue before, JsonValue after) {
    JsonValue was = before.get("replacementTrigger");
    JsonValue is = after.get("replacementTrigger");
    return was.isPresent()
        && is.isPresent()
        && (!Values.same(is.tree(), was.tree(), Layout.ANY)
            || (Values.isSecret(is.tree())
                && replaceKeys.isEmpty()
                && step.order() == Order.CREATE_FIRST));
  }
}
