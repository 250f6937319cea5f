package dev.overbridge.relay.process;

import dev.overbridge.stack.StackResource;
import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Has the real {@code pulumi} install what a deployment lacks, into the user's own cache. */
public final class PluginInstaller {
  private final PulumiProcess pulumi;
  private final Map<String, CompletableFuture<Boolean>> attempts = new ConcurrentHashMap<>();
  private final List<Obstacle> failures = new CopyOnWriteArrayList<>();

  PluginInstaller(PulumiProcess pulumi) {
    this.pulumi = pulumi;
  }

  /** Installs a provider unless Pulumi would find one, or the user has turned downloads off. */
  public void require(WantedPlugin plugin) {
    if (isMissing(plugin) && !downloadsAreOff()) {
      install(plugin);
    }
  }

  public boolean isMissing(WantedPlugin plugin) {
    return !plugin.name().equals("pulumi")
        && pulumi.plugins().find(plugin.name(), plugin.version()) == null;
  }

  /** Answers Pulumi's request for a download. The state may have a checksum for the plugin. */
  boolean download(WantedPlugin plugin) {
    if (plugin.kind().equals(WantedPlugin.RESOURCE)) {
      prepareForState();
    }
    return install(plugin);
  }

  /**
   * Installs the providers of the stack's state that cannot wait. It costs an export, so it is for
   * when a plugin is known or likely to be missing.
   */
  public synchronized void prepareForState() {
    for (StackResource provider :
        downloadsAreOff() ? List.<StackResource>of() : pulumi.providersOfState()) {
      WantedPlugin plugin = WantedPlugin.of(provider);
      if (plugin.cannotWait()) {
        require(plugin);
      }
    }
  }

  /** Does so after a deployment has failed, and returns whether that installed anything. */
  public boolean catchUpWithState() {
    int before = pulumi.home().plugins().size();
    prepareForState();
    return pulumi.home().plugins().size() > before;
  }

  private boolean downloadsAreOff() {
    return pulumi.isSet("PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION");
  }

  /** Each is tried once, so one that failed its checksum is not then installed without. */
  private boolean install(WantedPlugin plugin) {
    CompletableFuture<Boolean> attempt = new CompletableFuture<>();
    CompletableFuture<Boolean> earlier = attempts.putIfAbsent(plugin.toString(), attempt);
    if (earlier != null) {
      return earlier.join();
    }
    try {
      attempt.complete(run(plugin));
    } finally {
      attempt.complete(false);
    }
    return attempt.join();
  }

  private boolean run(WantedPlugin plugin) {
    String usual = "github://api.github.com/pulumi/pulumi-" + plugin.name();
    boolean isUsual = plugin.server().isEmpty() || plugin.server().equals(usual);
    String reason;
    try {
      // Naming the usual server would lose the second one that Pulumi tries after it.
      Outputs.Result result = run(plugin, isUsual ? "" : plugin.server());
      if (isUsual && result.lastLine().contains("Unable to resolve package")) {
        // The command, unlike the engine, tries that server only for the names that it knows.
        result = run(plugin, usual);
      }
      if (result.succeeded()) {
        pulumi.home().ensure();
        return true;
      }
      // A server's address may have a password in it.
      reason = result.lastLine().replaceAll("://[^/\\s]*@", "://").replaceAll("\\?\\S*", "");
    } catch (IOException e) {
      reason = String.valueOf(e.getMessage());
    }
    failures.add(
        new Obstacle(
            "The plugin " + plugin.name() + " could not be installed: " + reason,
            "See whether this works: pulumi plugin install " + plugin));
    return false;
  }

  private Outputs.Result run(WantedPlugin plugin, String server) throws IOException {
    List<String> words = new ArrayList<>(List.of("plugin", "install"));
    if (!server.isEmpty()) {
      words.add("--server=" + server);
    }
    if (plugin.checksums().containsKey(platform())) {
      words.add("--checksum=" + plugin.checksums().get(platform()));
    }
    if (!plugin.version().isEmpty()) {
      words.add("--exact");
    }
    words.addAll(List.of("--", plugin.kind(), plugin.name(), plugin.version()));
    words.remove("");
    // In a project, or with the registry, the command may choose another plugin than the engine.
    ProcessBuilder builder = pulumi.command(words).directory(new File("/"));
    builder.environment().put("PULUMI_DISABLE_REGISTRY_RESOLVE", "true");
    return Outputs.of(builder.redirectErrorStream(true), Duration.ofHours(1));
  }

  private static String platform() {
    return (System.getProperty("os.name").startsWith("Mac") ? "darwin-" : "linux-")
        + (System.getProperty("os.arch").equals("aarch64") ? "arm64" : "amd64");
  }

  public List<Obstacle> failures() {
    return List.copyOf(failures);
  }
}
