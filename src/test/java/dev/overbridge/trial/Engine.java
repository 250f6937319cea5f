package dev.overbridge.trial;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.Overbridge;
import dev.overbridge.Plan;
import dev.overbridge.PlanResult;
import dev.overbridge.Run;
import dev.overbridge.RunResult;
import dev.overbridge.files.Leftovers;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Format;
import dev.overbridge.finding.Level;
import dev.overbridge.testing.RealProviders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The real Pulumi CLI, with the trial's language host and the dynamic bridge. */
final class Engine {
  private static final Path BUILT = Path.of("target/trial").toAbsolutePath();
  private static final Path RIG = RealProviders.tools().resolve("rig").toAbsolutePath();
  private static final Path BRIDGE = RIG.resolve("plugins/pulumi-resource-terraform-provider");
  private static final Pattern RULE =
      Pattern.compile("\\[([a-z]+(?:-[a-z]+)+)]\\s*(<\\{%reset%}>)?\\s*$");

  /** The host interrupts the process that TRIAL_ENGINE names. */
  private static final String SCRIPT =
      "export TRIAL_ENGINE=$$; exec pulumi \"$@\" </dev/null >output 2>&1";

  private final Path folder;
  private final Path emptyProject;
  private final String vaultAddress;
  private final @Nullable PluginServer downloads;

  /** Vault keeps the stacks' key, as a passphrase would take a third of a run's time. */
  Engine(Path folder, Server vault, boolean emptiesCache) throws IOException {
    this.folder = folder;
    downloads = emptiesCache ? new PluginServer(folder, BRIDGE) : null;
    vaultAddress = "http://127.0.0.1:" + vault.variables().get("port");
    for (Protection protection : Protection.values()) {
      Path plugin = home(protection).resolve("plugins/resource-terraform-provider-v1.0.0");
      Files.createSymbolicLink(
          Files.createDirectories(plugin).resolve(BRIDGE.getFileName()),
          protection == Protection.GO_FILE ? BUILT.resolve("standin") : BRIDGE);
    }
    emptyProject = Files.createDirectory(folder.resolve("empty"));
    Files.writeString(emptyProject.resolve("Pulumi.yaml"), "name: trial\nruntime: trial\n");
    Ending init =
        run(
            emptyProject,
            Map.of(),
            List.of("stack", "init", "dev", "--secrets-provider=hashivault://stacks"));
    assertThat(init.status()).as(init.output()).isZero();
  }

  /** Returns the folder of a project with an empty stack. */
  Path newProject() throws IOException {
    Path project = Files.createTempDirectory(folder, "project");
    try (Stream<Path> files = Files.walk(emptyProject)) {
      for (Path file : files.skip(1).toList()) {
        Files.copy(file, project.resolve(emptyProject.relativize(file)));
      }
    }
    return project;
  }

  private Path home(Protection protection) {
    return folder.resolve("home-" + protection);
  }

  /** Runs plain Pulumi. */
  Ending run(Path project, Map<String, String> ofServer, List<String> arguments)
      throws IOException {
    return run(project, ofServer, arguments, Protection.PLAIN, List.of());
  }

  /**
   * Runs Pulumi. If the arguments ask for the event log {@code events}, the ending tells of it.
   *
   * @param allowed the URNs for {@code overbridge run --allow}
   */
  Ending run(
      Path project,
      Map<String, String> ofServer,
      List<String> arguments,
      Protection protection,
      List<String> allowed)
      throws IOException {
    List<String> command = new ArrayList<>(List.of("sh", "-c", SCRIPT, "sh"));
    command.addAll(arguments);
    Map<String, String> environment = Data.merged(environment(project, protection), ofServer);
    Files.write(project.resolve("events"), new byte[0]);
    if (protection != Protection.RUN) {
      ProcessBuilder builder = new ProcessBuilder(command).directory(project.toFile());
      builder.environment().clear();
      builder.environment().putAll(environment);
      return ending(project, builder.start().onExit().join().exitValue(), null);
    }
    Run run = Overbridge.run(command).directory(project);
    allowed.forEach(run::allow);
    System.getenv().keySet().forEach(name -> run.environment(name, null));
    environment.forEach(run::environment);
    RunResult result = downloads == null ? run.run() : fromEmptyCache(run, downloads);
    return ending(project, result.wasStopped() ? 1 : result.commandStatus(), result);
  }

  private RunResult fromEmptyCache(Run run, PluginServer server) {
    Leftovers.delete(home(Protection.RUN).resolve("plugins"));
    server.variables().forEach(run::environment);
    int before = server.downloads();
    RunResult result = run.run();
    assertThat(server.downloads() - before).as("downloads of the bridge").isOne();
    return result;
  }

  void close() {
    if (downloads != null) {
      downloads.close();
    }
  }

  /**
   * Runs {@code overbridge plan} with those arguments of a {@code pulumi up} that a preview takes.
   */
  Ending plan(
      Path project, Map<String, String> ofServer, List<String> arguments, List<String> allowed) {
    Plan plan = Overbridge.plan().directory(project);
    plan.pulumiFlags(
        arguments.stream()
            .filter(word -> word.matches("--(stack|replace|target|refresh).*"))
            .toList());
    allowed.forEach(plan::allow);
    System.getenv().keySet().forEach(name -> plan.environment(name, null));
    Data.merged(environment(project, Protection.RUN), ofServer).forEach(plan::environment);
    try {
      PlanResult result = plan.run();
      List<String> findings =
          result.findings().stream()
              .map(each -> each.level().label() + " " + each.rule().id())
              .toList();
      return new Ending(
          result.hasFindingsAt(Level.ERROR) ? 1 : 0,
          Set.of(),
          Set.of(),
          findings,
          result.render(Format.TEXT));
    } catch (BadInputException e) {
      return new Ending(2, Set.of(), Set.of(), List.of(), String.valueOf(e.getMessage()));
    }
  }

  private Map<String, String> environment(Path project, Protection protection) {
    return Map.ofEntries(
        Map.entry("PATH", RIG.resolve("bin") + ":" + BUILT.resolve("bin") + ":/usr/bin:/bin"),
        Map.entry("HOME", folder.toString()),
        Map.entry("USER", "trial"),
        // Collecting garbage less often saves much of a short process's time.
        Map.entry("GOGC", "800"),
        Map.entry("OVERBRIDGE_CACHE", BUILT.resolve("cache").toString()),
        Map.entry("TRIAL_BRIDGE", BRIDGE.toString()),
        Map.entry("TRIAL_GO_FILE", "true"),
        Map.entry("PULUMI_HOME", home(protection).toString()),
        Map.entry("PULUMI_BACKEND_URL", project.toUri().toString()),
        Map.entry("VAULT_SERVER_URL", vaultAddress),
        Map.entry("VAULT_SERVER_TOKEN", "trial"),
        Map.entry("PULUMI_DEBUG_COMMANDS", "true"),
        Map.entry("PULUMI_SKIP_CHECKPOINTS", "true"),
        Map.entry("PULUMI_SKIP_UPDATE_CHECK", "true"),
        Map.entry("PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION", "true"));
  }

  private static Ending ending(Path project, int status, @Nullable RunResult relayed)
      throws IOException {
    Set<String> deleted = new TreeSet<>();
    Set<String> updated = new TreeSet<>();
    List<String> findings = new ArrayList<>();
    for (String line : Files.readAllLines(project.resolve("events"))) {
      JsonNode event = Data.JSON.readTree(line);
      JsonNode step = event.at("/resourcePreEvent/metadata");
      if (step.path("op").asText().startsWith("delete")) {
        deleted.add(step.path("urn").asText());
      } else if (step.path("op").asText().equals("update")) {
        updated.add(step.path("urn").asText());
      }
      Matcher rule = RULE.matcher(event.at("/diagnosticEvent/message").asText());
      if (relayed == null && rule.find()) {
        findings.add(
            event.at("/diagnosticEvent/severity").asText().replace("info", "note")
                + " "
                + rule.group(1));
      }
    }
    String output = Files.readString(project.resolve("output"));
    if (relayed != null) {
      for (Finding finding : relayed.findings()) {
        findings.add(finding.level().name().toLowerCase(Locale.ROOT) + " " + finding.rule().id());
      }
      output += relayed.render(Format.TEXT);
    }
    // The command run exits 1 at an error. The Go file cannot, so its error counts as that.
    Ending ending = new Ending(status, deleted, updated, findings, output);
    return status == 0 && ending.hasGuardError()
        ? new Ending(1, deleted, updated, findings, output)
        : ending;
  }
}
