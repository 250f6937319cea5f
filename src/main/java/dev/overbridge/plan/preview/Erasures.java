package dev.overbridge.plan.preview;

import dev.overbridge.finding.Finding;
import dev.overbridge.inference.Outcome;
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

  /** The findings on creates that seem to be renames, by URN. */
  private final Map<String, Finding> renames = new HashMap<>();

  Erasures(Forecast forecast, Catalog catalog) {
    this.forecast = forecast;
    this.catalog = catalog;
    this.index = new HolderIndex(forecast.holders());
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
    boolean again = own != null && own.kind() != Clash.Kind.HOLDING;
    boolean early = step.order() == Order.DELETE_FIRST;
    if (forecast.goesWithAnother(old)
        || (again && (early || Objects.requireNonNull(own).certain()))) {
      return null;
    }
    Collection<Holder> near = index.near(old, type);
    List<Hit> hits = hits(step, near, type);
    if (step.action() == Action.DELETE && !step.isPending() && isRename(step, near, hits, type)) {
      return null;
    }
    hits.removeIf(
        hit ->
            (again && !hit.isFirm())
                || (!hit.sameProvider()
                    && forecast.areSetUpApart(old.provider(), hit.holder().provider())));
    if (old.isRetainedOnDelete()) {
      return null;
    }
    ErasureFindings findings = new ErasureFindings(step, type);
    if (hits.isEmpty()) {
      return step.isPending() && forecast.mayHide(old.urn())
          ? ofUnseenSuccessor(old, findings)
          : null;
    }
    if (early) {
      return ofEarlyDelete(step, hits, findings);
    }
    return findings.live(
        hits.get(0), step.action() == Action.DELETE || step.order() == Order.CREATE_FIRST);
  }

  /** Returns the firm hits first. */
  private static List<Hit> hits(PreviewStep step, Collection<Holder> holders, ResourceType type) {
    List<Hit> hits = new ArrayList<>();
    for (Holder holder : holders) {
      boolean own =
          step.action() == Action.REPLACE && holder.resource().urn().equals(step.latest().urn());
      Hit hit = own ? null : Hit.of(step.old(), holder, type);
      if (hit != null) {
        hits.add(hit);
      }
    }
    hits.sort(Comparator.comparing(hit -> !hit.isFirm()));
    return hits;
  }

  /** Pairs a plain delete with a plain create. Returns whether that says all there is to say. */
  private boolean isRename(
      PreviewStep step, Collection<Holder> near, List<Hit> hits, ResourceType type) {
    StackResource old = step.old();
    ErasureFindings findings = new ErasureFindings(step, type);
    for (Hit hit : hits.isEmpty() ? hits(step, index.opaque(old), type) : hits) {
      boolean outweighed = !hit.isFirm() && !hits.isEmpty() && hits.get(0).isFirm();
      if (isFreeCreate(hit.holder())
          && !outweighed
          && (!old.isRetainedOnDelete() || hit.clash().harmsRetained())) {
        renames.put(hit.holder().resource().urn(), findings.rename(hit));
        return true;
      }
    }
    for (Holder holder : near) {
      StackResource created = holder.resource();
      if (hits.isEmpty()
          && isFreeCreate(holder)
          && !old.isRetainedOnDelete()
          && (old.type().equals(created.type()) || old.name().equals(created.name()))
          && Hit.haveSameInputs(old, created)) {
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
      PreviewStep step, List<Hit> hits, ErasureFindings findings) {
    String urn = step.latest().urn();
    Hit racing = null;
    for (Hit hit : hits) {
      String other = hit.holder().resource().urn();
      if (hit.holder().makesObject() && forecast.precedes(urn, other)) {
        if (hit.sameProvider()) {
          return null;
        }
      } else if (hit.holder().makesObject()
          // A dependent is deleted ahead of its turn, along with what it depends on.
          && (step.replaceReasons().isEmpty() || !forecast.precedes(other, urn))) {
        racing = hit;
      }
    }
    return racing == null ? findings.live(hits.get(0), true) : findings.race(racing);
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
    return clash != null && !freshName && (clash.certain() || clash.outcome() == Outcome.LOSS)
        ? findings.unseen(clash)
        : null;
  }
}
