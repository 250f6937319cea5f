package dev.overbridge.relay.process;

import com.github.zafarkhaja.semver.Version;
import dev.overbridge.relay.process.ProjectFile.LocalProvider;
import dev.overbridge.relay.process.ShadowHome.Cached;
import dev.overbridge.text.Versions;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Looks for a provider in the order that Pulumi does, to know beforehand if it will be relayed. */
public final class PluginSearch {
  private static final String USE_THE_PATH =
      "Put the plugin's folder on the PATH, before overbridge run starts";

  private final ShadowHome home;
  private final ShadowPath path;
  private final PluginLaunch.Search variables;
  private final List<LocalProvider> local;

  PluginSearch(
      ShadowHome home,
      ShadowPath path,
      PluginLaunch.Search variables,
      @Nullable ProjectFile project) {
    this.home = home;
    this.path = path;
    this.variables = variables;
    this.local = project == null ? List.of() : project.localProviders();
  }

  /** Finds a version, or for an empty one the newest. */
  public PluginLocation find(String name, String version) {
    String wanted = bare(version);
    String file = "pulumi-resource-" + name;
    if (("," + variables.attached()).contains("," + name + ":")) {
      return PluginLocation.bypassed(
          null,
          "PULUMI_DEBUG_PROVIDERS attaches Pulumi to a process of its own",
          "Unset PULUMI_DEBUG_PROVIDERS.");
    }
    for (LocalProvider provider : local) {
      if (provider.name().equals(name)
          && (wanted.isEmpty()
              || provider.version().isEmpty()
              || bare(provider.version()).equals(wanted))) {
        return PluginLocation.bypassed(
            provider.folder().resolve(file),
            "Pulumi.yaml gives its path, under " + provider.key(),
            USE_THE_PATH + ", and take it out of Pulumi.yaml.");
      }
    }
    boolean ignoresPath =
        Set.of("1", "true").contains(variables.ignoresPath().toLowerCase(Locale.ROOT));
    Path ambient = ignoresPath ? null : ShadowPath.find(variables.path(), file);
    if (ambient != null) {
      Path behind = path.behind(ambient);
      return behind != null
          ? PluginLocation.relayed(behind)
          : PluginLocation.bypassed(
              ambient, "the command itself put " + ambient + " on the PATH", USE_THE_PATH + ".");
    }
    return inCache(name, wanted);
  }

  private PluginLocation inCache(String name, String version) {
    if (!home.isAt(variables.home())) {
      return PluginLocation.bypassed(
          null,
          "the command itself sets PULUMI_HOME",
          "Set PULUMI_HOME before overbridge run starts.");
    }
    Cached found =
        home.providers(name).stream()
            .filter(plugin -> version.isEmpty() || bare(plugin.version()).equals(version))
            .max(Comparator.comparing(PluginSearch::precedence))
            .orElse(null);
    if (found == null) {
      return PluginLocation.bypassed(
          null,
          "it is not installed, and Pulumi would download it in mid-run",
          "Install it first: "
              + ("pulumi plugin install resource " + name + " " + version).strip());
    }
    if (!Folders.isProgram(found.binary())) {
      return PluginLocation.bypassed(
          null, "Pulumi runs it from source", "Install a build of it that is one binary.");
    }
    return home.runsUnrelayed(name)
        ? PluginLocation.bypassed(
            found.binary(),
            "Pulumi downloaded and started it in mid-run",
            "It is installed now, so run the command again.")
        : PluginLocation.relayed(found.binary());
  }

  private static String bare(String version) {
    return Versions.parse(version).map(Version::toString).orElse(version);
  }

  private static Version precedence(Cached plugin) {
    return Versions.parse(plugin.version()).orElse(Version.of(0));
  }
}
