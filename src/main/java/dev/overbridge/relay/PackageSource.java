package dev.overbridge.relay;

import dev.overbridge.bridge.TerraformNames;
import java.util.Set;

/** Says what is in a plugin's package. */
interface PackageSource {
  /** Returns the first words of its tokens and Terraform names, such as gcp and google. */
  Set<String> prefixes(PluginPackage plugin);

  TerraformNames names(PluginPackage plugin);

  /** Drops what an earlier run learned of a plugin, and returns whether there was any. */
  boolean forget(PluginPackage plugin);
}
