package dev.overbridge.relay;

import dev.overbridge.relay.process.Folders;
import dev.overbridge.relay.wire.PulumiWire.Parameterization;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The package that a plugin serves.
 *
 * @param parameters what makes one package of a plugin that serves many, such as the dynamic bridge
 */
record PluginPackage(String plugin, Path binary, @Nullable Parameterization parameters) {
  String name() {
    return parameters == null ? plugin : parameters.getName();
  }

  /** A plugin that runs from source has none. */
  boolean hasBinary() {
    return Folders.isProgram(binary);
  }

  /** Returns whether it hosts the dynamic providers of a Node.js or Python program. */
  boolean isDynamic() {
    return plugin.equals("pulumi-nodejs") || plugin.equals("pulumi-python");
  }

  // A record's own equals and hashCode are slow to link, and each resource needs these.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PluginPackage that
        && plugin.equals(that.plugin)
        && binary.equals(that.binary)
        && Objects.equals(parameters, that.parameters);
  }

  @Override
  public int hashCode() {
    return Objects.hash(plugin, binary, parameters);
  }

  /** Returns what messages call it. */
  @Override
  public String toString() {
    String folder = String.valueOf(binary.resolveSibling("").getFileName());
    String prefix = "resource-" + plugin + "-v";
    if (parameters != null) {
      return name() + " " + parameters.getVersion();
    }
    return folder.startsWith(prefix)
        ? plugin + " " + folder.substring(prefix.length())
        : binary.toString();
  }
}
