package dev.overbridge.relay;

import dev.overbridge.relay.process.PluginInstaller;
import dev.overbridge.relay.process.PulumiProcess;
import dev.overbridge.relay.process.WantedPlugin;
import dev.overbridge.relay.wire.PulumiWire.PackagesReply.Needed;
import dev.overbridge.stack.Urns;
import dev.overbridge.table.ResourceName;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * The packages that one deployment's program uses: which plugin serves each, and so which rows its
 * resources have. Safe for several threads.
 */
final class ProgramPackages {
  private static final String PROVIDERS = "pulumi:providers:";

  private final PulumiProcess pulumi;
  private final List<Needed> listed = new CopyOnWriteArrayList<>();
  private final Map<String, Needed> byReference = new ConcurrentHashMap<>();
  private final Map<String, PluginPackage> byProvider = new ConcurrentHashMap<>();
  private final Set<Needed> prepared = new HashSet<>();
  private final Map<Needed, PluginPackage> found = new ConcurrentHashMap<>();

  ProgramPackages(PulumiProcess pulumi) {
    this.pulumi = pulumi;
  }

  /** Returns the package of a resource's type, of a provider's, or of a function. */
  static String packageOf(String token) {
    return token.startsWith(PROVIDERS)
        ? token.substring(PROVIDERS.length())
        : new ResourceName(token).provider();
  }

  /** Notes what the language host says that the program needs, which may not be all. */
  void list(List<Needed> packages) {
    PluginInstaller installer = pulumi.installer();
    boolean isFresh = false;
    for (Needed needed : packages) {
      if (needed.getKind().equals(WantedPlugin.RESOURCE)) {
        listed.add(needed);
        isFresh |= installer.isMissing(wanted(needed));
      }
    }
    if (isFresh || (listed.isEmpty() && pulumi.plugins().isCacheEmpty())) {
      installer.prepareForState();
    }
    listed.forEach(this::prepare);
  }

  void named(String reference, Needed plugin) {
    byReference.put(reference, plugin);
  }

  /** Notes a provider that has come through the relay. */
  void relays(String urn, PluginPackage plugin) {
    byProvider.put(urn, plugin);
  }

  /** Returns the plugin that the engine will load for a token, given the options of its call. */
  Needed pluginFor(String token, String packageReference, Needed.Builder options) {
    Needed referenced = byReference.get(packageReference);
    if (referenced != null) {
      return referenced;
    }
    String name = packageOf(token);
    Needed best = options.setName(name).build();
    for (Needed needed : listed) {
      if (needed.hasParameterization() && needed.getParameterization().getName().equals(name)) {
        return needed;
      } else if (options.getVersion().isEmpty() && needed.getName().equals(name)) {
        best = needed;
      }
    }
    return best;
  }

  /** Installs a plugin now, if it is missing and Pulumi's own request would come too late. */
  void prepare(Needed plugin) {
    synchronized (prepared) {
      if (!prepared.contains(plugin)) {
        pulumi.plugins().lookAgain();
        if (wanted(plugin).cannotWait()) {
          pulumi.installer().require(wanted(plugin));
        }
        prepared.add(plugin);
      }
    }
  }

  /** Returns the packages that the host has listed, as far as their schemas can be had by now. */
  List<PluginPackage> listed(boolean install) {
    List<PluginPackage> plugins = new ArrayList<>();
    for (Needed needed : listed) {
      PluginPackage plugin = install ? install(needed) : find(needed);
      if (plugin != null && plugin.hasBinary()) {
        plugins.add(plugin);
      }
    }
    return plugins;
  }

  /** Returns the package of a provider that the program names, or null for a default one. */
  @Nullable PluginPackage ofProvider(String reference) {
    return reference.isEmpty() ? null : byProvider.get(Urns.ofProvider(reference));
  }

  /** Returns null if it cannot be installed, and then the engine fails to load it too. */
  @Nullable PluginPackage install(Needed plugin) {
    if (!found.containsKey(plugin)) {
      pulumi.installer().require(wanted(plugin));
    }
    return find(plugin);
  }

  @Nullable PluginPackage find(Needed needed) {
    PluginPackage known = found.get(needed);
    Path binary =
        known == null ? pulumi.plugins().find(needed.getName(), needed.getVersion()) : null;
    if (binary != null) {
      known =
          new PluginPackage(
              needed.getName(),
              binary,
              needed.hasParameterization() ? needed.getParameterization() : null);
      found.put(needed, known);
    }
    return known;
  }

  private static WantedPlugin wanted(Needed needed) {
    Map<String, String> checksums = new HashMap<>();
    needed
        .getChecksumsMap()
        .forEach(
            (platform, sum) ->
                checksums.put(platform, HexFormat.of().formatHex(sum.toByteArray())));
    return new WantedPlugin(
        WantedPlugin.RESOURCE,
        needed.getName(),
        needed.getVersion(),
        needed.getServer(),
        checksums);
  }
}
