package dev.overbridge.plan.preview;

import dev.overbridge.advice.Conflict;
import dev.overbridge.behaviour.Basis;
import dev.overbridge.behaviour.Effect;
import dev.overbridge.behaviour.ObjectFacts;
import dev.overbridge.finding.Finding;
import dev.overbridge.identity.IdParts;
import dev.overbridge.inference.Holds;
import dev.overbridge.plan.Catalog;
import dev.overbridge.plan.Clash;
import dev.overbridge.plan.Order;
import dev.overbridge.plan.ResourceType;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.stack.StackResource;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * Foresees what the guard of {@code overbridge run} makes of a delete that hits an object which
 * stays. It follows the steps of {@link dev.overbridge.guard.Guard}, with a preview in place of the
 * provider's Read. {@code bench/trial --gate} holds the two together.
 */
final class GuardForecast {
  /** A time or a random part in an id. An account's number is shorter. */
  private static final Pattern MADE_UP = Pattern.compile("[0-9a-f-]{16,}");

  private final Forecast forecast;
  private final Catalog catalog;
  private final Set<StackResource> skipped = new HashSet<>();

  GuardForecast(Forecast forecast, Catalog catalog) {
    this.forecast = forecast;
    this.catalog = catalog;
  }

  /** Returns whether the guard is sure to skip a delete, once that has been judged. */
  boolean skips(StackResource old) {
    return skipped.contains(old);
  }

  /** Returns a finding on a step's delete as it stands under the guard. */
  Finding judge(Finding unguarded, PreviewStep step, SharedObject shared) {
    StackResource old = step.old();
    Clash clash = shared.clash();
    if (clash.kind() == Conflict.Kind.HOLDING || old.isRetainedOnDelete()) {
      return unguarded;
    }
    StackResource survivor = shared.holder().resource();
    ProviderMatch providers = forecast.providersOf(old, survivor);
    GuardFindings findings = new GuardFindings(unguarded, step, shared);
    Set<String> edits = edits(old, shared);
    boolean takesANewObject =
        clash.holds() == Holds.ONLY_INPUTS
            && !Collections.disjoint(edits, clash.facts().builtIn().onlyWhenNew());
    if (recognises(old, shared) && !takesANewObject) {
      return ofSkip(step, shared, edits, providers, findings);
    }
    boolean mayMend = shared.holder().how() != Holder.How.READS;
    if (clash.kind() == Conflict.Kind.OVERLAP && survivor.type().equals(old.type()) && mayMend) {
      return findings.givenBack();
    }
    boolean isSure =
        isSurelyOneObject(old, shared) && providers.compareTo(ProviderMatch.ONE_SERVER) <= 0;
    boolean isHarmless =
        mayMend
            && clash.facts().contents().basis() != Basis.INFERENCE
            && clash.holds() == Holds.ONLY_INPUTS;
    return findings.erased(providers, isSure, isHarmless);
  }

  /** The inputs of a get are only hints for the look-up. */
  private static Set<String> edits(StackResource old, SharedObject shared) {
    return shared.holder().how() == Holder.How.READS
        ? Set.of()
        : SharedObject.edits(old, shared.holder().resource());
  }

  /**
   * Returns whether the guard will see, before the delete, that the two are one object. It goes by
   * an identity, by equal ids, or by the old object's being gone.
   */
  boolean recognises(StackResource old, SharedObject shared) {
    StackResource survivor = shared.holder().resource();
    if (!survivor.type().equals(old.type())
        || forecast.providersOf(old, survivor).compareTo(ProviderMatch.EQUAL_BUT_FOR_SECRETS) > 0) {
      return false;
    }
    Set<String> edits = edits(old, shared);
    Holder holder = shared.holder();
    Clash clash = shared.clash();
    if (clash.kind() == Conflict.Kind.OVERLAP) {
      return shared.isById();
    }
    boolean isDisplaced =
        holder.makesObject()
            && edits.size() <= 1
            && IdParts.of(old.id(), old.inputs()).inputs().isEmpty();
    return shared.isById()
        || old.id().equals(holder.id())
        || clash.showsToTheGuard()
        || keepsId(old, shared, edits)
        || isDisplaced;
  }

  private static boolean isSurelyOneObject(StackResource old, SharedObject shared) {
    return shared.clash().certain() || shared.isById() || keepsId(old, shared, edits(old, shared));
  }

  /** An id that is made of inputs and fixed words stays the same for as long as those inputs do. */
  private static boolean keepsId(StackResource old, SharedObject shared, Set<String> edits) {
    IdParts parts = IdParts.of(old.id(), old.inputs());
    return !parts.inputs().isEmpty()
        && Collections.disjoint(parts.inputs(), edits)
        && !MADE_UP.matcher(parts.rest()).find()
        && shared.clash().conflict().keys().stream()
            .noneMatch(key -> Values.holds(Values.at(old.inputs(), key), Values::isOpaque));
  }

  /** A create may take over an object as it is, and the guard then has to update it. */
  private Finding ofSkip(
      PreviewStep step,
      SharedObject shared,
      Set<String> edits,
      ProviderMatch providers,
      GuardFindings findings) {
    Clash clash = shared.clash();
    ResourceType type = catalog.type(step.old().type());
    Set<String> replacing = new TreeSet<>();
    Set<String> unknown = new TreeSet<>();
    for (String input : edits) {
      Effect effect = type.upstream(PropertyPath.of(input)).value();
      if (effect == Effect.REPLACE
          || (shared.isOwnReplacement(step) && step.replaceReasons().contains(input))) {
        replacing.add(input);
      } else if (effect != Effect.UPDATE) {
        unknown.add(input);
      }
    }
    // An input that replaces, such as a region, may tell two objects of one id apart.
    boolean isOneObject =
        Clash.hasDeclaredIdentity(clash.facts()) || (replacing.isEmpty() && unknown.isEmpty());
    if (isOneObject && isSurelyOneObject(step.old(), shared) && providers == ProviderMatch.EQUAL) {
      skipped.add(step.old());
    }
    if (isCreateRefused(step, shared)) {
      return findings.refused();
    }
    if (clash.holds() != Holds.DATA || (replacing.isEmpty() && unknown.isEmpty())) {
      return findings.skipped();
    }
    return findings.notApplied(replacing.isEmpty() ? unknown : replacing, !replacing.isEmpty());
  }

  /** The check of each built-in identity has shown whether the server takes a second create. */
  private static boolean isCreateRefused(PreviewStep step, SharedObject shared) {
    ObjectFacts facts = shared.clash().facts();
    return shared.holder().makesObject()
        && shared.clash().certain()
        && step.order() != Order.DELETE_FIRST
        && facts.builtIn().row().identity() != null
        && !facts.builtIn().overwrites();
  }
}
