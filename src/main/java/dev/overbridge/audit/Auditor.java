package dev.overbridge.audit;

import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.behaviour.ResourceBehaviour;
import dev.overbridge.behaviour.Trigger;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.finding.Finding;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** One audit of a whole schema, with a table applied. */
public final class Auditor {
  final Behaviour behaviour;
  final List<Risk> risks = new ArrayList<>();
  final List<UndeclaredIdentity> undeclaredIdentities = new ArrayList<>();
  final List<String> unknown = new ArrayList<>();

  /** The resources that would be at risk, but for the guard in the provider's Go file. */
  final List<String> guarded = new ArrayList<>();

  int audited;
  int deleteFirst;

  public Auditor(Behaviour behaviour) {
    this.behaviour = behaviour;
    for (String token : withoutLegacyCopies(behaviour.names())) {
      audit(behaviour.of(token));
    }
    risks.sort(Risk.byRank());
  }

  /** Returns a finding for each resource at risk, worst first, and then the lesser ones. */
  public List<Finding> findings() {
    List<Finding> findings = new ArrayList<>();
    for (Risk risk : risks) {
      findings.add(RowRisks.atRow(risk));
    }
    findings.addAll(RowRisks.harmfulRows(behaviour));
    undeclaredIdentities.forEach(attachment -> findings.add(attachment.finding()));
    return findings;
  }

  /** Returns the tokens of the resources for which it is unknown which inputs replace. */
  public List<String> unknown() {
    return List.copyOf(unknown);
  }

  boolean isMostlyUnknown() {
    return 2 * unknown.size() > audited;
  }

  private void audit(ResourceBehaviour resource) {
    boolean inGo = resource.bridgeDeletesFirst().value();
    Risk unguarded =
        RiskFinder.find(
            resource,
            inGo
                ? EnumSet.of(Trigger.Cause.SDK, Trigger.Cause.ROW)
                : EnumSet.allOf(Trigger.Cause.class));
    audited++;
    Risk risk = unguarded == null ? null : unguarded.beyondTheGuard();
    UndeclaredIdentity attachment = unguarded == null ? UndeclaredIdentity.find(resource) : null;
    if (attachment != null && !resource.isRestorable()) {
      undeclaredIdentities.add(attachment);
    }
    if (risk != null) {
      risks.add(risk);
    } else if (unguarded != null) {
      guarded.add(resource.token());
    } else if (inGo || resource.row().deletesFirst() || resource.row().deletesFirstOnClash()) {
      deleteFirst++;
    } else if (!resource.isSettled()) {
      unknown.add(resource.token());
    }
  }

  /**
   * A renamed resource may be kept under its old token too, with the same code and rows. One
   * finding serves for both.
   */
  private static Set<String> withoutLegacyCopies(TerraformNames names) {
    Set<String> tokens = new LinkedHashSet<>(names.schema().resources().keySet());
    for (String token : names.schema().resources().keySet()) {
      for (String copy : names.legacyCopies(token)) {
        if (!names.legacyCopies(copy).contains(token)) {
          tokens.remove(copy);
        }
      }
    }
    return tokens;
  }
}
