package dev.overbridge.relay;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.relay.process.Whereabouts;
import dev.overbridge.relay.process.Whereabouts.Obstacle;
import dev.overbridge.relay.wire.PulumiWire.PackagesReply.Needed;
import dev.overbridge.relay.wire.PulumiWire.ResourceOptions;
import dev.overbridge.table.ResolvedTable;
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
final class Coverage {
  private record Registration(String type, String version, String provider) {}

  private final PackageRows table;
  private final BiFunction<String, String, Whereabouts> search;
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
  Coverage(
      PackageRows table, BiFunction<String, String, Whereabouts> search, List<Needed> required) {
    this.table = table;
    this.search = search;
    this.required = required.stream().filter(one -> one.getKind().equals("resource")).toList();
  }

  /**
   * Holds the table against every package that the program needs, so that no step precedes that.
   */
  void vet() {
    List<PluginPackage> plugins = new ArrayList<>();
    for (Needed needed : required) {
      Whereabouts found = search.apply(needed.getName(), needed.getVersion());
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
    table.vet(plugins);
  }

  boolean hasRows() {
    return !table.isEmpty();
  }

  /**
   * Notes a provider that has come through the relay, by its URN if known, and returns its rows.
   */
  ResolvedTable relays(String urn, PluginPackage plugin) {
    providers.put(urn, plugin);
    relayed.add(plugin.name());
    return table.of(plugin);
  }

  /** Returns the row of a resource that is about to be registered, or throws if it cannot hold. */
  Row register(String type, ResourceOptions options) {
    // These are the engine's own, or have their provider in the program.
    if (List.of("pulumi", "pulumi-nodejs", "pulumi-python").contains(RowNames.prefix(type))) {
      return Row.NONE;
    }
    return registered.computeIfAbsent(
        new Registration(type, options.getVersion(), options.getProvider()), this::admit);
  }

  private Row admit(Registration resource) {
    String name = RowNames.prefix(resource.type());
    // A reference to a provider is its URN and its id.
    int end = resource.provider().lastIndexOf("::");
    PluginPackage known = end < 0 ? null : providers.get(resource.provider().substring(0, end));
    if (known != null) {
      return table.of(known).of(resource.type());
    }
    Needed needed = needed(name, resource.version());
    Whereabouts found = search.apply(needed.getName(), needed.getVersion());
    PluginPackage plugin = plugin(needed, found.binary());
    Row row = plugin == null ? Row.NONE : table.of(plugin).of(resource.type());
    Obstacle obstacle = found.obstacle();
    if (obstacle != null && (plugin == null ? table.mayHaveRow(resource.type()) : !row.isEmpty())) {
      String problem =
          (plugin == null ? "It may have a row" : "It has a row")
              + ", but the plugin "
              + needed.getName()
              + " is not relayed";
      warnings.clear();
      throw new BadInputException(List.of(bypass(problem, obstacle).on(resource.type(), null)));
    }
    if (!row.isEmpty() && end < 0) {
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

  /** Throws if a provider that was expected never came. This catches a way round that is new. */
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
