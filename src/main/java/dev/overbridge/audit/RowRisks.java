package dev.overbridge.audit;

import dev.overbridge.behaviour.Answer;
import dev.overbridge.behaviour.Basis;
import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.behaviour.DeleteFirst;
import dev.overbridge.behaviour.ResourceBehaviour;
import dev.overbridge.behaviour.Trigger;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.table.Directive;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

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

  /** Returns a warning at each row that does harm of its own, whatever replaces the resource. */
  static List<Finding> harmfulRows(Behaviour behaviour) {
    List<Finding> findings = new ArrayList<>();
    for (Map.Entry<String, Row> row : behaviour.rows().all().entrySet()) {
      List<Directive> orders = row.getValue().of(RowKey.DELETE_BEFORE_REPLACE);
      if (!orders.isEmpty() && Boolean.TRUE.equals(row.getValue().holdsData())) {
        findings.add(
            AuditRules.DELETES_DATA_FIRST
                .finding(
                    "A replacement destroys its data before the new object exists, even if the create then fails. This rests on a declaration: its row has both holdsData and deleteBeforeReplace.")
                .withRemedy(AuditRules.DELETES_DATA_FIRST.remedy())
                .on(row.getKey(), null)
                .at(orders.get(0).location())
                .withDetail("basis", "declaration"));
      }
      Finding incomplete = incompleteIdentity(behaviour.of(row.getKey()));
      if (incomplete != null) {
        findings.add(incomplete);
      }
    }
    return findings;
  }

  static @Nullable Finding incompleteIdentity(ResourceBehaviour resource) {
    Answer<List<String>> missing = resource.missingFromRowIdentity();
    if (missing.value().isEmpty()) {
      return null;
    }
    boolean declared = missing.basis() == Basis.DECLARED;
    return AuditRules.IDENTITY_INCOMPLETE
        .finding(
            "Its identity lacks "
                + Words.list(missing.value(), "and")
                + ". After a change there, the old object is taken for the new one, and is never deleted. "
                + (declared
                    ? "This rests on a declaration: upstream's identity schema."
                    : "This is a guess from its Import section."))
        .withRemedy(AuditRules.IDENTITY_INCOMPLETE.remedy())
        .on(resource.token(), null)
        .at(resource.row().of(RowKey.IDENTITY).get(0).location())
        .withDetail("basis", declared ? "declaration" : "guess");
  }

  /** Returns how a remedy names the resource's row. */
  static String rowName(ResourceBehaviour resource) {
    String declared = resource.provider().names().declaredName(resource.token());
    String unnamed = DeleteFirst.readerHasTable(resource.provider()) ? "its row" : "it";
    return declared == null ? unnamed : declared;
  }

  /** Returns a risk's finding, placed at the row that brings it if one does. */
  static Finding atRow(Risk risk, Behaviour behaviour) {
    String token = risk.resource().token();
    Finding finding = risk.finding(rowName(risk.resource()));
    Trigger first = risk.main().triggers().get(0);
    Directive row =
        first.cause() == Trigger.Cause.ROW
            ? Directive.covering(behaviour.rows().of(token).replacing(), first.path())
            : null;
    return row == null ? finding : finding.at(row.location());
  }
}
