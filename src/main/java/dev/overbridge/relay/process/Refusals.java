package dev.overbridge.relay.process;

import dev.overbridge.relay.process.ProjectFile.LocalPlugin;
import dev.overbridge.stack.StackResource;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The cases in which a provider could not be relayed, so that a deployment does not go ahead. */
public final class Refusals {
  private static final String USE_THE_PATH =
      "Have the command run plain pulumi, with no path in front, and put Pulumi's folder on the PATH before overbridge run starts.";

  static final Obstacle REMOTE =
      new Obstacle(
          "This deployment would run in Pulumi Deployments, out of Overbridge's reach.",
          "Deploy from this machine, or run Overbridge where the deployment runs.");

  static final Obstacle DEBUGGED =
      new Obstacle(
          "PULUMI_DEBUG_PROVIDERS attaches Pulumi to a provider that Overbridge has not started.",
          "Unset PULUMI_DEBUG_PROVIDERS.");

  public static final Obstacle HIDDEN_HOST =
      new Obstacle(
          "Pulumi was started by a wrapper script, or not from the PATH that Overbridge gave the command. So Overbridge cannot see the program run, and some providers could go unguarded.",
          USE_THE_PATH);

  private Refusals() {}

  /** An attached provider serves every version, and Pulumi gives it no environment. */
  static @Nullable Obstacle ofLocalProviders(PulumiProcess pulumi) {
    for (LocalPlugin plugin : pulumi.plugins().localBinaries()) {
      if (plugin.kind().equals(StandIns.RESOURCE)) {
        for (StackResource provider : pulumi.providersOfState()) {
          WantedPlugin used = WantedPlugin.of(provider);
          boolean mapsVariables = provider.inputs().path("__internal").has("envVarMappings");
          Obstacle obstacle = ofLocalProvider(pulumi, used.name(), used.version(), mapsVariables);
          if (obstacle != null) {
            return obstacle;
          }
        }
      }
    }
    return null;
  }

  /** Returns null unless Pulumi.yaml gives the path of a plugin that cannot serve this provider. */
  public static @Nullable Obstacle ofLocalProvider(
      PulumiProcess pulumi, String name, String version, boolean mapsVariables) {
    LocalPlugin local =
        pulumi.plugins().localBinaries().stream()
            .filter(plugin -> plugin.kind().equals(StandIns.RESOURCE) && plugin.name().equals(name))
            .findFirst()
            .orElse(null);
    if (local == null || (local.serves(name, version) && !mapsVariables)) {
      return null;
    }
    return byPath(
        local,
        mapsVariables
            ? "a provider sets envVarMappings"
            : "the stack uses it beside version " + version);
  }

  static Obstacle unseenVariables(LocalPlugin plugin) {
    return byPath(plugin, "it would not get the variables of an ESC environment");
  }

  /** Pulumi drops a connection that is idle for half an hour, and the plugin ends with it. */
  static Obstacle reconnected(LocalPlugin plugin) {
    return byPath(plugin, "Pulumi disconnected from it after 30 minutes without a call");
  }

  private static Obstacle byPath(LocalPlugin plugin, String reason) {
    return new Obstacle(
        "Overbridge cannot guard the plugin "
            + plugin.name()
            + ", because Pulumi.yaml gives its path and "
            + reason
            + ".",
        "Take it out of Pulumi.yaml, and install it: pulumi plugin install "
            + plugin.kind()
            + " "
            + plugin.name()
            + " VERSION --file "
            + plugin.binary());
  }

  /**
   * Checks the variables by which a running engine looks for plugins. They are Overbridge's own,
   * unless the engine went round the stand-in for Pulumi, or a wrapper has changed them since.
   *
   * @param given the environment that the stand-in gave it, if any
   */
  static @Nullable Obstacle ofSearch(
      Claim claim, PulumiProcess pulumi, Map<String, String> given, Surroundings surroundings) {
    Map<String, String> search = claim.search();
    for (String variable : List.of(Surroundings.PROVIDERS, Surroundings.LANGUAGES)) {
      if (!given.getOrDefault(variable, "").equals(search.get(variable))) {
        return changed("has its own " + variable);
      }
    }
    if (surroundings.homeIn(search) == null) {
      return changed("has its own " + ShadowHome.HOME);
    }
    if (surroundings.idIn(search) == null) {
      return changed("has its own " + Surroundings.DOWNLOADS);
    }
    if (given.isEmpty() && !pulumi.plugins().localBinaries().isEmpty()) {
      return changed("would start " + pulumi.plugins().localBinaries().get(0).binary() + " itself");
    }
    String path = search.getOrDefault(Surroundings.PATH, "");
    if (!path.equals(given.get(Surroundings.PATH))) {
      for (Map.Entry<String, Path> plugin : ShadowPath.pluginsOn(path).entrySet()) {
        if (!surroundings.isOwn(plugin.getValue())) {
          return changed("would start " + plugin.getValue() + " itself");
        }
      }
    }
    return null;
  }

  private static Obstacle changed(String how) {
    return new Obstacle(
        "This Pulumi was not started from the PATH that Overbridge gave the command, and it "
            + how
            + ". So its providers could go unguarded.",
        USE_THE_PATH);
  }
}
