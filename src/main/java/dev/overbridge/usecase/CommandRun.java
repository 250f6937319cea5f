package dev.overbridge.usecase;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.relay.Analyses;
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
import org.jspecify.annotations.Nullable;

/** {@code overbridge run}: finds the tables, and runs a command with them enforced. */
public final class CommandRun {
  /** What the run found, and the command's own exit status. */
  public record Done(Report report, int status, RelayedRun.Stop stop) {}

  private final Command command;
  private final List<InputSource> named;
  private final List<String> allowed;
  private final Map<Path, Table> found = new ConcurrentHashMap<>();
  private @Nullable Table own;

  /** {@code allowed} has the URNs, or globs of them, whose data may be destroyed. */
  public CommandRun(Command command, List<InputSource> named, List<String> allowed) {
    this.allowed = allowed;
    this.command = command;
    this.named = named;
  }

  public Done run() {
    return run(new RunAnalyses(Projects.root(start(command))));
  }

  /** Returns the table of the folder where the command starts. */
  Table table() {
    if (own == null) {
      own = named.isEmpty() ? around(start(command), read(List.of())) : read(named);
    }
    return own;
  }

  Done run(Analyses analyses) {
    if (command.words().isEmpty()) {
      throw new BadInputException(
          Location.NONE, "Name the command to run, as in: overbridge run -- pulumi up");
    }
    Table own = table();
    RelayedRun.Ending ending =
        RelayedRun.run(
            command, own, folder -> named.isEmpty() ? around(folder, own) : own, analyses);
    Report report = new Report("run", ending.findings()).json("commandStatus", ending.status());
    return new Done(report, ending.status(), ending.stop());
  }

  /** Returns where Pulumi will look for its project, so that a bad table is found at once. */
  static Path start(Command command) {
    List<String> words = command.words();
    for (int i = 1; i < words.size() && words.get(0).matches("(.*/)?pulumi"); i++) {
      if (words.get(i).startsWith("--cwd=")) {
        return command.directory().resolve(words.get(i).substring("--cwd=".length()));
      } else if (words.get(i).matches("-C.+")) {
        return command.directory().resolve(words.get(i).replaceFirst("-C=?", ""));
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
