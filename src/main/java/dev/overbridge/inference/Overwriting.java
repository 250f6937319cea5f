package dev.overbridge.inference;

import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import java.util.Set;

/**
 * Decides whether a second create overwrites surely enough to advise deleting first with no
 * question asked. {@link Outcome#LOSS} errs towards a warning, and this errs against the advice.
 */
public final class Overwriting {
  private Overwriting() {}

  /**
   * Returns whether the resource is of a kind that is written with a put, and two that agree on the
   * identity's keys are one object. Many servers refuse a second assignment, link or permission.
   */
  public static boolean isSure(PulumiSchema schema, Resource resource, Identity identity) {
    ResourceOutline subject = ResourceOutline.of(schema, resource, Set.of());
    Term noun = subject.noun();
    boolean put =
        StoredValue.isOne(subject)
            || Setting.isMereValues(subject)
            || Access.isGrant(noun)
            || Access.isMembership(subject);
    return put
        && identity.outcome() == Outcome.LOSS
        && !subject.has(i -> identity.keys().contains(i.name()) && i.mayDifferWhileUnset());
  }
}
