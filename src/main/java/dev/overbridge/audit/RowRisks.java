package dev.overbridge.audit;

import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.behaviour.DeleteFirst;
import dev.overbridge.behaviour.Trigger;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.table.Directive;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The part of an audit that {@code apply} runs: the risks that a table's own rows bring. */
public final class RowRisks {

  private RowRisks() {}

  /** Returns a warning or a note at each row that brings a risk. */
  public static List<Finding> of(Behaviour behaviour) {
    List<Finding> findings = new ArrayList<>();
    for (Map.Entry<String, Row> row : behaviour.rows().all().entrySet()) {
      // Most tables never get past this test, and so load none of the audit's classes.
      if (!row.getValue().deletesFirst() && !row.getValue().replacing().isEmpty()) {
        Risk risk = RiskFinder.find(behaviour.of(row.getKey()), Set.of(Trigger.Cause.ROW));
        if (risk != null) {
          findings.add(
              atRow(risk, behaviour)
                  .withLevel(risk.level() == Level.NOTE ? Level.NOTE : Level.WARNING));
        }
      }
      for (Directive directive : row.getValue().of(RowKey.REPLACE_ON_CHANGES)) {
        Finding noise =
            directive.isNarrowed()
                ? null
                : ComputedInputs.check(behaviour.of(row.getKey()), directive);
        if (noise != null) {
          findings.add(noise);
        }
      }
    }
    return findings;
  }

  /** Returns a risk's finding, placed at the row that brings it if one does. */
  static Finding atRow(Risk risk, Behaviour behaviour) {
    String token = risk.resource().token();
    String declared = behaviour.names().declaredName(token);
    String unnamed = DeleteFirst.readerHasTable(behaviour) ? "its row" : "it";
    Finding finding = risk.finding(behaviour, declared == null ? unnamed : declared);
    Trigger first = risk.triggers().get(0);
    Directive row =
        first.cause() == Trigger.Cause.ROW
            ? Directive.covering(behaviour.rows().of(token).replacing(), first.path())
            : null;
    return row == null ? finding : finding.at(row.location());
  }
}
