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
import java.util.LinkedHashMap;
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
   * @param findings by the table of the project that they arose in
   */
  public record Ending(int status, boolean stopped, Map<Table, Set<Finding>> findings) {}

  private final Command command;
  private final Supervisor supervisor;
  private final Function<Path, Table> tables;
  private final Map<String, Deployment> deployments = new ConcurrentHashMap<>();
  private final Map<String, Table> deployed = new ConcurrentHashMap<>();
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
    return run.ending(status, own, findings);
  }

  private Ending ending(int status, Table own, Set<Finding> ofTheCommand) {
    Map<Table, Set<Finding>> findings = new LinkedHashMap<>();
    findings.put(own, ofTheCommand);
    Function<Table, Set<Finding>> under =
        table -> findings.computeIfAbsent(table, absent -> new LinkedHashSet<>());
    boolean stopped = false;
    for (Map.Entry<String, Deployment> each : deployments.entrySet()) {
      Deployment deployment = each.getValue();
      Set<Finding> found = under.apply(deployed.getOrDefault(each.getKey(), own));
      stopped |= !deployment.stops().isEmpty();
      found.addAll(deployment.stops());
      found.addAll(deployment.findings());
    }
    // A command that failed may not have reached every provider.
    if (status == 0 && !stopped) {
      rows.forEach((table, fitted) -> under.apply(table).addAll(fitted.warnings()));
    }
    return new Ending(status, stopped, findings);
  }

  /** An engine serves each deployment on a port of its own. */
  private Route route(Launch launch, Peer peer) {
    Deployment deployment =
        deployments.computeIfAbsent(
            launch.enginePid() + " " + launch.engine(),
            key -> new Deployment(launch, (root, required) -> cover(key, launch, root, required)));
    return launch.isLanguage()
        ? new LanguageRelay(peer, deployment)
        : new ProviderRelay(launch, peer, deployment);
  }

  private Coverage cover(String key, Launch launch, Path root, List<Needed> required) {
    deployed.put(key, tables.apply(root));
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
