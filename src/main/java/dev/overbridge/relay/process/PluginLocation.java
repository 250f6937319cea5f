package dev.overbridge.relay.process;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where Pulumi will find a provider.
 *
 * @param binary null if there is none that Overbridge could run
 * @param obstacle null if Pulumi starts it through a stand-in
 */
public record PluginLocation(@Nullable Path binary, @Nullable Obstacle obstacle) {
  /**
   * Why a provider is not relayed.
   *
   * @param reason a clause about the plugin, which follows "because"
   * @param isNoteworthy whether to say so even if the table has no row for it
   */
  public record Obstacle(String reason, String remedy, boolean isNoteworthy) {}

  static PluginLocation relayed(Path binary) {
    return new PluginLocation(binary, null);
  }

  static PluginLocation bypassed(@Nullable Path binary, String reason, String remedy) {
    boolean runs = binary != null && Folders.isProgram(binary);
    return new PluginLocation(runs ? binary : null, new Obstacle(reason, remedy, runs));
  }
}
