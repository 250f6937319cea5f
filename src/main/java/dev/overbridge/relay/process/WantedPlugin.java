package dev.overbridge.relay.process;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.stack.StackResource;
import java.util.HashMap;
import java.util.Map;

/**
 * A plugin that Pulumi is about to load.
 *
 * @param version empty for the newest
 * @param server where it is downloaded from, or empty for Pulumi's default
 * @param checksums of its archives in hexadecimal, by platform, such as linux-amd64
 */
public record WantedPlugin(
    String kind, String name, String version, String server, Map<String, String> checksums) {
  public static final String RESOURCE = StandIns.RESOURCE;

  /** Reads a provider of a stack's state. */
  static WantedPlugin of(StackResource provider) {
    JsonNode inputs = provider.inputs();
    JsonNode internal = inputs.path("__internal");
    Map<String, String> checksums = new HashMap<>();
    for (Map.Entry<String, JsonNode> sum : internal.path("pluginChecksums").properties()) {
      checksums.put(sum.getKey(), sum.getValue().asText());
    }
    String packageName = provider.type().substring(provider.type().lastIndexOf(':') + 1);
    return new WantedPlugin(
        RESOURCE,
        internal.path("name").asText(packageName),
        (internal.has("parameterization") ? internal : inputs).path("version").asText(""),
        internal.path("pluginDownloadURL").asText(inputs.path("pluginDownloadURL").asText("")),
        checksums);
  }

  /**
   * Returns whether it must be installed before Pulumi looks for it. {@link DownloadServer} cannot
   * tell Pulumi the newest version, match a checksum, or stand for a git repository.
   */
  public boolean cannotWait() {
    return version.isEmpty() || !checksums.isEmpty() || server.startsWith("git://");
  }

  @Override
  public String toString() {
    return (kind + " " + name + " " + version).strip();
  }
}
