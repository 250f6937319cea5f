package dev.overbridge;

import dev.overbridge.finding.Finding;
import dev.overbridge.io.JsonDocument;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.TerraformNames;
import dev.overbridge.terraform.BridgedProvider;
import dev.overbridge.terraform.ProviderInfo;
import dev.overbridge.terraform.ProviderInfos;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A schema of any kind, as a Pulumi schema.
 *
 * @param bridged what it was converted from, or null if the input was a Pulumi schema
 * @param findings what the conversion could not say truly
 */
record LoadedSchema(
    TerraformNames names, @Nullable BridgedProvider bridged, List<Finding> findings) {

  PulumiSchema schema() {
    return names.schema();
  }

  /** Returns whether the input was Terraform's, and so must never be patched in place. */
  boolean converted() {
    return bridged != null;
  }

  /** Returns whether the input cannot say what replaces, as Terraform's own schema cannot. */
  boolean lacksForceNew() {
    return bridged != null && !bridged.upstream().info().complete();
  }

  /** Returns what the bridge says of the provider, from the input or its metadata. Not cached. */
  ProviderInfo providerInfo() {
    if (bridged != null) {
      return bridged.upstream().info();
    }
    JsonDocument metadata = names.metadata().document();
    return metadata == null ? ProviderInfo.NONE : ProviderInfos.read(metadata);
  }
}
