package dev.overbridge.relay.process;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The environment in which every plugin that Pulumi can find is a stand-in: those on the PATH,
 * those beside Pulumi, those of its cache, and those that it would download.
 */
final class Surroundings {
  static final String PATH = "PATH";
  static final String DOWNLOADS = "PULUMI_PLUGIN_DOWNLOAD_URL_OVERRIDES";
  static final String PROVIDERS = "PULUMI_DEBUG_PROVIDERS";
  static final String LANGUAGES = "PULUMI_DEBUG_LANGUAGES";
  static final String IGNORES_PATH = "PULUMI_IGNORE_AMBIENT_PLUGINS";

  private final Path run;
  private final String downloads;
  private final StandIns standIns;
  private final Map<List<Object>, ShadowHome> homes = new HashMap<>();
  private final Map<List<Object>, ShadowPath> paths = new HashMap<>();

  /** {@code downloads} is how every rule that redirects Pulumi's downloads begins. */
  Surroundings(Path run, String downloads) throws IOException {
    this.run = run;
    this.downloads = downloads;
    this.standIns = new StandIns(run, downloads);
    standIns.ensure();
  }

  PulumiProcess imaginaryPulumi() {
    Path nowhere = Path.of("/dev/null/nowhere");
    return new PulumiProcess(
        new PulumiProcess.Start(
            nowhere,
            new PulumiCommandLine(List.of("up")),
            nowhere,
            Map.of("PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION", "true")),
        new ShadowHome(nowhere, nowhere, standIns, ""),
        new ShadowPath(run.resolve("imaginary"), nowhere.toString(), null, standIns),
        this);
  }

  Path pulumiStandIn() {
    return standIns.pulumi();
  }

  /** Returns the shadow of the home that the user's environment names, up to date. */
  synchronized ShadowHome home(Map<String, String> own, Path directory) throws IOException {
    String named = own.getOrDefault(ShadowHome.HOME, "");
    String user = own.getOrDefault("HOME", "");
    Path real =
        named.isEmpty()
            ? Path.of(user.isEmpty() ? System.getProperty("user.home") : user, ".pulumi")
            : directory.toAbsolutePath().resolve(named).normalize();
    Path shadow = run.resolve("home-" + homes.size());
    ShadowHome home =
        homes.computeIfAbsent(
            List.of(real, named), key -> new ShadowHome(real, shadow, standIns, named));
    home.ensure();
    return home;
  }

  /** Returns the folder of stand-ins for the user's PATH, up to date. */
  synchronized ShadowPath path(Map<String, String> own, @Nullable Path pulumi) throws IOException {
    String searched = own.getOrDefault(PATH, "");
    Path bin = run.resolve("bin-" + paths.size());
    ShadowPath path =
        paths.computeIfAbsent(
            List.of(searched, String.valueOf(pulumi)),
            key -> new ShadowPath(bin, searched, pulumi, standIns));
    path.ensure();
    return path;
  }

  /** Turns the user's environment into Pulumi's. The {@code id} comes back with each download. */
  void enter(Map<String, String> environment, ShadowHome home, ShadowPath path, String id) {
    home.enter(environment);
    prepend(environment, PATH, path.folder().toString(), ":");
    prepend(environment, DOWNLOADS, downloads + id + "/$1", ",");
    for (Map.Entry<String, Path> plugin : path.plugins().entrySet()) {
      home.keepSchemas(plugin.getKey().split("-", 3)[2], plugin.getValue());
    }
  }

  /** Makes the stand-in the {@code pulumi} on an environment's PATH. */
  void putPulumiFirst(Map<String, String> environment) {
    prepend(environment, PATH, pulumiStandIn().resolveSibling("").toString(), ":");
  }

  private static void prepend(
      Map<String, String> environment, String name, String first, String separator) {
    String rest = environment.getOrDefault(name, "");
    environment.put(name, rest.isEmpty() ? first : first + separator + rest);
  }

  /** Returns the id that {@link #enter} was given, or null if downloads are not redirected. */
  @Nullable String idIn(Map<String, String> environment) {
    String rules = environment.getOrDefault(DOWNLOADS, "");
    return rules.startsWith(downloads)
        ? rules.substring(downloads.length()).split("/", 2)[0]
        : null;
  }

  synchronized @Nullable ShadowHome homeIn(Map<String, String> environment) {
    String named = environment.getOrDefault(ShadowHome.HOME, "");
    return homes.values().stream().filter(home -> home.isAt(named)).findAny().orElse(null);
  }

  boolean isOwn(Path file) {
    return file.startsWith(run);
  }

  /** Returns the user's own environment, as restore.sh does. */
  Map<String, String> own(Map<String, String> environment) {
    Map<String, String> own = new HashMap<>(environment);
    List<String> entries = new ArrayList<>(List.of(own.getOrDefault(PATH, "").split(":", -1)));
    entries.removeIf(entry -> entry.startsWith(run + "/"));
    own.put(PATH, String.join(":", entries));
    ShadowHome home = homeIn(environment);
    if (home != null) {
      home.leave(own);
    }
    if (own.getOrDefault(ShadowHome.CREDENTIALS, "").endsWith(ShadowHome.CREDENTIALS_MARK)) {
      own.remove(ShadowHome.CREDENTIALS);
    }
    if (idIn(environment) != null) {
      String[] rules = environment.getOrDefault(DOWNLOADS, "").split(",", 2);
      own.compute(DOWNLOADS, (name, all) -> rules.length == 2 ? rules[1] : null);
    }
    own.remove(PROVIDERS);
    own.remove(LANGUAGES);
    return own;
  }

  /** Makes again whatever has been deleted. */
  synchronized void restore() throws IOException {
    Folders.createPrivate(run);
    standIns.ensure();
    for (ShadowPath path : paths.values()) {
      path.ensure();
    }
    for (ShadowHome home : homes.values()) {
      home.ensure();
    }
  }

  synchronized void close() throws IOException {
    for (ShadowHome home : homes.values()) {
      home.close();
    }
  }
}
