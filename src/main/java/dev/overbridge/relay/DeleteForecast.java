package dev.overbridge.relay;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.identity.IdParts;
import dev.overbridge.relay.ComingDelete.Cause;
import dev.overbridge.relay.wire.PulumiWire.ResourceOptions;
import dev.overbridge.stack.Urns;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Works out, from one deployment's calls to its providers, which objects the engine is going to
 * delete. Safe for several threads. The engine never says so, but its calls have these patterns:
 *
 * <pre>
 * kept or updated          Check with the old inputs, Diff
 * replaced                 the same, then a second Check without them; Diff is left out for a
 *                          changed provider, replaceWith and replacementTrigger
 * new, tainted, --replace  one Check without old inputs
 * deleted first            after that Check, a Diff with unknown values and no Check for each
 *                          dependent; then their Deletes, its own Delete, and its Create
 * refreshed                a Diff with no Check and no unknown values
 * </pre>
 */
final class DeleteForecast {
  /**
   * What the engine was told in answer to a Diff.
   *
   * @param replacing the inputs that replace the resource
   * @param forcedByRow whether it would not be replaced without its row
   * @param keepsItsName whether the new inputs spell the old id
   * @param hasUnknowns whether the new inputs have a value that is not known yet
   */
  record DiffOutcome(
      List<String> replacing,
      boolean forcedByRow,
      boolean rowDeletesFirst,
      boolean providerDeletesFirst,
      boolean keepsItsName,
      boolean hasUnknowns) {}

  /** The calls so far about a resource that the program has. */
  private static final class History {
    final RelayedResource resource;
    @Nullable DiffOutcome diff;
    boolean isInState;
    boolean isCreated;
    boolean isDeletedUnderItsName;

    History(RelayedResource resource) {
      this.resource = resource;
    }
  }

  private record OldObject(String type, String id, JsonNode state) {}

  private final Set<String> replacedByFlag;
  private final Map<String, ResourceOptions> options = new HashMap<>();
  private final Map<String, History> histories = new HashMap<>();

  /** By URN, the resources whose objects go with that one's. They get no Delete of their own. */
  private final Map<String, Set<History>> deletedWith = new HashMap<>();

  /** Those that were checked as for a create, and whose Create has not come. */
  private final Set<History> awaitingCreate = new LinkedHashSet<>();

  /** An alias gives a replaced resource a new URN, while its Delete comes under the old one. */
  private final Map<OldObject, History> replacedObjects = new HashMap<>();

  /** Its entries, until a Delete needs them. A key's hash decodes the whole state. */
  private final List<Map.Entry<OldObject, History>> unindexed = new ArrayList<>();

  /** The resource that the engine is working out steps for, if it is about to be created. */
  private @Nullable History current;

  /** Whether a row has made some dependent of {@link #current} replace, and so its dependents. */
  private boolean rowExtendsChain;

  /** {@code replacedByFlag} has the URNs given to {@code --replace}. */
  DeleteForecast(Set<String> replacedByFlag) {
    this.replacedByFlag = replacedByFlag;
  }

  /**
   * A dependent is deleted before the program registers it, so only a preview shows its options.
   */
  synchronized void takeOptionsFrom(DeleteForecast preview) {
    options.putAll(preview.allOptions());
  }

  private synchronized Map<String, ResourceOptions> allOptions() {
    return Map.copyOf(options);
  }

  /** Notes the options that the program itself gives a resource. */
  synchronized void registered(String parent, String type, String name, ResourceOptions given) {
    // The engine hands these two options down from a parent.
    ResourceOptions parents = parent.isEmpty() ? null : options.get(Urns.withinProject(parent));
    ResourceOptions.Builder inherited = given.toBuilder();
    if (parents != null && !given.hasRetainOnDelete()) {
      inherited.setRetainOnDelete(parents.getRetainOnDelete());
    }
    if (parents != null && given.getDeletedWith().isEmpty()) {
      inherited.setDeletedWith(parents.getDeletedWith());
    }
    transformed(parent, type, name, inherited.build());
  }

  synchronized void transformed(String parent, String type, String name, ResourceOptions given) {
    ResourceOptions.Builder kept =
        ResourceOptions.newBuilder()
            .setRetainOnDelete(given.getRetainOnDelete())
            .setDeletedWith(given.getDeletedWith());
    if (given.hasDeleteBeforeReplace()) {
      kept.setDeleteBeforeReplace(given.getDeleteBeforeReplace());
    }
    options.put(Urns.withinProject(parent, type, name), kept.build());
  }

  private ResourceOptions options(RelayedResource resource) {
    return options.getOrDefault(
        Urns.withinProject(resource.urn()), ResourceOptions.getDefaultInstance());
  }

  /** Returns whether the engine will leave a resource's object alone, and only forget it. */
  synchronized boolean isRetained(RelayedResource resource) {
    return options(resource).getRetainOnDelete();
  }

  synchronized boolean isToldToDeleteFirst(RelayedResource resource) {
    return options(resource).getDeleteBeforeReplace();
  }

  /** Notes that the engine has gone on to a provider, which may have dependents too. */
  synchronized void providerChecked() {
    current = null;
    rowExtendsChain = false;
  }

  synchronized List<ComingDelete> checked(RelayedResource resource, boolean hasOldInputs) {
    History history = histories.computeIfAbsent(resource.urn(), urn -> new History(resource));
    history.isInState |= hasOldInputs || replacedByFlag.contains(resource.urn());
    String owner = options(resource).getDeletedWith();
    if (!owner.isEmpty()) {
      deletedWith.computeIfAbsent(owner, urn -> new LinkedHashSet<>()).add(history);
    }
    rowExtendsChain = false;
    current = hasOldInputs ? null : history;
    if (hasOldInputs) {
      return List.of();
    }
    awaitingCreate.add(history);
    return history.isInState ? List.of(replacement(history)) : List.of();
  }

  /** Notes a Diff. The resource's values are its state, and {@code id} is its object's. */
  synchronized List<ComingDelete> diffed(RelayedResource resource, String id, DiffOutcome diff) {
    History history = histories.get(resource.urn());
    if (history == null) {
      return diff.hasUnknowns() ? dependentDiffed(resource, diff) : List.of();
    }
    history.isInState = true;
    history.diff = diff;
    // A resource with no inputs at all has looked new until now.
    stopAwaiting(history);
    if (diff.replacing().isEmpty()) {
      return List.of();
    }
    unindexed.add(Map.entry(new OldObject(resource.type(), id, resource.values()), history));
    return List.of(replacement(history));
  }

  /** The engine asks about a dependent only when it is about to delete {@link #current} first. */
  private List<ComingDelete> dependentDiffed(RelayedResource dependent, DiffOutcome diff) {
    List<ComingDelete> coming = new ArrayList<>();
    History root = current;
    if (root != null) {
      coming.add(replacement(root));
    }
    rowExtendsChain |= diff.forcedByRow();
    if (!diff.replacing().isEmpty()) {
      coming.add(takenAlong(dependent, root));
    }
    return coming;
  }

  /** Notes the start of a Create. */
  synchronized void creating(String urn) {
    History history = histories.get(urn);
    if (history != null) {
      history.isCreated = true;
      stopAwaiting(history);
    }
  }

  private void stopAwaiting(History history) {
    awaitingCreate.remove(history);
    current = history.equals(current) ? null : current;
  }

  /** Returns what a Delete destroys. The resource's values are its state. */
  synchronized List<ComingDelete> deleting(
      RelayedResource resource, String id, List<RelayedResource> goingWithIt) {
    List<ComingDelete> coming = new ArrayList<>(List.of(reasonFor(resource, id)));
    List<RelayedResource> others = new ArrayList<>(goingWithIt);
    // The program's options outrank the state's.
    others.removeIf(other -> histories.containsKey(other.urn()));
    for (History other : deletedWith.getOrDefault(resource.urn(), Set.of())) {
      if (!other.isCreated) {
        others.add(other.resource);
      }
    }
    boolean byRow = coming.get(0).byRow();
    for (RelayedResource other : others) {
      coming.add(
          new ComingDelete(other, Cause.DELETED_WITH, List.of(resource.urn()), byRow, false, true));
    }
    return coming;
  }

  private ComingDelete reasonFor(RelayedResource resource, String id) {
    History history = histories.get(resource.urn());
    if (history == null && !(replacedObjects.isEmpty() && unindexed.isEmpty())) {
      unindexed.forEach(entry -> replacedObjects.put(entry.getKey(), entry.getValue()));
      unindexed.clear();
      history = replacedObjects.get(new OldObject(resource.type(), id, resource.values()));
    }
    if (history != null) {
      // With no Diff, as under --replace, its values are the new inputs.
      history.isDeletedUnderItsName =
          history.diff == null && IdParts.spell(history.resource.values(), id);
      return awaitingCreate.contains(history)
          ? replacement(history)
          : new ComingDelete(history.resource, Cause.SUPERSEDED, List.of(), false, false, true);
    }
    // Other deletes wait until every create has been made.
    History root = null;
    for (History waiting : awaitingCreate) {
      root = root != null && isByRow(root) ? root : waiting;
    }
    return root != null
        ? takenAlong(resource, root)
        : new ComingDelete(resource, Cause.REMOVED, List.of(), false, false, true);
  }

  private ComingDelete replacement(History history) {
    List<String> inputs = history.diff == null ? List.of() : history.diff.replacing();
    return new ComingDelete(
        history.resource,
        Cause.REPLACED,
        inputs,
        isByRow(history),
        isMadeAgain(history),
        isCertain(history));
  }

  private ComingDelete takenAlong(RelayedResource dependent, @Nullable History root) {
    return root == null
        ? new ComingDelete(dependent, Cause.TAKEN_ALONG, List.of(), rowExtendsChain, true, false)
        : new ComingDelete(
            dependent,
            Cause.TAKEN_ALONG,
            List.of(root.resource.urn()),
            rowExtendsChain || isByRow(root),
            true,
            isCertain(root));
  }

  private boolean isByRow(History history) {
    DiffOutcome diff = history.diff;
    boolean deletesFirst =
        history.resource.row().deletesFirst() || (diff != null && diff.rowDeletesFirst());
    // The program's own option overrules the row's order.
    return (diff != null && diff.forcedByRow())
        || (deletesFirst && !options(history.resource).hasDeleteBeforeReplace());
  }

  /**
   * The guard can keep an object whose replacement creates first, but not one that deletes first.
   */
  private boolean isMadeAgain(History history) {
    DiffOutcome diff = history.diff;
    ResourceOptions given = options(history.resource);
    return diff == null
        ? history.isDeletedUnderItsName
        : diff.keepsItsName()
            && (given.hasDeleteBeforeReplace()
                ? given.getDeleteBeforeReplace()
                : diff.providerDeletesFirst());
  }

  private boolean isCertain(History history) {
    return history.diff == null
        ? replacedByFlag.contains(history.resource.urn())
        : !history.diff.hasUnknowns();
  }
}
