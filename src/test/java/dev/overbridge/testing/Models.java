package dev.overbridge.testing;

import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.behaviour.ProbedPaths;
import dev.overbridge.bridge.BridgeMetadata;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.workspace.LoadedSchema;
import java.util.List;

/** The model of a schema with no other evidence. */
public final class Models {
  private Models() {}

  public static Behaviour of(PulumiSchema schema) {
    return new LoadedSchema(new TerraformNames(schema, BridgeMetadata.NONE), null, List.of())
        .behaviour(null, null, ProbedPaths.none(), null);
  }
}
