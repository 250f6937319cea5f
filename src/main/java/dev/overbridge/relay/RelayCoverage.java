package dev.overbridge.relay;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.relay.process.PluginLocation;
import dev.overbridge.relay.process.PluginLocation.Obstacle;
import dev.overbridge.relay.wire.PulumiWire.PackagesReply.Needed;
import dev.overbridge.relay.wire.PulumiWire.ResourceOptions;
import dev.overbridge.stack.Urns;
import dev.overbridge.table.ResourceName;
import dev.overbridge.table.Row;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Makes sure, for one deployment, that the provider of each resource with a row is relayed. Its
 * {@link Deployment} calls it from one thread at a time.
 */
final class RelayCoverage {
  private record Registration(String type, String version, String provider) {}

  private final ProviderModels models;
  private final BiFunction<String, String, PluginLocation> search;
  private final List<Needed> required;
  private final Map<String, PluginPackage> providers = new HashMap<>();
  private final Set<String> relayed = new HashSet<>();
  private final Map<Registration, Row> registered = new HashMap<>();
  private final Map<String, String> awaited = new TreeMap<>();
  private final Set<Finding> warnings = new HashSet<>();

  /**
   * @param search finds a plugin by its name and version
   * @param required what the language host says that the program needs, which may not be all
   */
  RelayCoverage(
      ProviderModels models,
      BiFunction<String, String, PluginLocation> search,
      List<Needed> required) {
    this.models = models;
    this.search = search;
    this.required = required.stream().filter(one -> one.getKind().equals("resource")).toList();
  }

  /** Fits the table to every package that the program needs, before any step, or throws. */
  void vet() {
    List<PluginPackage> plugins = new ArrayList<>();
    for (Needed needed : required) {
      PluginLocation found = search.apply(needed.getName(), needed.getVersion());
      PluginPackage plugin = plugin(needed, found.binary());
      if (plugin != null) {
        plugins.add(plugin);
      }
      Obstacle obstacle = found.obstacle();
      if (obstacle != null && obstacle.isNoteworthy()) {
        String problem = "An erasure by the plugin " + needed.getName() + " would go unnoticed";
        warnings.add(bypass(problem, obstacle).withLevel(Level.WARNING));
      }
    }
    models.fit(plugins);
  }

  ProviderModels models() {
    return models;
  }

  /**
   * Notes a provider that has come through the relay, by its URN if known, and returns its model.
   */
  ProviderModel relays(String urn, PluginPackage plugin) {
    providers.put(urn, plugin);
    relayed.add(plugin.name());
    return models.of(plugin);
  }

  /** Returns the row of a resource that is about to be registered, or throws if it cannot hold. */
  Row register(String type, ResourceOptions options) {
    // These are the engine's own, or have their provider in the program.
    if (List.of("pulumi", "pulumi-nodejs", "pulumi-python")
        .contains(new ResourceName(type).provider())) {
      return Row.NONE;
    }
    return registered.computeIfAbsent(
        new Registration(type, options.getVersion(), options.getProvider()), this::admit);
  }

  private Row admit(Registration resource) {
    String name = new ResourceName(resource.type()).provider();
    String providerUrn = Urns.ofProvider(resource.provider());
    PluginPackage known = providerUrn.isEmpty() ? null : providers.get(providerUrn);
    if (known != null) {
      return models.of(known).row(resource.type());
    }
    Needed needed = needed(name, resource.version());
    PluginLocation found = search.apply(needed.getName(), needed.getVersion());
    PluginPackage plugin = plugin(needed, found.binary());
    Row row = plugin == null ? Row.NONE : models.of(plugin).row(resource.type());
    Obstacle obstacle = found.obstacle();
    if (obstacle != null
        && (plugin == null ? models.mayHaveRow(resource.type()) : !row.isEmpty())) {
      String problem =
          (plugin == null ? "It may have a row" : "It has a row")
              + ", but the plugin "
              + needed.getName()
              + " is not relayed";
      warnings.clear();
      throw new BadInputException(List.of(bypass(problem, obstacle).on(resource.type(), null)));
    }
    if (!row.isEmpty() && providerUrn.isEmpty()) {
      awaited.putIfAbsent(name, resource.type());
    }
    return row;
  }

  /** Returns the plugin that the engine will load for a package's default provider. */
  private Needed needed(String name, String version) {
    Needed best = Needed.newBuilder().setName(name).setVersion(version).build();
    for (Needed needed : required) {
      if (needed.hasParameterization() && needed.getParameterization().getName().equals(name)) {
        return needed;
      } else if (version.isEmpty() && needed.getName().equals(name)) {
        best = needed;
      }
    }
    return best;
  }

  private static @Nullable PluginPackage plugin(Needed needed, @Nullable Path binary) {
    return binary == null
        ? null
        : new PluginPackage(
            needed.getName(),
            binary,
            needed.hasParameterization() ? needed.getParameterization() : null);
  }

  private static Finding bypass(String problem, Obstacle obstacle) {
    return RunRules.NOT_RELAYED
        .finding(problem + ", because " + obstacle.reason() + ".")
        .withRemedy(obstacle.remedy());
  }

  /** Throws if a provider that was expected never came. Pulumi may gain other ways to load one. */
  void confirm() {
    for (Map.Entry<String, String> expected : awaited.entrySet()) {
      if (!relayed.contains(expected.getKey())) {
        throw new BadInputException(
            List.of(
                RunRules.NOT_RELAYED
                    .finding("It has a row, but Pulumi reached its provider by some other way.")
                    .on(expected.getValue(), null)
                    .withRemedy(RunRules.NOT_RELAYED.remedy())));
      }
    }
  }

  Set<Finding> warnings() {
    return Set.copyOf(warnings);
  }
}
