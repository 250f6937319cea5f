package dev.overbridge.usecase;

import dev.overbridge.audit.AuditReport;
import dev.overbridge.audit.AuditRules;
import dev.overbridge.audit.Auditor;
import dev.overbridge.audit.FalseMarks;
import dev.overbridge.audit.Suggestions;
import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.gosource.ProviderCode;
import dev.overbridge.report.Report;
import dev.overbridge.table.Waivers;
import dev.overbridge.workspace.Repository;
import dev.overbridge.workspace.SchemaLoader;
import dev.overbridge.workspace.Settings;
import dev.overbridge.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** One run of {@code audit}: gather the evidence, audit, then leave out what was accepted. */
public final class AuditRun {

  /** The findings, the resources that could not be audited, and the rows for the others. */
  public record Done(Report report, List<String> unknown, Supplier<String> suggestedTable) {}

  private AuditRun() {}

  public static Done run(Settings settings) {
    Workspace workspace = new Workspace(settings, AllRules::ids);
    Behaviour behaviour =
        workspace.behaviour(SchemaLoader.load(workspace, workspace.schemaSource()), null);
    Auditor audit = new Auditor(behaviour);

    List<Finding> findings = new ArrayList<>(audit.findings());
    findings.addAll(behaviour.probed().findings());
    findings.addAll(FalseMarks.of(behaviour));
    findings.addAll(behaviour.rows().findings());
    Repository repository = workspace.repository();
    String probeFile =
        repository == null ? "probed.json" : workspace.relative(repository.probed()).toString();
    findings.addAll(AuditReport.unknown(audit, probeFile, repository != null));
    ProviderCode code = behaviour.code();
    if (code == null) {
      findings.add(AuditReport.goNotRead());
    } else {
      // An override that could not be read leaves its finding standing, so it need not fail a run.
      code.overrides().unresolved().forEach(finding -> findings.add(finding.withLevel(Level.NOTE)));
    }
    Waivers waivers =
        Waivers.apply(
            workspace.table(),
            findings,
            new Waivers.Scope(AuditRules.ALL, AuditRules.RISKS, true),
            List.of(behaviour.names()));
    return new Done(
        AuditReport.of(audit, waivers).about(behaviour.names().schema().document().name()),
        audit.unknown(),
        () -> Suggestions.table(audit, waivers.kept()));
  }
}
