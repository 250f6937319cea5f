package dev.overbridge.plan.preview;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.advice.Conflict;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.identity.IdParts;
import dev.overbridge.plan.Catalog;
import dev.overbridge.plan.Clash;
import dev.overbridge.plan.Grounds;
import dev.overbridge.plan.PlanRules;
import dev.overbridge.property.Values;
import dev.overbridge.stack.StackResource;
import dev.overbridge.text.Words;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds harm that has no delete step: a create or an update of an object that another resource has.
 */
final class Overwrites {
  private final Catalog catalog;
  private final Forecast forecast;
  private final HolderIndex index;
  private final Map<String, List<StackResource>> onlyReadByType;

  Overwrites(Forecast forecast, Catalog catalog, HolderIndex index) {
    this.forecast = forecast;
    this.catalog = catalog;
    this.index = index;
    this.onlyReadByType =
        forecast.onlyRead().stream().collect(Collectors.groupingBy(StackResource::type));
  }

  /** Returns the finding on a step that creates an object which the stack has only read. */
  @Nullable Finding ofCreate(PreviewStep step) {
    Holder holder = step.holder();
    if (holder == null || !holder.makesObject() || !step.isRemote()) {
      return null;
    }
    StackResource created = step.latest();
    for (StackResource read : onlyReadByType.getOrDefault(created.type(), List.of())) {
      // What a get finds is among its outputs.
      ObjectNode found = Values.copyOfFields(read.outputs()).retain(Values.keys(created.inputs()));
      Clash clash =
          Clash.ofObject(catalog.type(created.type()), read.id(), found, created.inputs());
      if (clash != null
          && clash.kind() == Conflict.Kind.OBJECT
          && forecast.providersOf(read, created) != ProviderMatch.APART) {
        boolean isOwn = read.urn().equals(created.urn());
        Finding finding =
            PlanRules.CREATES_EXISTING
                .finding(
                    "Its create "
                        + clash.will(clash.certain())
                        + " hit the object that "
                        + (isOwn ? "it" : read.name())
                        + " has only read with get. The server then refuses the create, or overwrites that object. Nothing is deleted.")
                .withRemedy(PlanRules.CREATES_EXISTING.remedy())
                .withLevel(clash.certain() ? Level.ERROR : Level.WARNING);
        return clash.grounds().cite(finding);
      }
    }
    return null;
  }

  /** Returns the finding on an update that undoes what another resource with its id declares. */
  @Nullable Finding ofUpdate(PreviewStep step, Explanation explanation) {
    StackResource updated = step.latest();
    Set<String> changed = new TreeSet<>();
    explanation.changes().forEach(change -> changed.add(change.path().topLevel()));
    for (Holder holder : index.withIdOf(step.old())) {
      StackResource other = holder.resource();
      if (holder.how() != Holder.How.KEEPS
          || other.urn().equals(updated.urn())
          || !other.type().equals(updated.type())
          || forecast.providersOf(updated, other).compareTo(ProviderMatch.ONE_SERVER) > 0) {
        continue;
      }
      Set<String> disputed = SharedObject.edits(updated, other);
      // An input that the update leaves alone, such as a region, may tell two objects of one id
      // apart.
      boolean isOneObject =
          changed.containsAll(disputed) ? keepsItsId(step) : hasIdentityOf(updated, other);
      disputed.retainAll(changed);
      disputed.removeIf(
          input ->
              Values.lacks(other.inputs(), input)
                  || Values.holds(other.inputs().path(input), Values::isOpaque)
                  || Values.holds(updated.inputs().path(input), Values::isOpaque));
      if (isOneObject && !disputed.isEmpty()) {
        Finding finding =
            PlanRules.DECLARED_TWICE
                .finding(
                    "It has the same id as "
                        + other.name()
                        + ", so both are one remote object, and its update undoes the "
                        + Words.list(disputed, "and")
                        + " that "
                        + other.name()
                        + " declares. After each refresh, the other resource changes it back.")
                .on(updated.type(), disputed.iterator().next())
                .withRemedy(PlanRules.DECLARED_TWICE.remedy())
                .withDetail("claimedBy", other.urn());
        return Grounds.Kind.OBSERVATION.mark(finding);
      }
    }
    return null;
  }

  /**
   * An update may rename its object, and an id that no input spells may be that of every object.
   */
  private static boolean keepsItsId(PreviewStep step) {
    String id = step.old().id();
    List<String> parts = IdParts.of(id, step.old().inputs()).inputs();
    return parts.isEmpty()
        ? SharedObject.isSerial(id)
        : Collections.disjoint(parts, SharedObject.edits(step.old(), step.latest()));
  }

  private boolean hasIdentityOf(StackResource one, StackResource other) {
    Clash clash = Clash.ofObject(catalog.type(one.type()), "", one.inputs(), other.inputs());
    return clash != null && clash.certain() && clash.grounds().isDeclared();
  }
}
