package dev.overbridge.audit;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.schema.OverrideKey;
import dev.overbridge.schema.ProbedPaths;
import dev.overbridge.schema.PropertyPath;
import dev.overbridge.schema.Resource;
import dev.overbridge.schema.TerraformNames;
import dev.overbridge.table.Origin;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.terraform.ProviderInfo;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The part of an audit that {@code apply} runs: the risks that a table's own rows bring. */
public final class RowRisks {
  private RowRisks() {}

  /** Returns a warning or a note at the row that brings a risk to this resource, or null. */
  public static @Nullable Finding of(
      TerraformNames names, ResolvedTable rows, ProbedPaths probed, String token) {
    Resource resource = names.schema().resource(token);
    UpstreamFacts upstream = new UpstreamFacts(names, ProviderInfo.NONE, probed, resource);
    Risk risk =
        new RiskFinder(names.schema(), resource, upstream, rows.of(token))
            .find(Set.of(Trigger.Cause.ROW), false);
    if (risk == null) {
      return null;
    }
    return atRow(risk, names, rows)
        .withLevel(risk.level() == Level.NOTE ? Level.NOTE : Level.WARNING);
  }

  /** Returns a risk's finding, placed at the row that brings it if one does. */
  static Finding atRow(Risk risk, TerraformNames names, ResolvedTable rows) {
    String token = risk.resource().token();
    String declared = names.declaredName(token);
    Finding finding = risk.finding(declared == null ? "its row" : declared);
    Trigger first = risk.triggers().get(0);
    Origin origin = first.cause() == Trigger.Cause.ROW ? origin(rows, token, first.path()) : null;
    return origin == null ? finding : finding.at(origin.location());
  }

  private static @Nullable Origin origin(ResolvedTable rows, String token, PropertyPath path) {
    Origin origin = rows.origin(token, OverrideKey.FORCE_NEW, path);
    return origin != null ? origin : rows.origin(token, OverrideKey.REPLACE_ON_CHANGES, path);
  }
}
