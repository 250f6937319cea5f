package dev.overbridge.plan.preview;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.plan.Action;
import dev.overbridge.plan.Order;
import dev.overbridge.property.Values;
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

  private final Set<String> replaced = new HashSet<>();
  private final Set<String> deleted = new HashSet<>();
  private final boolean whole;

  Forecast(Preview preview, @Nullable StackExport stack) {
    steps = new ArrayList<>(preview.steps());
    whole = stack != null || preview.hiddenSames() == 0;
    for (PreviewStep step : steps) {
      if (step.action() == Action.REPLACE) {
        replaced.add(step.old().urn());
        replaced.add(step.latest().urn());
      }
      if (step.action() == Action.DELETE || step.action() == Action.REPLACE) {
        deleted.add(step.old().urn());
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
    }
  }

  private void addPending(StackExport stack, Preview preview) {
    if (preview.showsReplacementSteps()) {
      return;
    }
    for (StackResource copy : stack.awaitingDeletion()) {
      steps.add(new PreviewStep(Action.DELETE, copy.json(), copy, null, Order.UNKNOWN, false));
    }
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

  /** Returns whether two providers, given by reference, are seen to have different settings. */
  boolean areSetUpApart(String one, String other) {
    StackResource first = byUrn.get(Urns.ofProvider(one));
    StackResource second = byUrn.get(Urns.ofProvider(other));
    if (first == null || second == null || (isDefault(first) && isDefault(second))) {
      return false;
    }
    for (String key : Values.keys(first.inputs(), second.inputs())) {
      JsonNode a = first.inputs().path(key);
      JsonNode b = second.inputs().path(key);
      if (!StackResource.NO_SETTINGS.contains(key)
          && !Values.holds(a, Values::isOpaque)
          && !Values.holds(b, Values::isOpaque)
          && !Values.alike(a, b)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isDefault(StackResource provider) {
    return provider.name().startsWith("default");
  }
}
