package dev.overbridge.audit;

import dev.overbridge.advice.Advice;
import dev.overbridge.advice.Conflict;
import dev.overbridge.advice.SuggestedRow;
import dev.overbridge.behaviour.Basis;
import dev.overbridge.behaviour.ResourceBehaviour;
import dev.overbridge.behaviour.Trigger;
import dev.overbridge.finding.Finding;
import dev.overbridge.identity.Identity;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An attachment or a grant with no identity row, in which every input that replaces is part of the
 * identity. An edit therefore gives another object, but a forced replacement or a rename gives the
 * same one.
 */
record UndeclaredIdentity(ResourceBehaviour resource, Identity identity) {

  static @Nullable UndeclaredIdentity find(ResourceBehaviour resource) {
    if (resource.row().identity() != null || !resource.inference().isTie()) {
      return null;
    }
    Identity identity = resource.identity().value();
    List<Trigger> triggers = resource.triggers();
    return identity != null
            && identity.confident()
            && identity.sets().isEmpty()
            && !triggers.isEmpty()
            && triggers.stream().allMatch(t -> identity.keys().contains(t.path().prefix(1)))
            && identity.keys().stream()
                .map(PropertyPath::topLevel)
                .noneMatch(resource.autoNamed().value()::contains)
        ? new UndeclaredIdentity(resource, identity)
        : null;
  }

  String explanation() {
    return "A forced replacement or a rename fails, or erases the object. The new resource has the same "
        + RiskWording.few(RiskWording.texts(identity.keys()), "and")
        + ", and Pulumi creates it before it deletes the old one.";
  }

  SuggestedRow suggestion() {
    return new Advice(resource).suggest(Conflict.ofOneObject("", Values.object()), explanation());
  }

  Finding finding() {
    boolean declared = resource.identity().basis() != Basis.INFERENCE;
    Finding finding =
        AuditRules.IDENTITY_UNDECLARED
            .finding(
                explanation()
                    + (declared ? " This is declared by " : " This is a guess from ")
                    + identity.evidence()
                    + ".")
            .on(resource.token(), null)
            .at(resource.schema().json().location())
            .withDetail("identity", RiskWording.texts(identity.keys()))
            .withDetail("evidence", identity.evidence())
            .withDetail("basis", declared ? "declaration" : "guess");
    return new Advice(resource).forPossibleClash().on(finding);
  }
}
