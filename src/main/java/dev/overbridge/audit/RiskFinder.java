package dev.overbridge.audit;

import dev.overbridge.behaviour.Answer;
import dev.overbridge.behaviour.Basis;
import dev.overbridge.behaviour.Framework;
import dev.overbridge.behaviour.ResourceBehaviour;
import dev.overbridge.behaviour.Trigger;
import dev.overbridge.behaviour.Trigger.Cause;
import dev.overbridge.identity.Claim;
import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import dev.overbridge.inference.Holds;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.TypeRef;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Looks for an edit that replaces a resource, creating first, and leaves its identity or one of its
 * claims unchanged.
 */
final class RiskFinder {
  private final ResourceBehaviour resource;
  private final Row row;
  private final List<Trigger> triggers;
  private final List<Hazard> hazards = new ArrayList<>();

  private RiskFinder(ResourceBehaviour resource, Set<Cause> causes) {
    this.resource = resource;
    row = resource.row();
    triggers = row.deletesFirst() ? new ArrayList<>() : resource.triggers();
    triggers.removeIf(
        trigger ->
            !causes.contains(trigger.cause())
                || row.covering(RowKey.DELETE_BEFORE_REPLACE, trigger.path()) != null);
  }

  /** Returns the risk from triggers of the given causes, or null. */
  static @Nullable Risk find(ResourceBehaviour resource, Set<Cause> causes) {
    RiskFinder finder = new RiskFinder(resource, causes);
    if (finder.triggers.isEmpty()) {
      return null;
    }
    finder.checkIdentity();
    for (Claim claim : resource.exclusive().value()) {
      finder.checkClaim(claim);
    }
    List<Hazard> hazards = finder.hazards;
    if (hazards.stream().anyMatch(Hazard::isWorthAWarning)) {
      hazards.removeIf(hazard -> !hazard.isWorthAWarning());
    }
    return hazards.isEmpty() ? null : new Risk(resource, hazards, null);
  }

  private void checkIdentity() {
    Answer<@Nullable Identity> answer = resource.identity();
    Identity identity = answer.value();
    // With an identity in its row, an object that the create overwrites is simply kept.
    if (identity == null || (row.identity() != null && identity.outcome() == Outcome.LOSS)) {
      return;
    }
    List<PropertyPath> keys = identity.keys();
    List<Trigger> open = triggersThatKeep(keys);
    boolean confident = identity.confident();
    if (answer.basis() == Basis.DECLARED) {
      // Upstream says which inputs name the object, but not whether a second create does harm.
      Identity suspected = resource.inference().identity();
      if (suspected == null) {
        open.removeIf(trigger -> trigger.cause() != Cause.ROW);
      }
      confident =
          (suspected != null && suspected.confident())
              || open.stream().anyMatch(trigger -> trigger.cause() == Cause.ROW);
    }
    if (!isCovered(identity.paths())) {
      add(identity, null, keys, open, confident, answer.basis());
    }
  }

  private void checkClaim(Claim claim) {
    Basis basis = resource.exclusive().basis();
    // An inferred claim tells the thing that is held (a port) from its scope (a load balancer). A
    // row's exclusive entry does not, so all its paths count as scope.
    List<PropertyPath> unchanged =
        new ArrayList<>(basis == Basis.INFERENCE ? claim.within() : claim.paths());
    unchanged.removeIf(this::hasManyValues);
    for (Claim alike : resource.exclusive().value()) {
      // Optional claims of one kind are mostly alternatives, of which a program sets one.
      boolean alternative =
          alike.evidence().equals(claim.evidence())
              && alike.held().stream().noneMatch(this::isRequired);
      if (alike.agreement() == Claim.Agreement.EQUAL
          && (alike.held().equals(claim.held()) || alternative)) {
        unchanged.addAll(alike.held());
      }
    }
    List<Trigger> open = triggersThatKeep(unchanged);
    boolean answered =
        basis == Basis.INFERENCE
            ? isCovered(claim.paths()) || isIdentityAgain(claim, open)
            : row.deletesFirstOnClash();
    if (!answered) {
      add(null, claim, claim.paths(), open, claim.confident(), basis);
    }
  }

  /** Returns whether a claim says no more than the identity does. */
  private boolean isIdentityAgain(Claim claim, List<Trigger> open) {
    Identity identity = resource.identity().value();
    if (identity == null || (claim.confident() && !identity.confident())) {
      return false;
    }
    List<PropertyPath> keys = identity.keys();
    return keys.containsAll(claim.held())
        && open.stream().noneMatch(trigger -> keys.contains(trigger.path().prefix(1)));
  }

  /** Returns whether {@code {when: clash}} deletes first whenever some inputs all agree. */
  private boolean isCovered(List<PropertyPath> shared) {
    List<PropertyPath> identity = row.identity();
    return row.deletesFirstOnClash()
        && ((identity != null && shared.containsAll(identity))
            || row.exclusive().stream().anyMatch(shared::containsAll));
  }

  /** Returns the triggers that can change while some inputs keep their values. */
  private List<Trigger> triggersThatKeep(List<PropertyPath> unchanged) {
    List<Trigger> open = new ArrayList<>(triggers);
    for (PropertyPath key : unchanged) {
      if (key.equals(key.withoutSelectors())) {
        // A program that sets name cannot set namePrefix, so that is no trigger either.
        String prefix = key + "Prefix";
        open.removeIf(t -> key.contains(t.path()) || t.path().topLevel().equals(prefix));
      }
    }
    return open;
  }

  private boolean isRequired(PropertyPath path) {
    return resource.schema().inputs().required().contains(path.toString());
  }

  private boolean hasManyValues(PropertyPath path) {
    Property input = resource.provider().schema().propertyAt(resource.schema().inputs(), path);
    return path.steps().stream().anyMatch(PropertyPath.Step::isWildcard)
        || (input != null && input.type().kind() == TypeRef.Kind.ARRAY);
  }

  private void add(
      @Nullable Identity identity,
      @Nullable Claim claim,
      List<PropertyPath> keys,
      List<Trigger> open,
      boolean confident,
      Basis basis) {
    Set<String> autoNamed = resource.autoNamed().value();
    String autoName =
        keys.stream()
            .map(PropertyPath::topLevel)
            .filter(autoNamed::contains)
            .findFirst()
            .orElse(null);
    Framework framework = resource.framework().value();
    if (framework == Framework.SDK_V2) {
      // An auto-named resource is safe from upstream's replacements. Either the new one gets a
      // fresh name, or the program sets the name and the bridge then deletes first.
      boolean doubted =
          identity != null
              && confident
              && mayNotAutoName()
              && open.stream().allMatch(trigger -> trigger.cause() == Cause.UPSTREAM);
      open.removeIf(
          trigger ->
              trigger.cause() == Cause.UPSTREAM
                  && ((autoName != null && !doubted)
                      || autoNamed.contains(trigger.path().topLevel())));
    }
    boolean bridgeMayDeleteFirst =
        autoName != null
            && framework != Framework.PLUGIN_FRAMEWORK
            && open.stream().allMatch(trigger -> trigger.cause() == Cause.UPSTREAM);
    if (!open.isEmpty()) {
      hazards.add(
          new Hazard(
              identity, claim, keys, open, autoName, confident && !bridgeMayDeleteFirst, basis));
    }
  }

  /**
   * Returns whether to warn although the resource looks auto-named, as a name that the server fills
   * in looks the same in a schema. Not for the provider's maintainers, who know which it is, and
   * not if it holds data, where deleting first is no remedy.
   */
  private boolean mayNotAutoName() {
    return resource.autoNamed().basis() == Basis.INFERENCE
        && resource.provider().code() == null
        && resource.contents().value().holds() != Holds.DATA;
  }
}
