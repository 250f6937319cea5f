package dev.overbridge.audit;

import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.behaviour.ResourceBehaviour;
import dev.overbridge.behaviour.Trigger;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Rule;
import dev.overbridge.guard.GuardRules;
import dev.overbridge.table.Directive;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The part of an audit that {@code apply} runs: the risks that a table's own rows bring. */
public final class RowRisks {

  private RowRisks() {}

  /** Returns a warning or a note at each row that brings a risk. */
  public static List<Finding> of(Behaviour behaviour) {
    List<Finding> findings = harmfulRows(behaviour);
    for (Map.Entry<String, Row> row : behaviour.rows().all().entrySet()) {
      // Most tables never get past this test, and so load none of the audit's classes.
      if (!row.getValue().deletesFirst() && !row.getValue().replacing().isEmpty()) {
        Risk risk = RiskFinder.find(behaviour.of(row.getKey()), Set.of(Trigger.Cause.ROW));
        risk = risk == null ? null : risk.beyondTheGuard();
        if (risk != null) {
          findings.add(
              atRow(risk).withLevel(risk.level() == Level.NOTE ? Level.NOTE : Level.WARNING));
        }
      }
    }
    return findings;
  }

  /** Returns a warning at each row that does harm of its own, whatever replaces the resource. */
  static List<Finding> harmfulRows(Behaviour behaviour) {
    List<Finding> findings = new ArrayList<>();
    for (String token : behaviour.rows().all().keySet()) {
      findings.addAll(harm(behaviour.of(token)));
    }
    return findings;
  }

  /** Returns the same for one resource. */
  static List<Finding> harm(ResourceBehaviour resource) {
    List<Finding> findings = new ArrayList<>();
    Row row = resource.row();
    List<Directive> orders = row.of(RowKey.DELETE_BEFORE_REPLACE);
    if (!orders.isEmpty() && Boolean.TRUE.equals(row.holdsData())) {
      findings.add(
          atDirective(
              AuditRules.DELETES_DATA_FIRST,
              "A replacement destroys its data before the new object exists, even if the create then fails, because its row has both holdsData and deleteBeforeReplace.",
              resource,
              orders.get(0)));
    }
    List<String> missing = resource.missingFromRowIdentity();
    if (!missing.isEmpty()) {
      findings.add(
          atDirective(
              GuardRules.IDENTITY_INCOMPLETE,
              "Its identity lacks "
                  + Words.list(missing, "and")
                  + ", which upstream's identity schema lists. After a change there, the old object is taken for the new one, and is never deleted.",
              resource,
              row.of(RowKey.IDENTITY).get(0)));
    }
    return findings;
  }

  private static Finding atDirective(
      Rule rule, String message, ResourceBehaviour resource, Directive directive) {
    return rule.finding(message)
        .withRemedy(rule.remedy())
        .on(resource.token(), null)
        .at(directive.location())
        .withDetail("basis", "declaration");
  }

  /** Returns a risk's finding, placed at the row that brings it if one does. */
  static Finding atRow(Risk risk) {
    Finding finding = risk.finding();
    Trigger first = risk.main().triggers().get(0);
    Directive row =
        first.cause() == Trigger.Cause.ROW
            ? Directive.covering(risk.resource().row().replacing(), first.path())
            : null;
    return row == null ? finding : finding.at(row.location());
  }
}
