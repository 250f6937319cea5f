package dev.overbridge.usecase;

import dev.overbridge.advice.NewRows;
import dev.overbridge.advice.SuggestedRow;
import dev.overbridge.audit.AuditReport;
import dev.overbridge.audit.AuditRules;
import dev.overbridge.audit.Auditor;
import dev.overbridge.audit.EarlierAudit;
import dev.overbridge.audit.FalseMarks;
import dev.overbridge.audit.Suggestions;
import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Location;
import dev.overbridge.gosource.ProviderCode;
import dev.overbridge.report.Report;
import dev.overbridge.table.Table;
import dev.overbridge.table.Waivers;
import dev.overbridge.workspace.Commit;
import dev.overbridge.workspace.InputSource;
import dev.overbridge.workspace.LoadedSchema;
import dev.overbridge.workspace.Repository;
import dev.overbridge.workspace.SchemaLoader;
import dev.overbridge.workspace.Settings;
import dev.overbridge.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run of {@code audit}: gather the evidence, audit, then leave out what is accepted or old. */
public final class AuditRun {
  /** The findings, the resources that could not be audited, and the rows for the others. */
  public record Done(Report report, List<String> unknown, Supplier<String> suggestedTable) {}

  private AuditRun() {}

  /** With a {@code base}, reports only what is new since that schema. */
  public static Done run(Settings settings, @Nullable InputSource base, boolean writes) {
    Workspace workspace = new Workspace(settings, AllRules::ids);
    if (writes) {
      workspace.requireTable();
    }
    TableWrite write = writes ? new TableWrite(workspace, workspace.tableSource()) : null;
    Behaviour behaviour =
        workspace.behaviour(SchemaLoader.load(workspace, workspace.schemaSource()), null);
    Auditor audit = new Auditor(behaviour);
    List<Finding> findings = findings(audit, behaviour);
    findings.addAll(behaviour.probed().findings());
    findings.addAll(behaviour.rows().findings());
    Table table = workspace.table();
    EarlierAudit earlier = null;
    if (base != null) {
      Commit commit = workspace.commitOf(base);
      earlier = earlier(SchemaLoader.load(workspace, base), commit, audit, behaviour);
      table = table.since(commit == null ? List.of() : commit.acceptances());
    }
    Repository repository = workspace.repository();
    String probeFile =
        repository == null ? "probed.json" : workspace.relative(repository.probed()).toString();
    List<String> unknown = earlier == null ? audit.unknown() : earlier.newlyUnknown();
    findings.addAll(AuditReport.unknown(audit, unknown, probeFile, repository != null));
    if (unknown.isEmpty()) {
      // Old unknowns fail nothing, but the reader must hear that a new risk there goes unseen.
      AuditReport.unknown(audit, audit.unknown(), probeFile, repository != null)
          .forEach(finding -> findings.add(finding.withLevel(Level.NOTE)));
    }
    if (behaviour.code() == null) {
      findings.add(AuditReport.goNotRead());
    }
    Waivers waivers =
        Waivers.apply(
            table,
            findings,
            new Waivers.Scope(AuditRules.ALL, AuditRules.RISKS, true),
            List.of(behaviour.names()));
    Report report =
        AuditReport.of(audit, waivers, earlier).about(behaviour.names().schema().document().name());
    Supplier<List<SuggestedRow>> rows = () -> Suggestions.rows(audit, report.findings());
    return new Done(
        write == null ? report : write.add(NewRows.forProvider(behaviour, rows.get()), report),
        audit.unknown(),
        () -> SuggestedRow.table(rows.get()));
  }

  /** Returns the findings about a release itself, rather than about the files that describe it. */
  private static List<Finding> findings(Auditor audit, Behaviour behaviour) {
    List<Finding> findings = new ArrayList<>(audit.findings());
    findings.addAll(FalseMarks.of(behaviour));
    ProviderCode code = behaviour.code();
    if (code != null) {
      // An override that could not be read leaves its finding standing, so it need not fail a run.
      code.overrides().unresolved().forEach(finding -> findings.add(finding.withLevel(Level.NOTE)));
    }
    return findings;
  }

  private static EarlierAudit earlier(
      LoadedSchema base, @Nullable Commit commit, Auditor audit, Behaviour now) {
    if (!base.schema().name().equals(now.schema().name())) {
      throw new BadInputException(
          Location.of(base.schema().document().name()),
          "The base is a schema of "
              + base.schema().name()
              + ", not of "
              + now.schema().name()
              + ".");
    }
    ProviderCode code = codeOfBase(commit, now.code());
    Behaviour before =
        base.behaviour(null, code, commit == null ? null : commit.probed(base), null);
    boolean borrowsProbe = before.probed().tokens().isEmpty() && !now.probed().tokens().isEmpty();
    if (borrowsProbe) {
      before = base.behaviour(null, code, EarlierAudit.lentProbe(now, before), null);
    }
    Auditor old = new Auditor(before);
    return new EarlierAudit(old, findings(old, before), audit, borrowsProbe);
  }

  /** Today's code stands in where the base's is not at hand. */
  private static @Nullable ProviderCode codeOfBase(
      @Nullable Commit commit, @Nullable ProviderCode today) {
    ProviderCode own = commit == null || today == null ? null : commit.code();
    if (own == null || today == null) {
      return today;
    }
    // The guard takes a resource's worst finding away, and a lesser one must not then look new.
    return today.hasGuard() ? own.withGuard() : own;
  }
}
