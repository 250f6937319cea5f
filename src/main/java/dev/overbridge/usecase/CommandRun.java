package dev.overbridge.usecase;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.relay.RelayedRun;
import dev.overbridge.relay.process.Command;
import dev.overbridge.report.Report;
import dev.overbridge.stack.Projects;
import dev.overbridge.table.Table;
import dev.overbridge.workspace.InputSource;
import dev.overbridge.workspace.ProjectTable;
import dev.overbridge.workspace.Settings;
import dev.overbridge.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** {@code overbridge run}: finds the tables, and runs a command with them enforced. */
public final class CommandRun {
  /** What the run found, and the command's own exit status. */
  public record Done(Report report, int status, RelayedRun.Stop stop) {}

  private final Command command;
  private final List<InputSource> named;
  private final List<String> allowed;
  private final Map<Path, Table> found = new ConcurrentHashMap<>();

  /** {@code allowed} has the URNs, or globs of them, whose data may be destroyed. */
  public CommandRun(Command command, List<InputSource> named, List<String> allowed) {
    this.allowed = allowed;
    this.command = command;
    this.named = named;
  }

  public Done run() {
    if (command.words().isEmpty()) {
      throw new BadInputException(
          Location.NONE, "Name the command to run, as in: overbridge run -- pulumi up");
    }
    Table own = named.isEmpty() ? around(start(), read(List.of())) : read(named);
    RelayedRun.Ending ending =
        RelayedRun.run(
            command,
            own,
            folder -> named.isEmpty() ? around(folder, own) : own,
            new RunAnalyses(Projects.root(start())));
    Report report = new Report("run", ending.findings()).json("commandStatus", ending.status());
    return new Done(report, ending.status(), ending.stop());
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
    return Table.joined(tables).allowing(allowed);
  }
}
