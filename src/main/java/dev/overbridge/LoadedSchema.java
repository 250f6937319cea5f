package dev.overbridge;

import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.TerraformNames;

/**
 * A schema of any kind, as a Pulumi schema.
 *
 * @param converted whether the input was Terraform's, and so must never be patched in place
 */
record LoadedSchema(TerraformNames names, boolean converted) {
  PulumiSchema schema() {
    return names.schema();
  }
}
