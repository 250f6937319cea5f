package dev.overbridge;

import dev.overbridge.adopt.GoOverrides;
import dev.overbridge.adopt.GoPackage;
import dev.overbridge.audit.AuditReport;
import dev.overbridge.audit.AuditRules;
import dev.overbridge.audit.Auditor;
import dev.overbridge.audit.Suggestions;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.schema.ProbedPaths;
import dev.overbridge.schema.ProbedPaths.Verdict;
import dev.overbridge.schema.PropertyPath;
import dev.overbridge.schema.TerraformNames;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.table.Waivers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One run of {@link Audit}: gather the evidence, audit, then leave out what was accepted. */
final class AuditRun {
  private final Workspace workspace;

  AuditRun(Workspace workspace) {
    this.workspace = workspace;
  }

  AuditResult run() {
    LoadedSchema loaded = SchemaLoader.load(workspace, workspace.schemaSource());
    TerraformNames names = loaded.names();
    ResolvedTable rows = workspace.rows(names);
    ProbedPaths probed = workspace.probed(loaded);
    Repository repository = workspace.repository();
    GoOverrides go = goOverrides(repository);
    Auditor audit =
        new Auditor(
            names,
            rows,
            new Auditor.Evidence(
                loaded.providerInfo(),
                go == null ? probed : trustingMarks(probed, go, names),
                go == null ? Set.of() : tokens(go.deleteFirst(), names),
                !loaded.lacksForceNew()));

    List<Finding> findings = new ArrayList<>(audit.findings());
    findings.addAll(ProbedLoader.falseMarks(loaded, rows, probed));
    findings.addAll(rows.findings());
    String probeFile =
        repository == null ? "probed.json" : workspace.relative(repository.probed()).toString();
    findings.addAll(AuditReport.unknown(audit, probeFile, repository != null));
    if (go == null) {
      findings.add(AuditReport.goNotRead());
    } else {
      // An override that could not be read leaves its finding standing, so it need not fail a run.
      go.unresolved().forEach(finding -> findings.add(finding.withLevel(Level.NOTE)));
    }
    Waivers waivers = Waivers.apply(workspace.table(), findings, AuditRules.RISKS, List.of(names));
    return new AuditResult(
        AuditReport.of(audit, waivers), audit.unknown(), Suggestions.table(audit, waivers.kept()));
  }

  private @Nullable GoOverrides goOverrides(@Nullable Repository repository) {
    if (repository == null) {
      return null;
    }
    return GoOverrides.in(
        GoPackage.read(workspace.directory(), workspace.relative(repository.provider())));
  }

  /**
   * A mark that no override explains is upstream's own. If the probe says that it updates, then the
   * probe is of an older release, and must not hide the risk.
   */
  private static ProbedPaths trustingMarks(
      ProbedPaths probed, GoOverrides go, TerraformNames names) {
    Set<String> overridden = tokens(go.forceNew(), names);
    Map<String, Map<PropertyPath, Verdict>> byToken = new HashMap<>();
    probed
        .byToken()
        .forEach(
            (token, verdicts) -> {
              Map<PropertyPath, Verdict> kept = new HashMap<>(verdicts);
              kept.values().removeIf(v -> v == Verdict.UPDATE && !overridden.contains(token));
              byToken.put(token, kept);
            });
    return new ProbedPaths(byToken);
  }

  private static Set<String> tokens(List<GoOverrides.Entry> entries, TerraformNames names) {
    Set<String> tokens = new HashSet<>();
    for (GoOverrides.Entry entry : entries) {
      List<String> fits = names.tokens(entry.resource());
      if (fits.size() == 1) {
        tokens.add(fits.get(0));
      }
    }
    return tokens;
  }
}
