package dev.overbridge.audit;

import dev.overbridge.behaviour.Basis;
import dev.overbridge.behaviour.DeleteFirst;
import dev.overbridge.behaviour.ResourceBehaviour;
import dev.overbridge.behaviour.RowText;
import dev.overbridge.behaviour.Trigger;
import dev.overbridge.finding.Finding;
import dev.overbridge.inference.Identity;
import dev.overbridge.property.PropertyPath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An attachment or a grant whose every replacing input is identity, with no row that says so. No
 * edit makes it clash, but a forced replacement or a rename does.
 */
record UndeclaredTie(ResourceBehaviour resource, Identity identity) {

  static @Nullable UndeclaredTie find(ResourceBehaviour resource) {
    if (resource.row().identity() != null || !resource.isTie()) {
      return null;
    }
    Identity identity = resource.identity().value();
    List<Trigger> triggers = resource.triggers();
    return identity != null
            && identity.confident()
            && identity.sets().isEmpty()
            && !triggers.isEmpty()
            && triggers.stream().allMatch(t -> identity.keys().contains(t.path().topLevel()))
            && identity.keys().stream().noneMatch(resource.autoNamed().value()::contains)
        ? new UndeclaredTie(resource, identity)
        : null;
  }

  String explanation() {
    return "A forced replacement or a rename fails, or erases the object. The new resource has the same "
        + RiskWording.few(identity.keys(), "and")
        + ", and Pulumi creates it before it deletes the old one.";
  }

  /** Returns what must be settled before the row is used, or null. */
  @Nullable String question() {
    return resource.firmIdentity() != null
        ? null
        : "Are two that agree on these inputs always one object? If not, the old one is never deleted.";
  }

  String line() {
    List<PropertyPath> firm = resource.firmIdentity();
    return RowText.identity(
        firm != null ? firm : identity.keys().stream().map(PropertyPath::of).toList());
  }

  Finding finding() {
    boolean declared = resource.identity().basis() != Basis.INFERENCE;
    String how = DeleteFirst.byRow(resource.provider(), RowRisks.rowName(resource), line());
    return AuditRules.IDENTITY_UNDECLARED
        .finding(
            explanation()
                + (declared ? " This rests on a declaration: " : " This is a guess from ")
                + identity.evidence()
                + ".")
        .on(resource.token(), null)
        .at(resource.schema().json().location())
        .withRemedy(
            "Check that two which agree on these inputs are always one object, then "
                + how
                + ". The provider then skips the delete that would erase it.")
        .withDetail("identity", identity.keys())
        .withDetail("evidence", identity.evidence())
        .withDetail("basis", declared ? "declaration" : "guess");
  }
}
