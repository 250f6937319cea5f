package dev.overbridge.relay;

import dev.overbridge.files.IoErrors;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.relay.process.Command;
import dev.overbridge.relay.process.Obstacle;
import dev.overbridge.relay.process.PulumiProcess;
import dev.overbridge.relay.process.Supervisor;
import dev.overbridge.stack.Projects;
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
    /** The table is bad, or a provider could not be relayed. */
    TABLE
  }

  /**
   * How it ended.
   *
   * @param status the command's own
   * @param findings less those that the table of their project waives
   */
  public record Ending(int status, Stop stop, List<Finding> findings) {}

  private final Function<Path, Table> tables;
  private final Analyses analyses;
  private final PluginSchemas schemas;
  private final Deployments deployments;
  private final Map<PulumiProcess, Table> deployed = new ConcurrentHashMap<>();
  private final Map<Table, ProviderModels> models = new ConcurrentHashMap<>();

  private RelayedRun(Supervisor supervisor, Function<Path, Table> tables, Analyses analyses) {
    this.analyses = analyses;
    this.tables = tables;
    this.schemas = new PluginSchemas(supervisor.cache());
    this.deployments = new Deployments(this::modelsOf, schemas, supervisor.watchdog());
  }

  /**
   * Runs a command.
   *
   * @param own the table of the folder where it starts
   * @param tables gives the table of a project's folder, the same one each time
   */
  public static Ending run(
      Command command, Table own, Function<Path, Table> tables, Analyses analyses) {
    Supervisor supervisor = Supervisor.prepare(command);
    RelayedRun run = new RelayedRun(supervisor, tables, analyses);
    List<Finding> findings = new ArrayList<>();
    Supervisor.Ended ended;
    try (Rehearsal rehearsal = new Rehearsal(supervisor, analyses)) {
      rehearsal.start();
      ended = supervisor.run(run.deployments);
      if (ended.status() != 0) {
        findings.addAll(run.missingPlugins(ended));
      }
    } finally {
      run.deployments.all().forEach(Deployment::close);
      try {
        supervisor.close();
      } catch (IOException e) {
        // The command has run, and its result matters more.
        for (Finding finding : IoErrors.cannot("write", "PULUMI_HOME", e).findings()) {
          findings.add(finding.withLevel(Level.WARNING));
        }
      }
    }
    return run.ending(ended, own, findings);
  }

  private ProviderModels modelsOf(PulumiProcess pulumi) {
    Table table = tables.apply(Projects.root(pulumi.directory()));
    deployed.put(pulumi, table);
    return models.computeIfAbsent(
        table, own -> new ProviderModels(own, schemas.startedBy(pulumi), analyses));
  }

  /** Pulumi's own message for a failed download names Overbridge's server, and not the cause. */
  private List<Finding> missingPlugins(Supervisor.Ended ended) {
    List<Finding> findings = new ArrayList<>();
    for (PulumiProcess pulumi : ended.deployers()) {
      if (deployments.all().stream()
              .allMatch(each -> each.stops().isEmpty() && !each.data().hasStopped())
          && pulumi.installer().catchUpWithState()) {
        findings.add(
            RunRules.NOT_INSTALLED
                .finding(
                    "The stack's state needs a provider that was not installed, and gives no version for it.")
                .withRemedy("It is installed now, so run the command again."));
      }
      for (Obstacle failure : pulumi.installer().failures()) {
        findings.add(
            RunRules.NOT_INSTALLED.finding(failure.problem()).withRemedy(failure.remedy()));
      }
    }
    return findings;
  }

  private Ending ending(Supervisor.Ended ended, Table own, List<Finding> ofTheCommand) {
    Set<Finding> findings = new LinkedHashSet<>();
    ended.refusals().forEach(obstacle -> findings.add(RunRules.notRelayed(obstacle)));
    for (PulumiProcess pulumi : ended.deployers()) {
      // A plugin that it attaches to may have been refused before any deployment began.
      if (ended.status() != 0 && !pulumi.mayHideItsHost()) {
        pulumi.obstacles().forEach(obstacle -> findings.add(RunRules.notRelayed(obstacle)));
      }
    }
    deployments.all().forEach(deployment -> findings.addAll(deployment.stops()));
    // A pulumi on the PATH may be a wrapper that deploys in a container.
    boolean sawAny =
        !deployments.all().isEmpty()
            || ended.deployers().stream().anyMatch(each -> !each.commandLine().needsTheProgram());
    if (ended.status() == 0 && !ended.isHarmless() && !sawAny && findings.isEmpty()) {
      findings.addAll(unwaived(own, List.of(RunRules.nothingGuarded())));
    }
    Stop stop =
        findings.stream().anyMatch(each -> each.level() == Level.ERROR) ? Stop.TABLE : Stop.NONE;
    Map<String, Finding> losses = new TreeMap<>();
    for (Deployment deployment : deployments.all()) {
      Table table = deployed.getOrDefault(deployment.pulumi(), own);
      findings.addAll(unwaived(table, deployment.deletes().findings()));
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
      if (ended.status() == 0 && stop == Stop.NONE) {
        findings.addAll(unwaived(each.getKey(), each.getValue().rowsLeftOut()));
      }
    }
    return new Ending(ended.status(), stop, List.copyOf(findings));
  }

  private static List<Finding> unwaived(Table table, List<Finding> findings) {
    Waivers.Scope scope = new Waivers.Scope(RunRules.ALL, List.of(), true);
    return findings.isEmpty() ? findings : Waivers.apply(table, findings, scope, List.of()).kept();
  }
}
