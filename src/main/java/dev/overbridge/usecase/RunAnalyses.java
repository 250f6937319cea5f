package dev.overbridge.usecase;

import dev.overbridge.audit.RowRisks;
import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.plugin.ProviderClient;
import dev.overbridge.relay.Analyses;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.table.Row;
import dev.overbridge.terraform.ProviderSchema;
import dev.overbridge.workspace.DynamicPackage;
import dev.overbridge.workspace.LoadedSchema;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives {@code run} the model and the check of rows that {@code apply} uses.
 *
 * @param project where a dynamically bridged provider's relative path starts
 */
public record RunAnalyses(Path project) implements Analyses {
  @Override
  public Behaviour model(
      TerraformNames names, ResolvedTable rows, String plugin, byte[] parameters) {
    LoadedSchema loaded = new LoadedSchema(names, null, List.of());
    boolean asksUpstream =
        plugin.equals(DynamicPackage.PLUGIN)
            && rows.all().values().stream().anyMatch(RunAnalyses::dependsOnIdentity);
    return loaded.behaviour(
        rows.onTopOf(loaded.records().rows()),
        null,
        null,
        asksUpstream ? upstream(names.schema().name(), parameters) : null);
  }

  private static boolean dependsOnIdentity(Row row) {
    return row.identity() != null || !row.replacing().isEmpty();
  }

  /** The dynamic bridge's schema lacks the identities that the Terraform provider declares. */
  private @Nullable ProviderSchema upstream(String name, byte[] parameters) {
    try {
      Path binary = new DynamicPackage(name, parameters).binary(project);
      if (binary == null) {
        return null;
      }
      try (ProviderClient client = ProviderClient.start(binary)) {
        return client.schema();
      }
    } catch (BadInputException e) {
      // The rows are then checked by what names and descriptions suggest.
      return null;
    }
  }

  @Override
  public List<Finding> harmfulRows(Behaviour model) {
    return RowRisks.of(model);
  }
}
