package dev.overbridge.relay.process;

import java.nio.file.Path;

/**
 * A plugin that Pulumi has started through a stand-in.
 *
 * @param port where the plugin itself listens
 * @param engine the engine's address, which is new for each deployment
 * @param environment a checksum of the plugin's environment
 */
public record PluginLaunch(
    boolean isLanguage,
    String name,
    Path binary,
    int port,
    long pid,
    long enginePid,
    String engine,
    Path directory,
    String environment,
    Search search) {

  /** The variables by which this engine looks for a plugin. */
  public record Search(String path, String home, String ignoresPath, String attached) {}

  /** Reads what stand-in.sh writes. */
  static PluginLaunch parse(String claim) {
    String[] fields = claim.split("\0", -1);
    return new PluginLaunch(
        fields[0].equals(StandIns.LANGUAGE),
        fields[1],
        Path.of(fields[2]),
        Integer.parseInt(fields[3]),
        Long.parseLong(fields[4]),
        Long.parseLong(fields[5]),
        fields[6],
        Path.of(fields[7]),
        fields[8],
        new Search(fields[9], fields[10], fields[11], fields[12]));
  }
}
