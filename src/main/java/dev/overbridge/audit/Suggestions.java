package dev.overbridge.audit;

import dev.overbridge.advice.SuggestedRow;
import dev.overbridge.finding.Finding;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rows that answer an audit's findings. */
public final class Suggestions {
  private Suggestions() {}

  /** Returns a row for each risk among {@code open}, the findings still unanswered. */
  public static List<SuggestedRow> rows(Auditor audit, List<Finding> open) {
    return rows(audit.risks, audit.undeclaredIdentities, open);
  }

  /** Returns one row for a type, even if several releases of its provider have it. */
  static List<SuggestedRow> rows(
      List<Risk> risks, List<UndeclaredIdentity> undeclaredIdentities, List<Finding> open) {
    Set<String> atRisk = new HashSet<>();
    Set<String> undeclared = new HashSet<>();
    for (Finding finding : open) {
      if (AuditRules.RISKS.contains(finding.rule())) {
        atRisk.add(finding.resource());
      } else if (finding.rule().equals(AuditRules.IDENTITY_UNDECLARED)) {
        undeclared.add(finding.resource());
      }
    }
    // Each type is taken out when it has its row, as a key must not repeat.
    List<SuggestedRow> rows = new ArrayList<>();
    for (Risk risk : risks) {
      if (atRisk.remove(risk.resource().token())) {
        rows.add(risk.suggestion());
      }
    }
    for (UndeclaredIdentity attachment : undeclaredIdentities) {
      if (undeclared.remove(attachment.resource().token())) {
        rows.add(attachment.suggestion());
      }
    }
    return rows;
  }
}
