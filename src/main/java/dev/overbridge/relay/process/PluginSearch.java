package dev.overbridge.relay.process;

import com.github.zafarkhaja.semver.Version;
import dev.overbridge.relay.process.ProjectFile.LocalPlugin;
import dev.overbridge.relay.process.ShadowHome.Cached;
import dev.overbridge.text.Versions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks for a provider in the order that Pulumi does. */
public final class PluginSearch {
  private final ShadowHome home;
  private final ShadowPath path;
  private final boolean ignoresPath;
  private final List<LocalPlugin> local;

  PluginSearch(
      ShadowHome home, ShadowPath path, boolean ignoresPath, @Nullable ProjectFile project) {
    this.home = home;
    this.path = path;
    this.ignoresPath = ignoresPath;
    this.local = project == null ? List.of() : project.localPlugins();
  }

  /**
   * Returns the binary of a version, or for an empty one of the newest, or null. If Pulumi runs the
   * plugin from source, the file does not exist.
   */
  public @Nullable Path find(String name, String version) {
    for (LocalPlugin plugin : local) {
      if (plugin.kind().equals(StandIns.RESOURCE) && plugin.serves(name, version)) {
        return plugin.binary();
      }
    }
    Path ambient = path.plugins().get("pulumi-resource-" + name);
    if (ambient != null && (!ignoresPath || name.startsWith("pulumi-"))) {
      return ambient;
    }
    return home.plugins().stream()
        .filter(plugin -> plugin.kind().equals(StandIns.RESOURCE) && plugin.name().equals(name))
        .filter(plugin -> version.isEmpty() || isSame(plugin.version(), version))
        .max(Comparator.comparing(PluginSearch::precedence))
        .map(Cached::binary)
        .orElse(null);
  }

  /** Gives a stand-in to each plugin that has been put on the PATH since the last look. */
  public void lookAgain() {
    try {
      path.ensure();
    } catch (IOException e) {
      throw RunFolder.unusable(path.folder(), e);
    }
  }

  /** Returns whether the cache has no provider at all, as on a machine that is new. */
  public boolean isCacheEmpty() {
    return home.plugins().stream().noneMatch(plugin -> plugin.kind().equals(StandIns.RESOURCE));
  }

  /** Returns the name of the plugin whose source is in a folder. */
  public String nameAt(Path folder) {
    for (LocalPlugin plugin : local) {
      if (Folders.isSame(plugin.folder(), folder)) {
        return plugin.name();
      }
    }
    for (Cached plugin : home.plugins()) {
      if (folder.startsWith(plugin.binary().resolveSibling(""))) {
        return plugin.name();
      }
    }
    return Folders.name(folder);
  }

  /**
   * Returns the plugins that Pulumi would start by the path that the project gives. Those that run
   * from source are not among them, since a language host starts those.
   */
  List<LocalPlugin> localBinaries() {
    return local.stream().filter(plugin -> Files.isRegularFile(plugin.binary())).toList();
  }

  static boolean isSame(String version, String other) {
    return bare(version).equals(bare(other));
  }

  private static String bare(String version) {
    return version.startsWith("v") ? version.substring(1) : version;
  }

  private static Version precedence(Cached plugin) {
    return Versions.parse(plugin.version()).orElse(Version.of(0));
  }
}
