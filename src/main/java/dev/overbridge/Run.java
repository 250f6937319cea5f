package dev.overbridge;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.relay.process.Command;
import dev.overbridge.usecase.CommandRun;
import dev.overbridge.workspace.InputSource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The request of {@code overbridge run}: runs a command, such as {@code pulumi up}, with its
 * deletes guarded, and tables enforced on every provider that Pulumi starts. The command gets this
 * process's standard streams. This needs Linux or macOS, and the optional gRPC and Protocol Buffers
 * dependencies.
 */
public final class Run {
  private final List<String> command;
  private final List<InputSource> tables = new ArrayList<>();
  private final List<String> allowed = new ArrayList<>();
  private final Map<String, Optional<String>> variables = new HashMap<>();
  private Path directory = Path.of("");
  private boolean passSignals;

  Run(List<String> command) {
    this.command = List.copyOf(command);
  }

  /** Sets where the command runs and relative paths start. The default is the working directory. */
  public Run directory(Path directory) {
    this.directory = directory;
    return this;
  }

  /** Adds a table. The default is the {@code overrides.yaml} beside each {@code Pulumi.yaml}. */
  public Run table(Source table) {
    tables.add(Objects.requireNonNull(Source.inside(table)));
    return this;
  }

  /** Adds a table that was built or read in code. */
  public Run table(Table table) {
    return table(table.asSource());
  }

  /**
   * Lets this run destroy the data of some resources, where it would otherwise stop with {@code
   * destroys-data}. Each call adds a URN or a glob of URNs.
   */
  public Run allow(String urn) {
    allowed.add(urn);
    return this;
  }

  /** Sets a variable of the command's environment, or with null unsets it. */
  public Run environment(String name, @Nullable String value) {
    variables.put(name, Optional.ofNullable(value));
    return this;
  }

  /**
   * Sets whether SIGINT, SIGTERM and SIGHUP go to the command while it runs, in place of ending
   * this process. The default is false.
   */
  public Run passSignals(boolean passSignals) {
    this.passSignals = passSignals;
    return this;
  }

  /**
   * Runs the command and waits for it. Interrupting the thread sends the command SIGINT.
   *
   * @throws BadInputException if a table is malformed or there is no such program, and then the
   *     command has not started
   */
  public RunResult run() {
    Command request = new Command(command, directory, Map.copyOf(variables), passSignals);
    CommandRun.Done done = new CommandRun(request, tables, List.copyOf(allowed)).run();
    return new RunResult(done.report(), done.status(), done.stop());
  }
}
