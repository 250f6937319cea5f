package dev.overbridge.plan.preview;

import dev.overbridge.advice.Conflict;
import dev.overbridge.finding.Finding;
import dev.overbridge.identity.Outcome;
import dev.overbridge.inference.Holds;
import dev.overbridge.plan.Action;
import dev.overbridge.plan.Catalog;
import dev.overbridge.plan.Clash;
import dev.overbridge.plan.Order;
import dev.overbridge.plan.ResourceType;
import dev.overbridge.stack.StackResource;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Holds each delete of a run against the objects that other resources claim. The engine deletes
 * after all its creates, except in a replacement that deletes first.
 */
final class Erasures {
  private final Forecast forecast;
  private final Catalog catalog;
  private final HolderIndex index;
  private final @Nullable GuardForecast guard;

  /** The findings on creates that seem to be renames, by URN. */
  private final Map<String, Finding> renames = new HashMap<>();

  /** {@code guard} is null unless the deployment will run under it. */
  Erasures(Forecast forecast, Catalog catalog, HolderIndex index, @Nullable GuardForecast guard) {
    this.guard = guard;
    this.forecast = forecast;
    this.catalog = catalog;
    this.index = index;
  }

  private Finding unlessGuarded(Finding finding, PreviewStep step, SharedObject shared) {
    return guard == null ? finding : guard.judge(finding, step, shared);
  }

  /** Returns the finding on a create, once every delete has been checked. */
  @Nullable Finding ofCreate(PreviewStep create) {
    return renames.get(create.latest().urn());
  }

  /**
   * Returns the finding on a step that deletes its old object, or null.
   *
   * @param own how the step's new object clashes with its old one
   */
  @Nullable Finding ofDelete(PreviewStep step, @Nullable Clash own) {
    StackResource old = step.old();
    ResourceType type = catalog.type(old.type());
    boolean again = own != null && own.kind() != Conflict.Kind.HOLDING;
    boolean early = step.order() == Order.DELETE_FIRST;
    if (forecast.goesWithAnother(old)
        || (again && (early || Objects.requireNonNull(own).certain()))) {
      return null;
    }
    Collection<Holder> near = index.near(old, type);
    List<SharedObject> matches = sharedObjects(step, near, type);
    // A delete that is skipped for one resource's sake harms no other.
    if (guard != null
        && matches.stream()
            .anyMatch(shared -> shared.clash().certain() && guard.recognises(old, shared))) {
      matches.removeIf(shared -> !guard.recognises(old, shared));
    }
    if (step.action() == Action.DELETE
        && !step.isPending()
        && isRename(step, near, matches, type)) {
      return null;
    }
    matches.removeIf(
        shared ->
            (again && !shared.isFirm())
                || (!shared.sameProvider()
                    && forecast.providersOf(old, shared.holder().resource())
                        == ProviderMatch.APART));
    if (old.isRetainedOnDelete()) {
      return null;
    }
    ErasureFindings findings = new ErasureFindings(step);
    if (matches.isEmpty()) {
      return step.isPending() && forecast.mayHide(old.urn())
          ? ofUnseenSuccessor(old, findings)
          : null;
    }
    if (early) {
      return ofEarlyDelete(step, matches, findings);
    }
    boolean ordered = step.action() == Action.DELETE || step.order() == Order.CREATE_FIRST;
    return unlessGuarded(findings.live(matches.get(0), ordered), step, matches.get(0));
  }

  /**
   * Returns the finding on a delete that takes along resources which the engine leaves as they are.
   */
  @Nullable Finding ofThoseDeletedWith(PreviewStep step) {
    List<StackResource> lost =
        step.isPending() ? List.of() : forecast.keptThoughDeletedWith(step.old().urn());
    return lost.isEmpty() ? null : new ErasureFindings(step).deletedWith(lost);
  }

  /** Returns the firm ones first. */
  private static List<SharedObject> sharedObjects(
      PreviewStep step, Collection<Holder> holders, ResourceType type) {
    List<SharedObject> matches = new ArrayList<>();
    for (Holder holder : holders) {
      boolean own =
          step.action() == Action.REPLACE && holder.resource().urn().equals(step.latest().urn());
      SharedObject shared = own ? null : SharedObject.of(step.old(), holder, type);
      if (shared != null) {
        matches.add(shared);
      }
    }
    matches.sort(Comparator.comparing(shared -> !shared.isFirm()));
    return matches;
  }

  /** Pairs a plain delete with a plain create. Returns whether that says all there is to say. */
  private boolean isRename(
      PreviewStep step, Collection<Holder> near, List<SharedObject> matches, ResourceType type) {
    StackResource old = step.old();
    ErasureFindings findings = new ErasureFindings(step);
    for (SharedObject shared :
        matches.isEmpty() ? sharedObjects(step, index.opaque(old), type) : matches) {
      boolean outweighed = !shared.isFirm() && !matches.isEmpty() && matches.get(0).isFirm();
      if (isFreeCreate(shared.holder())
          && !outweighed
          && (!old.isRetainedOnDelete() || shared.clash().harmsRetained())) {
        renames.put(
            shared.holder().resource().urn(), unlessGuarded(findings.rename(shared), step, shared));
        return true;
      }
    }
    for (Holder holder : near) {
      StackResource created = holder.resource();
      if (matches.isEmpty()
          && isFreeCreate(holder)
          && !old.isRetainedOnDelete()
          && (old.type().equals(created.type()) || old.name().equals(created.name()))
          && SharedObject.haveSameInputs(old, created)) {
        renames.put(created.urn(), findings.copy(created));
        return true;
      }
    }
    return false;
  }

  private boolean isFreeCreate(Holder holder) {
    return holder.how() == Holder.How.CREATES && !renames.containsKey(holder.resource().urn());
  }

  /** Steps run side by side, so only a dependency puts one resource's create after this delete. */
  private @Nullable Finding ofEarlyDelete(
      PreviewStep step, List<SharedObject> matches, ErasureFindings findings) {
    String urn = step.latest().urn();
    SharedObject racing = null;
    for (SharedObject shared : matches) {
      String other = shared.holder().resource().urn();
      if (shared.holder().makesObject() && forecast.precedes(urn, other)) {
        if (shared.sameProvider()) {
          return null;
        }
      } else if (shared.holder().makesObject()
          // A dependent is deleted ahead of its turn, along with what it depends on.
          && (step.replaceReasons().isEmpty() || !forecast.precedes(other, urn))) {
        racing = shared;
      }
    }
    if (racing == null) {
      return unlessGuarded(findings.live(matches.get(0), true), step, matches.get(0));
    }
    // If the delete wins the race, the guard has nothing to skip, so data is not counted as saved.
    return racing.clash().holds() == Holds.DATA
        ? findings.race(racing)
        : unlessGuarded(findings.race(racing), step, racing);
  }

  private @Nullable Finding ofUnseenSuccessor(StackResource old, ErasureFindings findings) {
    ResourceType type = catalog.type(old.type());
    Clash clash = Clash.ofObject(type, old.id(), old.inputs(), old.inputs());
    boolean freshName =
        clash != null
            && Objects.requireNonNullElse(old.defaults(), List.<String>of()).stream()
                .anyMatch(
                    key ->
                        clash.keys().contains(key)
                            && Clash.isMadeUp(type, key, old.inputs().path(key)));
    return clash != null
            && !freshName
            && (clash.certain() || clash.conflict().outcome() == Outcome.LOSS)
        ? findings.unseen(clash)
        : null;
  }
}
