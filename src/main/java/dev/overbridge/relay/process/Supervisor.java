package dev.overbridge.relay.process;

import dev.overbridge.files.IoErrors;
import dev.overbridge.files.Leftovers;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.relay.rpc.http2.Threads;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Runs a command among stand-ins, in a private folder that lasts as long as the run. */
public final class Supervisor implements AutoCloseable {
  private static final long TICK_MILLIS = 20;
  private static final long FIRST_TICKS = 100;

  /** A deletion of the folder may still be under way when it is first made again. */
  private static final long TICKS_OF_RESTORING = 100;

  /**
   * How the command ended.
   *
   * @param deployers each Pulumi that may have deployed
   * @param refusals why a Pulumi was not started
   * @param isHarmless whether the command is one of Pulumi's that cannot deploy
   */
  public record Ended(
      int status, List<PulumiProcess> deployers, List<Obstacle> refusals, boolean isHarmless) {}

  private final Command command;
  private final Path program;
  private final RunFolder folder;
  private final DownloadServer downloads;
  private final Surroundings surroundings;
  private final Watchdog watchdog;
  private volatile boolean isOver;

  private Supervisor(Command command, Path program, RunFolder folder) throws IOException {
    this.command = command;
    this.program = program;
    this.folder = folder;
    downloads = new DownloadServer();
    surroundings = new Surroundings(folder.path(), downloads.rule());
    watchdog = new Watchdog(folder.path());
  }

  public static Supervisor prepare(Command command) {
    Path program = program(command);
    RunFolder folder = RunFolder.create(command);
    try {
      return new Supervisor(command, program, folder);
    } catch (IOException e) {
      Leftovers.delete(folder.path());
      throw RunFolder.unusable(folder.path(), e);
    }
  }

  private static Path program(Command command) {
    String name = command.words().get(0);
    String path = command.builder().environment().getOrDefault(Surroundings.PATH, "");
    Path found =
        name.contains("/")
            ? command.directory().toAbsolutePath().resolve(name)
            : ShadowPath.find(path, command.directory(), name);
    if (found == null || !Folders.isProgram(found)) {
      throw new BadInputException(
          Location.NONE,
          name + (found == null ? " is not on the PATH." : " is not a program that can be run."));
    }
    return found;
  }

  /** Returns a folder for what later runs can use again. It may not be usable. */
  public Path cache() {
    return folder.cache();
  }

  /** Returns a Pulumi that has no binary, no project and no plugins, and may download none. */
  public PulumiProcess imaginaryPulumi() {
    return surroundings.imaginaryPulumi();
  }

  public Watchdog watchdog() {
    return watchdog;
  }

  /**
   * Runs the command, and returns when it and each deployment of its have ended. Interrupting the
   * thread interrupts the command, which is still waited for.
   */
  @SuppressWarnings("try") // The signals are taken just by being open.
  public Ended run(Relays relays) {
    boolean isPulumi = program.endsWith("pulumi");
    ProcessBuilder builder = builder(isPulumi);
    PulumiStarts starts =
        new PulumiStarts(command, isPulumi ? program : null, folder, surroundings, relays);
    downloads.start(starts::download);
    Threads.start(() -> attend(starts));

    Semaphore news = new Semaphore(0);
    CompletableFuture<Child> started = new CompletableFuture<>();
    List<String> taken = command.takesSignals() ? List.of("INT", "TERM", "HUP") : List.of();
    RelayPorts.Routes routes =
        (claim, peer) -> {
          news.release();
          return relays.to(
              new PluginLaunch(
                  starts.behind(claim),
                  claim.isLanguage(),
                  claim.name(),
                  claim.binary(),
                  claim.engine(),
                  claim.environment()),
              peer);
        };
    try (Signals signals = new Signals(taken, name -> pass(name, started.join()));
        RelayPorts ports = new RelayPorts(folder.path(), routes)) {
      // The relay loads while Pulumi does. A stand-in waits for it.
      started.complete(start(builder, news));
      int status = await(started.join(), ports, news);
      PulumiCommandLine line =
          new PulumiCommandLine(command.words().subList(1, command.words().size()));
      return new Ended(
          status,
          starts.all(),
          starts.refusals(),
          isPulumi && !line.mayDeploy() && !line.runsACommand());
    } catch (IOException e) {
      throw IoErrors.cannot("run", command.words().get(0), e);
    } finally {
      isOver = true;
      starts.close();
    }
  }

  private ProcessBuilder builder(boolean isPulumi) {
    ProcessBuilder builder = command.builder();
    List<String> words = new ArrayList<>(command.words());
    words.set(0, (isPulumi ? surroundings.pulumiStandIn() : program).toString());
    Map<String, String> environment = builder.environment();
    if (!isPulumi) {
      try {
        PulumiStarts.enterAsCommand(surroundings, environment, command.directory());
      } catch (IOException e) {
        throw RunFolder.unusable(folder.path(), e);
      }
    }
    return builder.command(words);
  }

  private Child start(ProcessBuilder builder, Semaphore news) throws IOException {
    Child handedOver =
        command.takesSignals() && command.reader() == null ? Handover.start(builder) : null;
    if (handedOver != null) {
      return handedOver;
    }
    Process process = command.start(builder);
    CompletableFuture<?> unused = process.onExit().thenRun(news::release);
    return Child.of(process);
  }

  /** Answers the stand-ins for Pulumi, and makes the run's folder again if it is deleted. */
  private void attend(PulumiStarts starts) {
    // This runs fifty times a second, and File is several times cheaper than Files.
    File standIn = surroundings.pulumiStandIn().toFile();
    long restoreUntil = -1;
    for (long tick = 0; !isOver; tick++) {
      if (!standIn.exists()) {
        restoreUntil = tick + TICKS_OF_RESTORING;
      }
      try {
        if (tick <= restoreUntil) {
          restore();
        }
        starts.answerAll();
      } catch (IOException | RuntimeException expected) {
        // A stand-in that cannot go on fails, and names the folder. The running plugins go on.
      }
      boolean expectsPulumi = tick < FIRST_TICKS && starts.all().isEmpty();
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(expectsPulumi ? 2 : TICK_MILLIS));
    }
  }

  private synchronized void restore() throws IOException {
    if (!isOver) {
      surroundings.restore();
    }
  }

  private void pass(String signal, Child child) {
    if (child.status() == null) {
      watchdog.pass(signal, child.pid());
    }
  }

  /** At Ctrl-C a shell may end at once, while the Pulumi that it started finishes its steps. */
  private int await(Child child, RelayPorts ports, Semaphore news) {
    boolean interrupted = false;
    watchdog.watch(Set.of(child.pid()));
    Set<Long> engines = new HashSet<>();
    Set<Long> ancestors = Processes.ancestors();
    tend(ports);
    while (true) {
      ports.running().forEach(claim -> engines.add(claim.enginePid()));
      // An overbridge run round this one starts plugins too, and waits for this process.
      engines.removeIf(pid -> !Watchdog.isRunning(pid) || ancestors.contains(pid));
      Set<Long> running = new HashSet<>(engines);
      Integer status = child.status();
      if (status == null) {
        running.add(child.pid());
      } else if (running.isEmpty()) {
        if (interrupted) {
          Thread.currentThread().interrupt();
        }
        return status;
      }
      watchdog.watch(running);
      tend(ports);
      try {
        news.tryAcquire(
            status == null && !(child instanceof Handover) ? 250 : TICK_MILLIS,
            TimeUnit.MILLISECONDS);
      } catch (InterruptedException e) {
        interrupted = true;
        pass("INT", child);
      }
    }
  }

  private static void tend(RelayPorts ports) {
    try {
      ports.tend();
    } catch (IOException | UncheckedIOException expected) {
      // The relays that are open go on. A plugin that gets no port fails, and names the folder.
    }
  }

  /** Gives the user's home what Pulumi added to the run's, and removes the run's folder. */
  @Override
  public synchronized void close() throws IOException {
    isOver = true;
    try (downloads) {
      surroundings.close();
    } finally {
      Leftovers.delete(folder.path());
      watchdog.close();
    }
  }
}
