package dev.overbridge.relay;

import com.google.protobuf.ByteString;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.relay.process.Obstacle;
import dev.overbridge.relay.process.PluginLaunch;
import dev.overbridge.relay.process.PulumiCommandLine;
import dev.overbridge.relay.process.PulumiProcess;
import dev.overbridge.relay.process.Refusals;
import dev.overbridge.relay.process.StackExporter;
import dev.overbridge.relay.rpc.Messages;
import dev.overbridge.relay.wire.PulumiWire.PackagesReply.Needed;
import dev.overbridge.relay.wire.PulumiWire.RegisterCall;
import dev.overbridge.stack.Urns;
import dev.overbridge.table.Row;
import dev.overbridge.table.Table;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the relays of one deployment share: one preview, update, refresh or destroy. Nothing that it
 * remembers outlives it.
 */
final class Deployment implements AutoCloseable {
  private final PulumiProcess pulumi;
  private final EngineLog log = new EngineLog();
  private final Supplier<ProviderModels> project;
  private final ProgramPackages packages;
  private final GuardedDeletes deletes;
  private final DataGuard data;
  private final DroppedOwners owners = new DroppedOwners(this);
  private final List<Finding> stops = new CopyOnWriteArrayList<>();
  private final Set<String> relayed = ConcurrentHashMap.newKeySet();
  private final Set<String> withNoSdk = ConcurrentHashMap.newKeySet();
  private final Map<String, MonitorRelay> monitors = new ConcurrentHashMap<>();
  private final Map<PluginPackage, Boolean> haveBinaries = new ConcurrentHashMap<>();
  private @Nullable ProviderModels models;
  private volatile boolean hasProgram;

  /** {@code project} gives the models under the project's table, or throws if that is bad. */
  Deployment(PulumiProcess pulumi, DataGuard data, Supplier<ProviderModels> project) {
    this.pulumi = pulumi;
    this.data = data;
    this.project = project;
    this.packages = new ProgramPackages(pulumi);
    this.deletes =
        new GuardedDeletes(new StackState(new StackExporter(pulumi)), data.command(), log);
  }

  PulumiProcess pulumi() {
    return pulumi;
  }

  EngineLog log() {
    return log;
  }

  ProgramPackages packages() {
    return packages;
  }

  GuardedDeletes deletes() {
    return deletes;
  }

  DataGuard data() {
    return data;
  }

  /** Fits the table to every package that the program needs, before any step. */
  void requires(List<Needed> needed) {
    packages.list(needed);
    try {
      orStop(fitted -> fitted.fit(packages.listed(fitted.hasRows())));
    } catch (StatusRuntimeException expected) {
      // The next call fails with it, where Pulumi shows the reason better.
    }
  }

  void started(PluginLaunch launch) {
    log.connect(launch.engine());
    if (!launch.isLanguage()) {
      relayed.add(launch.name());
    }
  }

  /** Notes a provider whose configuration the engine has checked. */
  void relays(String urn, PluginPackage plugin) {
    requireProgram();
    packages.relays(urn, plugin);
    orStop(fitted -> fitted.of(plugin));
  }

  /** Returns a package's model. Harmful rows are shown at once, so that a preview has them. */
  ProviderModel modelOf(PluginPackage plugin) {
    ProviderModel model = orStop(fitted -> fitted.of(plugin));
    orStop(ProviderModels::checkRows).forEach(log::show);
    return model;
  }

  void beginProgram(boolean dryRun) {
    hasProgram = true;
    boolean hasDataRows = orStop(ProviderModels::hasDataRows);
    refuseFor(data.programStarts(dryRun));
    if (hasDataRows) {
      owners.expectData();
    }
  }

  DroppedOwners owners() {
    return owners;
  }

  boolean hasProgram() {
    return hasProgram;
  }

  /** A host that is not relayed could start dynamic providers, and others from source, unseen. */
  void requireProgram() {
    if (!hasProgram && pulumi.mayHideItsHost() && data.command().followsTheProgram()) {
      refuseFor(Refusals.HIDDEN_HOST);
    }
  }

  /** Returns the address that a program or a component gets in place of the engine's monitor. */
  String monitorFor(String address) {
    return address.isEmpty()
        ? address
        : monitors.computeIfAbsent(address, own -> new MonitorRelay(own, this, true)).address();
  }

  /** The same for a YAML program. Unlike the components that it may use, it has no SDK. */
  String monitorForYaml(String address) {
    return monitors
        .computeIfAbsent("yaml " + address, key -> new MonitorRelay(address, this, false))
        .address();
  }

  void registeredWithNoSdk(RegisterCall call) {
    withNoSdk.add(Urns.withinProject(call.getParent(), call.getType(), call.getName()));
  }

  /** Returns whether an SDK may have filled in some of a resource's inputs. */
  boolean mayComeFromSdk(String urn) {
    return !withNoSdk.contains(Urns.withinProject(urn));
  }

  /** Returns the plugin of a type or function, which is ready if the engine is about to load it. */
  Needed uses(String token, String packageReference, Needed.Builder options, String provider) {
    Needed plugin = packages.pluginFor(token, packageReference, options);
    if (provider.isEmpty()) {
      packages.prepare(plugin);
    }
    return plugin;
  }

  /** Returns the row of a resource that is about to be registered. */
  Row row(String type, Needed needed, String provider, ByteString inputs) {
    if (type.startsWith("pulumi:") || !orStop(ProviderModels::hasRows)) {
      return Row.NONE;
    }
    PluginPackage named = packages.ofProvider(provider);
    PluginPackage plugin = named != null ? named : packages.install(needed);
    if (plugin != null
        && !plugin.isDynamic()
        && (named != null || haveBinaries.computeIfAbsent(plugin, PluginPackage::hasBinary))) {
      return orStop(fitted -> fitted.of(plugin)).row(type);
    }
    // There is no schema, or none until the engine has started the plugin.
    Set<String> names = new HashSet<>();
    Messages.values(inputs).fieldNames().forEachRemaining(names::add);
    Table table = orStop(ProviderModels::table);
    return plugin != null && plugin.isDynamic()
        ? table.ofDynamic(type, names)
        : table.withoutSchema(type, names);
  }

  /**
   * Should a future Pulumi gain another way to load a provider, this stops at its first resource.
   */
  void confirmRelayed(String type, Needed plugin) {
    PulumiCommandLine command = data.command();
    if (!relayed.contains(plugin.getName())
        && !type.startsWith("pulumi:")
        && command.followsTheProgram()
        && !command.mayLeaveResourcesOut()
        && packages.find(plugin) != null
        && !deletes.hasFailedStep()) {
      refuseFor(
          new Obstacle(
              "Pulumi reached the plugin "
                  + plugin.getName()
                  + " in a way that Overbridge does not know.",
              "Please report this, with the version of Pulumi."));
    }
  }

  void showLossesOfPreview() {
    if (data.isPreview()) {
      data.findings().forEach(log::show);
    }
  }

  /** After a stop, every call fails. */
  private synchronized <T> T orStop(Function<ProviderModels, T> use) {
    if (stops.isEmpty()) {
      pulumi.obstacles().forEach(obstacle -> stops.add(RunRules.notRelayed(obstacle)));
    }
    if (!stops.isEmpty()) {
      throw refusal(stops.get(0));
    }
    try {
      if (models == null) {
        models = project.get();
      }
      return use.apply(models);
    } catch (BadInputException e) {
      stops.addAll(e.findings());
      throw refusal(stops.get(0));
    }
  }

  /** Stops the deployment if there is an obstacle. */
  void refuseFor(@Nullable Obstacle obstacle) {
    if (obstacle != null) {
      stops.add(RunRules.notRelayed(obstacle));
      throw refusal(stops.get(0));
    }
  }

  /** Fails the engine's call if it would destroy data. */
  void refuseFor(List<Finding> losses) {
    if (!losses.isEmpty()) {
      throw refusal(losses.get(0));
    }
  }

  static StatusRuntimeException refusal(Finding reason) {
    return Status.FAILED_PRECONDITION
        .withDescription("overbridge run stopped this: " + reason)
        .asRuntimeException();
  }

  List<Finding> stops() {
    return stops;
  }

  @Override
  public void close() {
    monitors.values().forEach(MonitorRelay::close);
  }
}
