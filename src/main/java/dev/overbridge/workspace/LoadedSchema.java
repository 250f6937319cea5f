package dev.overbridge.workspace;

import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.behaviour.ProbedPaths;
import dev.overbridge.behaviour.RecordedProbe;
import dev.overbridge.bridge.BridgeMetadata;
import dev.overbridge.bridge.BridgedProvider;
import dev.overbridge.bridge.ProviderInfo;
import dev.overbridge.bridge.ProviderInfos;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.finding.Finding;
import dev.overbridge.gosource.ProviderCode;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.table.Records;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.terraform.ProviderSchema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A schema of any kind, as a Pulumi schema.
 *
 * @param bridged what it was converted from, or null if the input was a Pulumi schema
 * @param findings the properties that the conversion misdescribes
 */
public record LoadedSchema(
    TerraformNames names,
    Records records,
    @Nullable BridgedProvider bridged,
    List<Finding> findings) {

  public LoadedSchema(
      TerraformNames names, @Nullable BridgedProvider bridged, List<Finding> findings) {
    this(names, new Records(names.schema()), bridged, findings);
  }

  public PulumiSchema schema() {
    return names.schema();
  }

  /** Returns whether the input was Terraform's, and so must never be patched in place. */
  public boolean converted() {
    return bridged != null;
  }

  /** Returns the model. Null rows or a null probe stand for those that the schema records. */
  public Behaviour behaviour(
      @Nullable ResolvedTable rows,
      @Nullable ProviderCode code,
      @Nullable ProbedPaths probed,
      @Nullable ProviderSchema served) {
    return new Behaviour(
        new Behaviour.Sources(
            names,
            records,
            rows,
            code,
            probed != null ? probed : RecordedProbe.in(schema(), records),
            this::providerInfo,
            served != null || bridged == null ? served : bridged.upstream().schema(),
            bridged != null && !bridged.upstream().info().complete()));
  }

  private ProviderInfo providerInfo() {
    if (bridged != null) {
      return bridged.upstream().info();
    }
    JsonDocument metadata = names.metadata().document();
    return metadata != null && BridgeMetadata.isProviderInfo(metadata)
        ? ProviderInfos.read(metadata)
        : ProviderInfo.NONE;
  }
}
