package dev.overbridge.relay.process;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.relay.process.ProjectFile.LocalPlugin;
import dev.overbridge.relay.rpc.Peer;
import dev.overbridge.relay.rpc.RelayServer;
import dev.overbridge.relay.rpc.Route;
import dev.overbridge.report.Terminal;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Gets each {@code pulumi} of a command ready, so that every plugin that it can reach is relayed.
 * It answers pulumi.sh, which stands in for the {@code pulumi} on the PATH.
 */
final class PulumiStarts {
  /** The id of the command's own environment, which a Pulumi has if it came another way. */
  static final String COMMAND = "0";

  /** What pulumi.sh says of its environment, after its directory. */
  private static final List<String> TOLD =
      List.of(
          Surroundings.PATH,
          "HOME",
          ShadowHome.HOME,
          ShadowHome.CREDENTIALS,
          Surroundings.DOWNLOADS,
          Surroundings.PROVIDERS,
          Surroundings.LANGUAGES,
          Surroundings.IGNORES_PATH);

  private final Command command;
  private final RunFolder folder;
  private final File calls;
  private final Surroundings surroundings;
  private final Relays relays;
  private final Map<String, PulumiProcess> started = new ConcurrentHashMap<>();
  private final Map<PulumiProcess, Map<String, String>> entered = new ConcurrentHashMap<>();
  private final List<Obstacle> refusals = new CopyOnWriteArrayList<>();
  private final List<AutoCloseable> attached = new CopyOnWriteArrayList<>();
  private @Nullable Path named;
  private @Nullable PulumiProcess ofTheCommand;

  /** {@code named} is the command's own program, if that is a Pulumi. */
  PulumiStarts(
      Command command,
      @Nullable Path named,
      RunFolder folder,
      Surroundings surroundings,
      Relays relays) {
    this.command = command;
    this.named = named;
    this.folder = folder;
    this.calls = folder.path().resolve("calls").toFile();
    this.surroundings = surroundings;
    this.relays = relays;
  }

  /** Answers each stand-in that is waiting. One that gets no answer fails, and names the folder. */
  void answerAll() {
    for (String file : Objects.requireNonNullElse(calls.list(), new String[0])) {
      if (file.endsWith(".ask")) {
        Path ask = calls.toPath().resolve(file);
        try {
          List<String> fields = Processes.fields(Files.readAllBytes(ask));
          if (fields.size() == TOLD.size() + 2) {
            answer(ask, Long.parseLong(file.substring(0, file.indexOf('.'))), fields);
          }
        } catch (IOException e) {
          refusals.add(unusable(e));
        }
      }
    }
  }

  private void answer(Path ask, long pid, List<String> fields) throws IOException {
    Path answer = ask.resolveSibling(pid + ".answer");
    try {
      Files.deleteIfExists(answer);
      Scripts.write(answer, orders(pid, fields));
    } finally {
      Files.delete(ask);
    }
  }

  private Obstacle unusable(IOException cause) {
    Finding finding = RunFolder.unusable(folder.path(), cause).findings().get(0);
    return new Obstacle(folder.path() + ": " + finding.message(), String.valueOf(finding.remedy()));
  }

  private String orders(long pid, List<String> fields) throws IOException {
    Path directory = Path.of(fields.get(0));
    Map<String, String> own = environmentOf(pid);
    for (int i = 0; i < TOLD.size(); i++) {
      own.put(TOLD.get(i), fields.get(i + 1));
      own.remove(TOLD.get(i), "");
    }
    Path found = named != null ? named : onPath(own, directory);
    named = null;
    if (found == null) {
      return "echo 'pulumi: not found' >&2; exit 127\n";
    }
    // The first argument is the stand-in itself.
    PulumiCommandLine line =
        PulumiCommandLine.of(Processes.arguments(pid).stream().skip(1).toList(), own);
    if (line.isRemote()) {
      return refuse(Refusals.REMOTE);
    }
    Map<String, String> environment = new HashMap<>(own);
    if (!line.mayDeploy()) {
      if (line.runsACommand()) {
        enterAsCommand(surroundings, environment, directory);
      }
      return Scripts.changes(own, environment) + Scripts.set("pulumi", found);
    }
    if (own.containsKey(Surroundings.PROVIDERS)) {
      return refuse(Refusals.DEBUGGED);
    }
    try {
      return deploy(found, line, directory, own);
    } catch (BadInputException e) {
      return refuse(
          new Obstacle(String.valueOf(e.getMessage()), "Fix that, and run the command again."));
    } catch (RuntimeException e) {
      // Its message may hold a secret.
      String fault = "Overbridge failed with " + e.getClass().getSimpleName() + ".";
      return refuse(new Obstacle(fault, "That is a fault of its own: please report it."));
    }
  }

  private String deploy(Path found, PulumiCommandLine line, Path directory, Map<String, String> own)
      throws IOException {
    Path program = real(found, own, directory);
    ShadowHome home = surroundings.home(own, directory);
    ShadowPath path = surroundings.path(own, program);
    Map<String, String> plain = surroundings.own(own);
    // Pulumi's own commands run in other directories too.
    plain.computeIfPresent(ShadowHome.HOME, (name, value) -> directory.resolve(value).toString());
    PulumiProcess pulumi =
        new PulumiProcess(
            new PulumiProcess.Start(
                program, line, directory.resolve(line.directory()).normalize(), plain),
            home,
            path,
            surroundings);
    pulumi.refuse(PulumiBinary.tooOld(pulumi, folder.cache()));
    pulumi.refuse(Refusals.ofLocalProviders(pulumi));
    if (!pulumi.obstacles().isEmpty()) {
      return refuse(pulumi.obstacles().get(0));
    }
    String id = String.valueOf(started.size() + 1);
    Map<String, String> environment = new HashMap<>(own);
    surroundings.enter(environment, home, path, id);
    attach(pulumi, environment);
    String client =
        line.client().isEmpty() ? "" : "127.0.0.1:" + relay(pulumi, Peer.at(line.client()));
    environment.computeIfPresent("PULUMI_OPTION_CLIENT", (name, address) -> client);
    if (path.pulumi().equals(program)) {
      // With no host beside it, it is a wrapper, and the real one may be anywhere.
      pulumi.cameAnotherWay();
    }
    entered.put(pulumi, environment);
    started.put(id, pulumi);
    return Scripts.changes(own, environment)
        + Scripts.set("pulumi", path.pulumi())
        + Scripts.set("client", client);
  }

  /** Has Pulumi attach to a relay for each plugin that it would otherwise reach directly. */
  private void attach(PulumiProcess pulumi, Map<String, String> environment) throws IOException {
    List<String> providers = new ArrayList<>();
    List<String> languages = new ArrayList<>();
    for (String entry : environment.getOrDefault(Surroundings.LANGUAGES, "").split(",", -1)) {
      if (entry.matches(".+:\\d{1,5}")) {
        languages.add(entry.split(":", 2)[0] + ":" + relay(pulumi, Peer.at(entry)));
      }
    }
    for (LocalPlugin plugin : pulumi.plugins().localBinaries()) {
      AttachedPlugin port = new AttachedPlugin(plugin, pulumi, relays);
      attached.add(port);
      (plugin.kind().equals(StandIns.LANGUAGE) ? languages : providers).add(port.entry());
    }
    environment.put(Surroundings.PROVIDERS, String.join(",", providers));
    environment.put(Surroundings.LANGUAGES, String.join(",", languages));
  }

  private int relay(PulumiProcess pulumi, Peer host) {
    Route route = relays.toRunningHost(pulumi, host);
    RelayServer server = new RelayServer(port -> route);
    attached.addAll(List.of(server, host));
    return server.port();
  }

  private String refuse(Obstacle obstacle) {
    refusals.add(obstacle);
    String message = "overbridge run stopped this: " + Terminal.safe(obstacle.problem());
    return "overbridge_fail " + Scripts.quoted(message) + "\n";
  }

  /** Only Linux shows another process's environment. */
  private Map<String, String> environmentOf(long pid) {
    Map<String, String> shown = Processes.environment(pid);
    return shown != null ? shown : new HashMap<>(command.builder().environment());
  }

  /**
   * Makes an environment that of a script. A Pulumi that it does not start from the PATH still gets
   * stand-ins through it.
   */
  static void enterAsCommand(
      Surroundings surroundings, Map<String, String> environment, Path directory)
      throws IOException {
    Path found = onPath(environment, directory);
    ShadowPath path =
        surroundings.path(environment, found == null ? null : real(found, environment, directory));
    surroundings.enter(environment, surroundings.home(environment, directory), path, COMMAND);
    surroundings.putPulumiFirst(environment);
  }

  private static @Nullable Path onPath(Map<String, String> own, Path directory) {
    return ShadowPath.find(own.getOrDefault(Surroundings.PATH, ""), directory, "pulumi");
  }

  private static Path real(Path found, Map<String, String> own, Path directory) throws IOException {
    ProcessBuilder builder = new ProcessBuilder().directory(directory.toAbsolutePath().toFile());
    builder.environment().putAll(own);
    return PulumiBinary.behind(found, builder);
  }

  /** Returns the Pulumi that has started a plugin, after a look at how it searches for others. */
  synchronized PulumiProcess behind(Claim claim) throws IOException {
    PulumiProcess pulumi = started.get(String.valueOf(surroundings.idIn(claim.search())));
    if (pulumi == null) {
      pulumi = cameAnotherWay(claim.enginePid(), claim.directory(), claim.search());
    }
    Map<String, String> given = entered.getOrDefault(pulumi, Map.of());
    if (!Objects.equals(claim.search().get(Surroundings.PATH), given.get(Surroundings.PATH))) {
      pulumi.cameAnotherWay();
    }
    if (claim.isLanguage()) {
      pulumi.learnFromHost(claim.pid());
    }
    pulumi.refuse(Refusals.ofSearch(claim, pulumi, given, surroundings));
    return pulumi;
  }

  /** For a Pulumi that was started by its full path, or from a PATH that the command has set. */
  private PulumiProcess cameAnotherWay(long pid, Path directory, Map<String, String> search)
      throws IOException {
    PulumiProcess known = started.get("pid " + pid);
    if (known != null) {
      return known;
    }
    Map<String, String> environment = environmentOf(pid);
    search.forEach(environment::putIfAbsent);
    Map<String, String> own = surroundings.own(environment);
    Path program =
        Path.of(
            ProcessHandle.of(pid).flatMap(process -> process.info().command()).orElse("pulumi"));
    PulumiProcess pulumi =
        new PulumiProcess(
            new PulumiProcess.Start(
                program, PulumiCommandLine.of(Processes.arguments(pid), own), directory, own),
            surroundings.home(own, directory),
            surroundings.path(own, null),
            surroundings);
    if (program.endsWith("pulumi")) {
      pulumi.refuse(PulumiBinary.tooOld(pulumi, folder.cache()));
    }
    started.put("pid " + pid, pulumi);
    return pulumi;
  }

  /** Installs a plugin that a Pulumi is about to download, and returns whether that worked. */
  boolean download(String id, WantedPlugin plugin) {
    try {
      PulumiProcess pulumi = id.equals(COMMAND) ? ofTheCommand() : started.get(id);
      return pulumi != null && pulumi.installer().download(plugin);
    } catch (IOException | BadInputException e) {
      return false;
    }
  }

  /** A download does not show who wants it, so the Pulumi on the command's PATH installs it. */
  private synchronized @Nullable PulumiProcess ofTheCommand() throws IOException {
    Map<String, String> own = command.builder().environment();
    Path directory = command.directory().toAbsolutePath();
    Path found = onPath(own, directory);
    if (found == null) {
      // There is none, so one of those that the command has started will do.
      found =
          ProcessHandle.current()
              .descendants()
              .flatMap(process -> process.info().command().stream())
              .map(Path::of)
              .filter(program -> program.endsWith("pulumi"))
              .findAny()
              .orElse(null);
    }
    if (ofTheCommand == null && found != null) {
      ofTheCommand =
          new PulumiProcess(
              new PulumiProcess.Start(found, new PulumiCommandLine(List.of()), directory, own),
              surroundings.home(own, directory),
              surroundings.path(own, null),
              surroundings);
    }
    return ofTheCommand;
  }

  /** Returns each Pulumi that may have deployed. */
  List<PulumiProcess> all() {
    return List.copyOf(started.values());
  }

  /** Returns why a Pulumi was not started. */
  List<Obstacle> refusals() {
    return List.copyOf(refusals);
  }

  void close() {
    for (AutoCloseable each : attached) {
      try {
        each.close();
      } catch (Exception expected) {
        // Its port closes with this process at the latest.
      }
    }
  }
}
