package dev.overbridge.audit;

import dev.overbridge.audit.Trigger.Cause;
import dev.overbridge.finding.Finding;
import dev.overbridge.schema.ProbedPaths;
import dev.overbridge.schema.Resource;
import dev.overbridge.schema.TerraformNames;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.terraform.ProviderInfo;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One audit of a whole schema, with a table applied. */
public final class Auditor {
  /**
   * What is known of the provider beyond its schema.
   *
   * @param deleteFirstInGo the tokens whose {@code ResourceInfo} sets {@code DeleteBeforeReplace}
   * @param marksExpected whether the schema is one that would show SDKv2's ForceNew
   */
  public record Evidence(
      ProviderInfo info, ProbedPaths probed, Set<String> deleteFirstInGo, boolean marksExpected) {}

  final TerraformNames names;
  final ResolvedTable rows;
  final ProbedPaths probed;
  final List<Risk> risks = new ArrayList<>();
  final List<String> unknown = new ArrayList<>();
  int audited;
  int deleteFirst;

  public Auditor(TerraformNames names, ResolvedTable rows, Evidence evidence) {
    this.names = names;
    this.rows = rows;
    this.probed = evidence.probed();
    Map<Resource, UpstreamFacts> all = new LinkedHashMap<>();
    for (Resource resource : withoutLegacyCopies(names)) {
      all.put(resource, new UpstreamFacts(names, evidence.info(), evidence.probed(), resource));
    }
    boolean allFramework =
        evidence.marksExpected() && all.values().stream().noneMatch(UpstreamFacts::isSdkV2);
    all.forEach(
        (resource, upstream) ->
            audit(
                resource,
                upstream,
                evidence.deleteFirstInGo().contains(resource.token()),
                allFramework || names.metadata().isMuxedToFramework(resource.token())));
    risks.sort(Risk.byRank());
  }

  /** Returns a finding for each resource at risk, worst first. */
  public List<Finding> findings() {
    List<Finding> findings = new ArrayList<>();
    for (Risk risk : risks) {
      findings.add(RowRisks.atRow(risk, names, rows));
    }
    return findings;
  }

  /** Returns the tokens of the resources that nothing is known to replace, or not to. */
  public List<String> unknown() {
    return List.copyOf(unknown);
  }

  private void audit(Resource resource, UpstreamFacts upstream, boolean inGo, boolean framework) {
    String token = resource.token();
    Set<Cause> causes = inGo ? EnumSet.of(Cause.SDK, Cause.ROW) : EnumSet.allOf(Cause.class);
    Risk risk =
        new RiskFinder(names.schema(), resource, upstream, rows.of(token)).find(causes, framework);
    audited++;
    if (risk != null) {
      risks.add(risk);
    } else if (inGo || rows.of(token).deleteFirst()) {
      deleteFirst++;
    } else if (!upstream.isSettled()) {
      unknown.add(token);
    }
  }

  /** A legacy copy has the code and the rows of its successor, so one finding serves for both. */
  private static List<Resource> withoutLegacyCopies(TerraformNames names) {
    Set<String> copies = new HashSet<>();
    for (String token : names.schema().resources().keySet()) {
      for (String copy : names.legacyCopies(token)) {
        if (!names.legacyCopies(copy).contains(token)) {
          copies.add(copy);
        }
      }
    }
    List<Resource> resources = new ArrayList<>(names.schema().resources().values());
    resources.removeIf(resource -> copies.contains(resource.token()));
    return resources;
  }
}
