package dev.overbridge.relay.process;

import dev.overbridge.files.Content;
import dev.overbridge.stack.Projects;
import dev.overbridge.stack.StackExport;
import dev.overbridge.stack.StackResource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** One {@code pulumi} that deploys: what it was asked to do, and where its plugins are. */
public final class PulumiProcess {
  /**
   * How it was started.
   *
   * @param program the real binary
   * @param directory where it looks for its project
   * @param environment the user's own
   */
  record Start(
      Path program,
      PulumiCommandLine commandLine,
      Path directory,
      Map<String, String> environment) {}

  private final Start start;
  private final ShadowHome home;
  private final Surroundings surroundings;
  private final PluginSearch plugins;
  private final PluginInstaller installer = new PluginInstaller(this);
  private final List<Obstacle> obstacles = new CopyOnWriteArrayList<>();
  private @Nullable List<StackResource> providersOfState;
  private volatile boolean mayHideItsHost;
  private volatile @Nullable Map<String, String> addedSince;

  PulumiProcess(Start start, ShadowHome home, ShadowPath path, Surroundings surroundings) {
    this.start = start;
    this.home = home;
    this.surroundings = surroundings;
    this.plugins =
        new PluginSearch(
            home, path, isSet(Surroundings.IGNORES_PATH), ProjectFile.around(start.directory()));
  }

  public PulumiCommandLine commandLine() {
    return start.commandLine();
  }

  public Path directory() {
    return start.directory();
  }

  public PluginSearch plugins() {
    return plugins;
  }

  public PluginInstaller installer() {
    return installer;
  }

  Path program() {
    return start.program();
  }

  ShadowHome home() {
    return home;
  }

  boolean isSet(String variable) {
    String value = start.environment().getOrDefault(variable, "");
    return value.equals("1") || value.equalsIgnoreCase("true");
  }

  /** Returns a builder with its directory and the user's own environment, and no words yet. */
  public ProcessBuilder builder() {
    ProcessBuilder builder = new ProcessBuilder().directory(directory().toFile());
    builder.environment().clear();
    builder.environment().putAll(start.environment());
    builder.environment().putAll(Objects.requireNonNullElse(addedSince, Map.of()));
    return builder;
  }

  /** Pulumi takes variables from a stack's ESC environments after its start. A host shows them. */
  void learnFromHost(long pid) {
    Map<String, String> variables = addedSince == null ? Processes.environment(pid) : null;
    if (variables != null) {
      variables.keySet().removeIf(name -> name.equals("PATH") || name.startsWith("PULUMI_"));
      addedSince = variables;
    }
  }

  /** Returns whether its environment may have variables that Overbridge has not seen. */
  boolean mayHaveUnseenVariables() {
    return addedSince == null
        && Folders.list(Projects.root(directory())).stream()
            .filter(file -> Folders.name(file).matches("Pulumi\\..+\\.(ya?ml|json)"))
            .map(file -> Content.read(file.toString(), file).text())
            .anyMatch(
                text ->
                    text.lines()
                        .anyMatch(
                            line -> line.matches("(environment|\\s*\"environment\")\\s*:.*")));
  }

  /** Returns a command of the real Pulumi's, which asks the user nothing. */
  ProcessBuilder command(List<String> arguments) {
    List<String> words = new ArrayList<>(List.of(program().toString(), "--non-interactive"));
    words.addAll(arguments);
    ProcessBuilder builder = builder().command(words);
    // Those variables give a flag to every command that has one of the name.
    builder.environment().keySet().removeIf(name -> name.matches("PULUMI_OPTION_(?!STACK$).*"));
    builder.environment().put("PULUMI_SKIP_UPDATE_CHECK", "true");
    return builder;
  }

  /** Takes what Overbridge has added out of an environment that the engine gives a plugin. */
  public List<String> ownEnvironment(List<String> variables) {
    return surroundings.own(Processes.variables(variables)).entrySet().stream()
        .map(variable -> variable.getKey() + "=" + variable.getValue())
        .sorted()
        .toList();
  }

  /** Returns the folder in the user's own cache that the engine knows by its shadow. */
  public Path behind(Path folder) {
    return home.behind(folder);
  }

  /** Returns the providers of the stack's state, or none if it cannot be exported. */
  synchronized List<StackResource> providersOfState() {
    if (providersOfState == null) {
      StackExport export = new StackExporter(this).exportWithoutSecrets("");
      providersOfState =
          export == null
              ? List.of()
              : export.resources().stream()
                  .filter(resource -> resource.type().startsWith("pulumi:providers:"))
                  .toList();
    }
    return providersOfState;
  }

  /** Returns why it must not deploy, if anything. */
  public List<Obstacle> obstacles() {
    return obstacles;
  }

  void refuse(@Nullable Obstacle obstacle) {
    if (obstacle != null && !obstacles.contains(obstacle)) {
      obstacles.add(obstacle);
    }
  }

  /** Returns whether it may have found a language host that has no stand-in. */
  public boolean mayHideItsHost() {
    return mayHideItsHost;
  }

  void cameAnotherWay() {
    mayHideItsHost = true;
  }
}
