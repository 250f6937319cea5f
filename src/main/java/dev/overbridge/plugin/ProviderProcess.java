package dev.overbridge.plugin;

import dev.overbridge.plugin.ProviderFailure.Kind;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** One run of a provider binary. It ends, and its files go, when it is closed or the JVM exits. */
final class ProviderProcess implements AutoCloseable {
  /** How a script and an ELF, PE, Mach-O or universal binary begin. */
  private static final List<String> PROGRAM_MARKS =
      List.of("2321", "7f454c46", "4d5a", "cffaedfe", "cefaedfe", "cafebabe");

  private static final int LONGEST_HANDSHAKE = 8192;
  private static final long EXIT_SECONDS = 5;
  private static final long LAST_LINE_SECONDS = 2;

  private static final Set<ProviderProcess> RUNNING = new HashSet<>();
  private static boolean exiting;

  static {
    // Plugins ignore Ctrl-C, and leave it to their host to end them.
    Runtime.getRuntime().addShutdownHook(new Thread(ProviderProcess::closeAll, "provider-cleanup"));
  }

  private final Process process;
  private final ScratchHome home;
  private final ErrorLog log;
  private final CompletableFuture<String> firstLine = new CompletableFuture<>();

  /**
   * Children seen so far. Once their parent has crashed, they can no longer be found through it.
   */
  private final Set<ProcessHandle> children = ConcurrentHashMap.newKeySet();

  private ProviderProcess(Process process, ScratchHome home) {
    this.process = process;
    this.home = home;
    log = new ErrorLog(process.getErrorStream());
    Thread reader = new Thread(this::readOutput, "provider-stdout");
    reader.setDaemon(true);
    reader.start();
    // A child may keep the output open after the provider exits, so stop waiting soon after that.
    var unused = process.onExit().thenRun(this::stopWaitingSoon);
  }

  private void stopWaitingSoon() {
    var unused = firstLine.completeOnTimeout("", LAST_LINE_SECONDS, TimeUnit.SECONDS);
  }

  /** Runs a binary, with the words of {@code launcher} before it. */
  static ProviderProcess start(List<String> launcher, Path binary) throws ProviderFailure {
    try {
      requireProgram(binary);
      List<String> command = new ArrayList<>(launcher);
      command.add(binary.toAbsolutePath().toString());
      return start(command, Map.of());
    } catch (IOException e) {
      throw new ProviderFailure(Kind.DID_NOT_START, "cannot be run: " + e.getMessage());
    }
  }

  /** Runs a command as a provider is run, with some more variables. */
  static ProviderProcess start(List<String> command, Map<String, String> variables)
      throws IOException {
    synchronized (RUNNING) {
      stopIfExiting();
      ProviderProcess started = launch(command, variables, ScratchHome.create());
      RUNNING.add(started);
      return started;
    }
  }

  long pid() {
    return process.pid();
  }

  Path home() {
    return home.path();
  }

  private static void stopIfExiting() {
    synchronized (RUNNING) {
      if (exiting) {
        throw new CancellationException("the program is exiting");
      }
    }
  }

  private static void requireProgram(Path binary) throws IOException, ProviderFailure {
    if (!Files.isRegularFile(binary)) {
      String problem = Files.isDirectory(binary) ? "is a directory" : "does not exist";
      throw new ProviderFailure(Kind.DID_NOT_START, problem);
    }
    String start;
    try (InputStream in = Files.newInputStream(binary)) {
      start = HexFormat.of().formatHex(in.readNBytes(4));
    }
    // The JDK would hand any other executable file to the shell, line by line.
    if (PROGRAM_MARKS.stream().noneMatch(start::startsWith)) {
      String problem = start.startsWith("504b") ? "is a zip file; unpack it" : "is not a program";
      throw new ProviderFailure(Kind.DID_NOT_START, problem);
    } else if (!Files.isExecutable(binary)) {
      throw new ProviderFailure(Kind.DID_NOT_START, "is not executable; try chmod +x");
    }
  }

  private static ProviderProcess launch(
      List<String> command, Map<String, String> variables, ScratchHome home) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.directory(home.path().toFile()).environment().clear();
    builder.environment().putAll(home.environment());
    builder.environment().putAll(variables);
    try {
      return new ProviderProcess(builder.start(), home);
    } catch (IOException e) {
      home.delete();
      throw e;
    }
  }

  private void readOutput() {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    try (InputStream in = process.getInputStream()) {
      process.getOutputStream().close();
      for (int b = in.read(); b >= 0 && line.size() < LONGEST_HANDSHAKE; b = in.read()) {
        if (b == '\n' && line.size() > 0) {
          break;
        }
        line.write(b);
      }
      firstLine.complete(line.toString(StandardCharsets.UTF_8));
      in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      firstLine.complete("");
    }
  }

  String awaitFirstLine(Duration limit) throws ProviderFailure {
    String line;
    try {
      line = firstLine.get(limit.toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException | ExecutionException e) {
      throw new ProviderFailure(
          Kind.TIMED_OUT, "printed no handshake within " + Timeouts.describe(limit));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    }
    if (line.isBlank()) {
      throw new ProviderFailure(Kind.DID_NOT_START, "printed no handshake: " + howItEnded());
    }
    process.descendants().forEach(children::add);
    return line;
  }

  /** Waits briefly for a process that seems to be dying, and says why it died. */
  String howItEnded() {
    stopIfExiting(); // If Java is exiting we killed it ourselves, and it did not crash.
    if (!awaitExit()) {
      return "it closed the connection";
    }
    String words = log.lastWords();
    return words.startsWith("panic")
        ? words
        : "exit status " + process.exitValue() + (words.isEmpty() ? "" : ", after: " + words);
  }

  private boolean awaitExit() {
    boolean interrupted = Thread.interrupted();
    try {
      return process.waitFor(EXIT_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      interrupted = true;
      return false;
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** A provider that only plans has nothing to save, so it is killed outright. */
  @Override
  public void close() {
    if (process.isAlive()) {
      process.descendants().forEach(children::add);
    }
    process.toHandle().destroyForcibly();
    children.forEach(ProcessHandle::destroyForcibly);
    awaitExit();
    home.occupants().forEach(ProcessHandle::destroyForcibly);
    home.delete();
    synchronized (RUNNING) {
      RUNNING.remove(this);
    }
  }

  private static void closeAll() {
    List<ProviderProcess> running;
    synchronized (RUNNING) {
      exiting = true;
      running = List.copyOf(RUNNING);
    }
    running.forEach(ProviderProcess::close);
  }
}
