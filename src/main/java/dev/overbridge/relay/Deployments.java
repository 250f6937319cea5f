package dev.overbridge.relay;

import dev.overbridge.relay.process.PluginLaunch;
import dev.overbridge.relay.process.PulumiProcess;
import dev.overbridge.relay.process.Relays;
import dev.overbridge.relay.process.Watchdog;
import dev.overbridge.relay.rpc.Peer;
import dev.overbridge.relay.rpc.Route;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Sorts the plugins that start during a run into deployments, and gives each its relay. */
final class Deployments implements Relays {
  private final Function<PulumiProcess, ProviderModels> models;
  private final PluginSchemas schemas;
  private final Watchdog watchdog;
  private final List<Deployment> all = new ArrayList<>();
  private final Map<List<Object>, Deployment> byEngine = new HashMap<>();
  private final Map<PulumiProcess, Deployment> latest = new HashMap<>();

  Deployments(
      Function<PulumiProcess, ProviderModels> models, PluginSchemas schemas, Watchdog watchdog) {
    this.models = models;
    this.schemas = schemas;
    this.watchdog = watchdog;
  }

  @Override
  public Route to(PluginLaunch launch, Peer plugin) {
    Deployment deployment = of(launch);
    schemas.runs(launch.binary(), plugin);
    return launch.isLanguage()
        ? new LanguageRelay(
            plugin,
            () -> deployment,
            new SourcePlugins(launch.pulumi(), this),
            launch.name().equals("yaml"))
        : new ProviderRelay(launch, plugin, deployment, watchdog);
  }

  @Override
  public Route toRunningHost(PulumiProcess pulumi, Peer host) {
    return new LanguageRelay(host, () -> yetToRun(pulumi), new SourcePlugins(pulumi, this), false);
  }

  /** An engine serves each deployment on a port of its own. */
  private synchronized Deployment of(PluginLaunch launch) {
    Deployment deployment =
        byEngine.computeIfAbsent(
            List.of(launch.pulumi(), launch.engine()),
            key -> {
              // An inline program has begun it, and is never told the port.
              Deployment begun = latest.get(launch.pulumi());
              return begun != null && !begun.log().isConnected() ? begun : begin(launch.pulumi());
            });
    deployment.started(launch);
    return deployment;
  }

  /** A deployment runs its program once, so a host that is asked again is in the next one. */
  private synchronized Deployment yetToRun(PulumiProcess pulumi) {
    Deployment last = latest.get(pulumi);
    return last != null && !last.hasProgram() ? last : begin(pulumi);
  }

  private Deployment begin(PulumiProcess pulumi) {
    DataGuard data = new DataGuard(pulumi.commandLine());
    Deployment deployment = new Deployment(pulumi, data, () -> models.apply(pulumi));
    Deployment earlier = latest.put(pulumi, deployment);
    if (earlier != null) {
      data.follow(earlier.data());
    }
    all.add(deployment);
    return deployment;
  }

  synchronized List<Deployment> all() {
    return List.copyOf(all);
  }
}
