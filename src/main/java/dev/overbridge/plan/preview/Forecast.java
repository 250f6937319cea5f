package dev.overbridge.plan.preview;

import dev.overbridge.plan.Action;
import dev.overbridge.plan.Order;
import dev.overbridge.stack.StackExport;
import dev.overbridge.stack.StackResource;
import dev.overbridge.stack.Urns;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a deployment will do and leave behind: the preview's steps, plus the unchanged resources and
 * pending deletes that only a stack export shows.
 */
final class Forecast {
  /** How many resources are looked at to find one among another's dependencies. */
  private static final int MAX_VISITS = 200;

  private final List<PreviewStep> steps;
  private final List<Holder> holders = new ArrayList<>();

  /** The last state of each resource that is known, providers and components included. */
  private final Map<String, StackResource> byUrn = new HashMap<>();

  /** The old states of the providers that are replaced or deleted, by reference. */
  private final Map<String, StackResource> retiredProviders = new HashMap<>();

  private final Set<String> replaced = new HashSet<>();
  private final Set<String> deleted = new HashSet<>();
  private final Map<String, List<StackResource>> keptByOwner = new HashMap<>();
  private final List<StackResource> onlyRead;
  private final boolean whole;

  Forecast(Preview preview, @Nullable StackExport stack) {
    steps = new ArrayList<>(preview.steps());
    onlyRead = preview.onlyRead();
    whole = stack != null || preview.hiddenSames() == 0;
    for (PreviewStep step : steps) {
      if (step.action() == Action.REPLACE) {
        replaced.add(step.old().urn());
        replaced.add(step.latest().urn());
      }
      if (step.action() == Action.DELETE || step.action() == Action.REPLACE) {
        deleted.add(step.old().urn());
        if (step.old().type().startsWith("pulumi:providers:")) {
          retiredProviders.put(step.old().urn() + "::" + step.old().id(), step.old());
        }
      }
      if (step.action() == Action.DELETE && !step.isPending()) {
        byUrn.putIfAbsent(step.old().urn(), step.old());
      }
    }
    preview.holders().forEach(this::add);
    if (stack != null) {
      Set<String> shown = preview.urns();
      for (StackResource resource : stack.resources()) {
        if (!shown.contains(resource.urn())
            && !resource.json().get("pendingReplacement").isTrue()) {
          add(Holder.kept(resource, resource));
        }
      }
      addPending(stack, preview);
    }
  }

  private void add(Holder holder) {
    byUrn.put(holder.resource().urn(), holder.resource());
    if (PreviewStep.hasObject(holder.resource())) {
      holders.add(holder);
      String owner = holder.resource().json().get("deletedWith").stringOr("");
      if (holder.how() == Holder.How.KEEPS && !owner.isEmpty()) {
        keptByOwner.computeIfAbsent(owner, absent -> new ArrayList<>()).add(holder.resource());
      }
    }
  }

  private void addPending(StackExport stack, Preview preview) {
    if (preview.showsReplacementSteps() || preview.ending() != Preview.Ending.UNKNOWN) {
      return;
    }
    for (StackResource copy : stack.awaitingDeletion()) {
      steps.add(new PreviewStep(Action.DELETE, copy.json(), copy, null, Order.UNKNOWN, false));
    }
  }

  /** Returns the objects that the stack has read with get, whether or not it still does. */
  List<StackResource> onlyRead() {
    return onlyRead;
  }

  /** Returns the steps that change something, in the preview's order. */
  List<PreviewStep> steps() {
    return steps;
  }

  List<Holder> holders() {
    return holders;
  }

  /** Returns the URN of every resource that is replaced. */
  Set<String> replaced() {
    return replaced;
  }

  /** Returns whether the stack may have a resource that neither input shows. */
  boolean mayHide(String urn) {
    return !whole && !byUrn.containsKey(urn);
  }

  /** Returns whether the engine skips a delete, since the object goes with another. */
  boolean goesWithAnother(StackResource old) {
    return deleted.contains(old.json().get("deletedWith").stringOr(""));
  }

  /**
   * Returns the resources that are neither replaced nor deleted, and whose deletedWith names a URN.
   */
  List<StackResource> keptThoughDeletedWith(String urn) {
    return keptByOwner.getOrDefault(urn, List.of());
  }

  /** Returns whether the engine is sure to finish one resource before it starts on another. */
  boolean precedes(String first, String second) {
    Set<String> seen = new HashSet<>();
    Deque<String> open = new ArrayDeque<>(List.of(second));
    while (!open.isEmpty() && seen.size() < MAX_VISITS) {
      StackResource resource = byUrn.get(open.remove());
      if (resource != null && seen.add(resource.urn())) {
        List<String> before = new ArrayList<>(resource.json().get("dependencies").strings());
        before.add(resource.json().get("parent").stringOr(""));
        if (before.contains(first)) {
          return true;
        }
        open.addAll(before);
      }
    }
    return false;
  }

  /** Compares the provider that deletes an old resource with the one that serves another. */
  ProviderMatch providersOf(StackResource old, StackResource other) {
    if (old.provider().equals(other.provider())) {
      return ProviderMatch.EQUAL;
    }
    StackResource first =
        retiredProviders.getOrDefault(old.provider(), byUrn.get(old.providerUrn()));
    StackResource second = byUrn.get(other.providerUrn());
    if (isDefault(old.providerUrn()) && isDefault(other.providerUrn())) {
      // A preview lists no default provider. An upgrade changes its URN, and new settings its id.
      return old.providerUrn().equals(other.providerUrn())
          ? ProviderMatch.UNKNOWN
          : ProviderMatch.EQUAL;
    }
    return first == null || second == null
        ? ProviderMatch.UNKNOWN
        : ProviderMatch.of(first, second);
  }

  /** Returns the last known state of a resource, provider or component. */
  @Nullable StackResource get(String urn) {
    return byUrn.get(urn);
  }

  private static boolean isDefault(String providerUrn) {
    return Urns.name(providerUrn).startsWith("default");
  }
}
