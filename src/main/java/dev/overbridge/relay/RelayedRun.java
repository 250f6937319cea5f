package dev.overbridge.relay;

import dev.overbridge.files.IoErrors;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.relay.process.Command;
import dev.overbridge.relay.process.Launch;
import dev.overbridge.relay.process.PluginSearch;
import dev.overbridge.relay.process.ProjectFile;
import dev.overbridge.relay.process.Supervisor;
import dev.overbridge.relay.rpc.Peer;
import dev.overbridge.relay.rpc.Route;
import dev.overbridge.relay.wire.PulumiWire.PackagesReply.Needed;
import dev.overbridge.table.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Runs a command with a relay before every language host and provider that Pulumi starts. */
public final class RelayedRun {
  /**
   * How it ended.
   *
   * @param status the command's own
   * @param stopped whether a deployment was stopped because the table could not hold
   */
  public record Ending(int status, boolean stopped, List<Finding> findings) {}

  private final Command command;
  private final Supervisor supervisor;
  private final Function<Path, Table> tables;
  private final Map<String, Deployment> deployments = new ConcurrentHashMap<>();
  private final Map<Table, PackageRows> rows = new ConcurrentHashMap<>();

  private RelayedRun(Command command, Supervisor supervisor, Function<Path, Table> tables) {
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
  public static Ending run(Command command, Table own, Function<Path, Table> tables) {
    boolean hasRows = !own.rowNames().isEmpty();
    Supervisor supervisor = Supervisor.prepare(command);
    RelayedRun run = new RelayedRun(command, supervisor, tables);
    Set<Finding> findings = new LinkedHashSet<>();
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
    return run.ending(status, findings);
  }

  private Ending ending(int status, Set<Finding> findings) {
    boolean stopped = false;
    for (Deployment deployment : deployments.values()) {
      stopped |= !deployment.stops().isEmpty();
      findings.addAll(deployment.stops());
      findings.addAll(deployment.findings());
    }
    // A command that failed may not have reached every provider.
    if (status == 0 && !stopped) {
      rows.values().forEach(table -> findings.addAll(table.warnings()));
    }
    return new Ending(status, stopped, List.copyOf(findings));
  }

  /** An engine serves each deployment on a port of its own. */
  private Route route(Launch launch, Peer peer) {
    Deployment deployment =
        deployments.computeIfAbsent(
            launch.enginePid() + " " + launch.engine(),
            key -> new Deployment(launch, (root, required) -> cover(launch, root, required)));
    return launch.isLanguage()
        ? new LanguageRelay(peer, deployment)
        : new ProviderRelay(launch, peer, deployment);
  }

  private Coverage cover(Launch launch, Path root, List<Needed> required) {
    PackageSource schemas =
        new PluginSchemas(
            supervisor.cache(),
            plugin ->
                new PluginInterview(
                    plugin, command.builder().directory(launch.directory().toFile())));
    PluginSearch search = supervisor.search(launch, ProjectFile.around(root));
    return new Coverage(
        rows.computeIfAbsent(tables.apply(root), table -> new PackageRows(table, schemas)),
        (name, version) -> {
          supervisor.adoptDownloads();
          return search.find(name, version);
        },
        required);
  }
}
