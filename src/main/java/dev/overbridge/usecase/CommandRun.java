package dev.overbridge.usecase;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import dev.overbridge.relay.RelayedRun;
import dev.overbridge.relay.RunRules;
import dev.overbridge.relay.process.Command;
import dev.overbridge.report.Report;
import dev.overbridge.table.Table;
import dev.overbridge.table.Waivers;
import dev.overbridge.workspace.InputSource;
import dev.overbridge.workspace.ProjectTable;
import dev.overbridge.workspace.Settings;
import dev.overbridge.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** {@code overbridge run}: finds the tables, and runs a command with them enforced. */
public final class CommandRun {
  /** What the run found, and the command's own exit status. */
  public record Done(Report report, int status, boolean stopped) {}

  private final Command command;
  private final List<InputSource> named;
  private final Map<Path, Table> found = new ConcurrentHashMap<>();

  public CommandRun(Command command, List<InputSource> named) {
    this.command = command;
    this.named = named;
  }

  public Done run() {
    if (command.words().isEmpty()) {
      throw new BadInputException(
          Location.NONE, "Name the command to run, as in: overbridge run -- pulumi up");
    }
    Table own = named.isEmpty() ? around(start(), Table.EMPTY) : read(named);
    RelayedRun.Ending ending =
        RelayedRun.run(command, own, folder -> named.isEmpty() ? around(folder, own) : own);
    Set<Finding> findings = new LinkedHashSet<>();
    Waivers.Scope scope = new Waivers.Scope(RunRules.ALL, List.of(), true);
    ending
        .findings()
        .forEach(
            (table, arisen) ->
                // The reason for a stop is never waived, and no project's findings by another's
                // table.
                findings.addAll(
                    ending.stopped() || arisen.isEmpty()
                        ? arisen
                        : Waivers.apply(table, List.copyOf(arisen), scope, List.of()).kept()));
    Report report = new Report("run", List.copyOf(findings)).json("commandStatus", ending.status());
    return new Done(report, ending.status(), ending.stopped());
  }

  /** Returns where Pulumi will look for its project, so that a bad table is found at once. */
  private Path start() {
    List<String> words = command.words();
    for (int i = 1; words.get(0).matches("(.*/)?pulumi") && i < words.size(); i++) {
      if (words.get(i).startsWith("--cwd=")) {
        return command.directory().resolve(words.get(i).substring("--cwd=".length()));
      } else if (words.get(i - 1).matches("-C|--cwd")) {
        return command.directory().resolve(words.get(i));
      }
    }
    return command.directory();
  }

  /** A script may deploy several projects, each with a table of its own. */
  private Table around(Path folder, Table otherwise) {
    Path file = ProjectTable.around(folder);
    if (file == null) {
      return otherwise;
    }
    Path here = command.directory().toAbsolutePath().normalize();
    Path shown = file.startsWith(here) ? here.relativize(file) : file;
    return found.computeIfAbsent(file, absent -> read(List.of(InputSource.of(shown))));
  }

  private Table read(List<InputSource> sources) {
    List<Table> tables = new ArrayList<>();
    for (InputSource source : sources) {
      Settings settings = new Settings(command.directory(), null, source, null, null, null);
      tables.add(new Workspace(settings, AllRules::ids).table());
    }
    return Table.joined(tables);
  }
}
