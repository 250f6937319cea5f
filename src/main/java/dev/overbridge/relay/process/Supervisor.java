package dev.overbridge.relay.process;

import dev.overbridge.files.IoErrors;
import dev.overbridge.files.Leftovers;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.relay.rpc.Peer;
import dev.overbridge.relay.rpc.Route;
import dev.overbridge.relay.rpc.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Runs a command among stand-ins, in a private folder that lasts as long as the run. */
public final class Supervisor implements AutoCloseable {
  private static final Duration ABANDONED = Duration.ofDays(1);

  private final Command command;
  private final Path program;
  private final Path cache;
  private final Path run;
  private final Watchdog watchdog;
  private final ShadowHome home;
  private final ShadowPath path;

  private Supervisor(Command command, Path program, Path cache, Path run) throws IOException {
    this.command = command;
    this.program = program;
    this.cache = cache;
    this.run = run;
    Map<String, String> environment = command.builder().environment();
    StandIns standIns = new StandIns(run, environment);
    Path realHome = command.folder(ShadowHome.HOME, command.userHome().resolve(".pulumi"));
    home = new ShadowHome(realHome, run.resolve("home"), standIns);
    path =
        new ShadowPath(run.resolve("bin"), environment.getOrDefault("PATH", ""), program, standIns);
    watchdog = new Watchdog(run);
  }

  public static Supervisor prepare(Command command) {
    Path program = program(command);
    Path caches = command.folder("XDG_CACHE_HOME", command.userHome().resolve(".cache"));
    Path cache = command.folder("OVERBRIDGE_CACHE", caches.resolve("overbridge"));
    // The cache is likelier than /tmp to be on Pulumi's file system, and to allow programs.
    Path runs = cache.resolve("runs");
    boolean hasCache =
        (runs.toFile().mkdirs() || Files.isDirectory(runs)) && Files.isWritable(runs);
    try {
      String prefix = "overbridge-" + ProcessHandle.current().pid() + "-";
      Path run =
          (hasCache ? Files.createTempDirectory(runs, prefix) : Files.createTempDirectory(prefix))
              .toRealPath();
      try {
        removeAbandoned(runs);
        return new Supervisor(command, program, hasCache ? cache : run, run);
      } catch (IOException | RuntimeException e) {
        Leftovers.delete(run);
        throw e;
      }
    } catch (IOException e) {
      throw IoErrors.cannot("write", String.valueOf(e.getMessage()), e);
    }
  }

  private static Path program(Command command) {
    String name = command.words().get(0);
    Path found =
        name.contains("/")
            ? command.directory().toAbsolutePath().resolve(name)
            : ShadowPath.find(command.builder().environment().getOrDefault("PATH", ""), name);
    if (found == null || !Folders.isProgram(found)) {
      throw new BadInputException(
          Location.NONE,
          name + (found == null ? " is not on the PATH." : " is not a program that can be run."));
    }
    return found;
  }

  /** A run's folder is left behind only if the watchdog was killed too. */
  private static void removeAbandoned(Path runs) {
    for (Path run : Folders.list(runs)) {
      String pid = Folders.name(run).replaceFirst("^overbridge-(\\d+)-.*", "$1");
      try {
        if (pid.matches("\\d{1,18}")
            && !Watchdog.isRunning(Long.parseLong(pid))
            && Files.getLastModifiedTime(run).toInstant().plus(ABANDONED).isBefore(Instant.now())) {
          Leftovers.delete(run);
        }
      } catch (IOException expected) {
        // Another run is removing it.
      }
    }
  }

  /** Returns a folder for what later runs can use again. */
  public Path cache() {
    return cache;
  }

  /** Returns how the engine that started a plugin looks for others. */
  public PluginSearch search(PluginLaunch launch, @Nullable ProjectFile project) {
    return new PluginSearch(home, path, launch.search(), project);
  }

  /** Puts a stand-in before each plugin that Pulumi has downloaded since the start. */
  public void adoptDownloads() {
    try {
      home.adoptDownloads();
    } catch (IOException e) {
      throw IoErrors.cannot("write", "Pulumi's plugin cache", e);
    }
  }

  /**
   * Runs the command on this process's own streams, and returns its exit status. Interrupting the
   * thread interrupts the command, which is still waited for.
   */
  @SuppressWarnings("try") // The signals are taken just by being open.
  public int run(BiFunction<PluginLaunch, Peer, Route> routes) {
    ProcessBuilder builder = command.builder();
    List<String> words = new ArrayList<>(command.words());
    words.set(0, path.inPlaceOf(program).toString());
    home.enter(builder.environment());
    builder.environment().merge("PATH", path.folder() + ":", (rest, first) -> first + rest);

    Semaphore news = new Semaphore(0);
    CompletableFuture<Process> started = new CompletableFuture<>();
    List<String> taken = command.takesSignals() ? List.of("INT", "TERM", "HUP") : List.of();
    try (Signals signals = new Signals(taken, name -> pass(name, started.join()));
        RelayPorts ports =
            new RelayPorts(
                run,
                (launch, peer) -> {
                  news.release();
                  return routes.apply(launch, peer);
                })) {
      // gRPC loads while Pulumi does. A stand-in waits for it.
      started.complete(command.start(builder.command(words)));
      return await(started.join(), ports, news);
    } catch (IOException e) {
      throw IoErrors.cannot("run", command.words().get(0), e);
    }
  }

  private void pass(String signal, Process process) {
    if (process.isAlive()) {
      watchdog.pass(signal, process.pid());
    }
  }

  /** At Ctrl-C a shell may end at once, while the Pulumi that it started finishes its steps. */
  private int await(Process process, RelayPorts ports, Semaphore news) throws IOException {
    CompletableFuture<?> unused = process.onExit().thenRun(news::release);
    boolean interrupted = false;
    watchdog.watch(Set.of(process.pid()));
    Set<Long> engines = new HashSet<>();
    try {
      ports.tend();
      Service.rehearse();
      while (true) {
        ports.running().forEach(launch -> engines.add(launch.enginePid()));
        engines.removeIf(pid -> !Watchdog.isRunning(pid));
        Set<Long> running = new HashSet<>(engines);
        if (process.isAlive()) {
          running.add(process.pid());
        }
        if (running.isEmpty()) {
          return process.exitValue();
        }
        watchdog.watch(running);
        ports.tend();
        try {
          news.tryAcquire(process.isAlive() ? 500 : 50, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
          interrupted = true;
          pass("INT", process);
        }
      }
    } finally {
      // The command still runs only if no port could be opened, and must not go on unrelayed.
      process.destroy();
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** Gives the user's home what Pulumi added to the run's, and removes the run's folder. */
  @Override
  public void close() throws IOException {
    try {
      home.close();
    } finally {
      Leftovers.delete(run);
      watchdog.close();
    }
  }
}
