package dev.overbridge.relay;

import dev.overbridge.files.IoErrors;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.relay.process.Command;
import dev.overbridge.relay.process.PluginLaunch;
import dev.overbridge.relay.process.PluginSearch;
import dev.overbridge.relay.process.ProjectFile;
import dev.overbridge.relay.process.PulumiCommandLine;
import dev.overbridge.relay.process.StackExporter;
import dev.overbridge.relay.process.Supervisor;
import dev.overbridge.relay.rpc.Peer;
import dev.overbridge.relay.rpc.Route;
import dev.overbridge.relay.wire.PulumiWire.PackagesReply.Needed;
import dev.overbridge.table.Table;
import dev.overbridge.table.Waivers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Runs a command with a relay before every language host and provider that Pulumi starts. */
public final class RelayedRun {
  /** Why a deployment was stopped. */
  public enum Stop {
    NONE,
    /** It would have destroyed data. */
    DATA,
    /** The table is bad, or cannot be enforced. */
    TABLE
  }

  /**
   * How it ended.
   *
   * @param status the command's own
   * @param findings less those that the table of their project waives
   */
  public record Ending(int status, Stop stop, List<Finding> findings) {}

  private final Command command;
  private final Supervisor supervisor;
  private final Function<Path, Table> tables;
  private final Analyses analyses;
  private final Map<String, Deployment> deployments = new ConcurrentHashMap<>();
  private final Map<String, Table> deployed = new ConcurrentHashMap<>();
  private final Map<Long, DataGuard> lastOfEngine = new ConcurrentHashMap<>();
  private final Map<Table, ProviderModels> models = new ConcurrentHashMap<>();

  private RelayedRun(
      Command command, Supervisor supervisor, Function<Path, Table> tables, Analyses analyses) {
    this.analyses = analyses;
    this.command = command;
    this.supervisor = supervisor;
    this.tables = tables;
  }

  /**
   * Runs a command.
   *
   * @param own the table of the folder where it starts
   * @param tables gives the table of a project's folder, the same one each time
   */
  public static Ending run(
      Command command, Table own, Function<Path, Table> tables, Analyses analyses) {
    boolean hasRows = !own.rowNames().isEmpty();
    Supervisor supervisor = Supervisor.prepare(command);
    RelayedRun run = new RelayedRun(command, supervisor, tables, analyses);
    List<Finding> findings = new ArrayList<>();
    int status;
    try {
      status = supervisor.run(run::route);
    } finally {
      try {
        supervisor.close();
      } catch (IOException e) {
        // The command has run, and its result matters more.
        for (Finding finding : IoErrors.cannot("write", "PULUMI_HOME", e).findings()) {
          findings.add(finding.withLevel(Level.WARNING));
        }
      }
    }
    if (hasRows && status == 0 && run.deployments.isEmpty()) {
      findings.add(
          RunRules.UNUSED.finding(
              "The command started no Pulumi plugin through Overbridge, so the table did nothing."));
    }
    return run.ending(status, own, findings);
  }

  private Ending ending(int status, Table own, List<Finding> ofTheCommand) {
    Set<Finding> findings = new LinkedHashSet<>();
    deployments.values().forEach(deployment -> findings.addAll(deployment.stops()));
    Stop stop = findings.isEmpty() ? Stop.NONE : Stop.TABLE;
    Map<String, Finding> losses = new TreeMap<>();
    for (Map.Entry<String, Deployment> each : deployments.entrySet()) {
      Deployment deployment = each.getValue();
      findings.addAll(unwaived(deployed.getOrDefault(each.getKey(), own), deployment.findings()));
      // A preview and its update find the same loss. The update's error is the one to report.
      for (Finding loss : deployment.data().findings()) {
        losses.merge(loss.name(), loss, (one, other) -> one.level() == Level.ERROR ? one : other);
      }
      stop = stop == Stop.NONE && deployment.data().hasStopped() ? Stop.DATA : stop;
    }
    findings.addAll(losses.values());
    findings.addAll(unwaived(own, ofTheCommand));
    for (Map.Entry<Table, ProviderModels> each : models.entrySet()) {
      findings.addAll(each.getValue().rowFindings());
      // A command that failed may not have reached every provider.
      if (status == 0 && stop == Stop.NONE) {
        findings.addAll(unwaived(each.getKey(), each.getValue().rowsLeftOut()));
      }
    }
    return new Ending(status, stop, List.copyOf(findings));
  }

  private static List<Finding> unwaived(Table table, List<Finding> findings) {
    Waivers.Scope scope = new Waivers.Scope(RunRules.ALL, List.of(), true);
    return findings.isEmpty() ? findings : Waivers.apply(table, findings, scope, List.of()).kept();
  }

  /** An engine serves each deployment on a port of its own. */
  private Route route(PluginLaunch launch, Peer peer) {
    Deployment deployment =
        deployments.computeIfAbsent(
            launch.enginePid() + " " + launch.engine(),
            key ->
                new Deployment(
                    new StackExporter(launch, command),
                    dataGuard(launch.enginePid()),
                    (root, required) -> cover(key, launch, root, required)));
    return launch.isLanguage()
        ? new LanguageRelay(peer, deployment)
        : new ProviderRelay(launch, peer, deployment);
  }

  private DataGuard dataGuard(long enginePid) {
    DataGuard guard = new DataGuard(PulumiCommandLine.of(enginePid));
    DataGuard earlier = lastOfEngine.put(enginePid, guard);
    if (earlier != null) {
      guard.follow(earlier);
    }
    return guard;
  }

  private RelayCoverage cover(String key, PluginLaunch launch, Path root, List<Needed> required) {
    deployed.put(key, tables.apply(root));
    PackageSource schemas =
        new PluginSchemas(
            supervisor.cache(),
            plugin ->
                new PluginInterview(
                    plugin, command.builder().directory(launch.directory().toFile())));
    PluginSearch search = supervisor.search(launch, ProjectFile.around(root));
    return new RelayCoverage(
        models.computeIfAbsent(
            tables.apply(root), table -> new ProviderModels(table, schemas, analyses)),
        (name, version) -> {
          supervisor.adoptDownloads();
          return search.find(name, version);
        },
        required);
  }
}
