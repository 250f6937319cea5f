package dev.overbridge.relay.process;

import dev.overbridge.files.Leftovers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A PULUMI_HOME that links to the user's own, but has a stand-in for each plugin of the cache. So
 * Pulumi itself chooses the version, and what it downloads is taken over into the real cache.
 */
final class ShadowHome {
  static final String HOME = "PULUMI_HOME";
  static final String CREDENTIALS = "PULUMI_CREDENTIALS_PATH";

  private static final String PLUGINS = "plugins";
  private static final String SCHEMAS = "schemas";
  private static final Pattern PLUGIN_FOLDER = Pattern.compile("([a-z]+)-(.+)-v(\\d.*)");

  /** A plugin of the cache. Its binary is missing if Pulumi runs it from source. */
  record Cached(String kind, String name, String version, Path binary) {}

  private final Path real;
  private final Path shadow;
  private final StandIns standIns;
  private final Map<String, Cached> cached = new HashMap<>();
  private final Map<ProcessHandle, String> unrelayed = new HashMap<>();

  ShadowHome(Path real, Path shadow, StandIns standIns) throws IOException {
    this.real = real;
    this.shadow = shadow;
    this.standIns = standIns;
    Files.createDirectories(shadow.resolve(PLUGINS));
    Files.createDirectories(
        real, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    for (Path entry : Folders.list(real)) {
      if (!Folders.name(entry).equals(PLUGINS)) {
        Files.createSymbolicLink(shadow.resolve(Folders.name(entry)), entry);
      }
    }
    for (Path folder : Folders.list(real.resolve(PLUGINS))) {
      Matcher name = PLUGIN_FOLDER.matcher(Folders.name(folder));
      if (name.matches() && isWhole(folder)) {
        mirror(folder, describe(name));
      }
    }
    keepSchemasValid();
  }

  /** Pulumi ignores a plugin's folder that is a link, so each file in it is linked instead. */
  private void mirror(Path folder, Cached plugin) throws IOException {
    Path copy = Files.createDirectory(shadow.resolve(PLUGINS).resolve(Folders.name(folder)));
    for (Path entry : Folders.list(folder)) {
      if (entry.equals(plugin.binary()) && isRelayed(entry)) {
        standIns.write(copy.resolve(Folders.name(entry)), entry);
      } else {
        Files.createSymbolicLink(copy.resolve(Folders.name(entry)), entry);
      }
    }
    cached.put(Folders.name(folder), plugin);
  }

  /**
   * Pulumi drops a cached schema that is older than its plugin's folder, and these folders are new.
   */
  private void keepSchemasValid() {
    for (Path schema : Folders.list(real.resolve(SCHEMAS))) {
      for (Cached plugin : cached.values()) {
        String stem = plugin.name() + "-" + plugin.version();
        if (Folders.name(schema).equals(stem + ".json")) {
          try {
            Object installed = Files.getAttribute(plugin.binary().resolveSibling(""), "unix:ctime");
            if (Files.getLastModifiedTime(schema).compareTo((FileTime) installed) >= 0) {
              Files.setLastModifiedTime(schema, FileTime.from(Instant.now()));
            }
          } catch (IOException expected) {
            // Pulumi asks the plugin again.
          }
        }
      }
    }
  }

  void enter(Map<String, String> environment) {
    environment.put(HOME, shadow.toString());
    // A login, or a logout, goes straight to the real home.
    if (environment.getOrDefault(CREDENTIALS, "").isEmpty()) {
      environment.put(CREDENTIALS, real.toString());
    }
  }

  boolean isAt(String home) {
    return shadow.toString().equals(home);
  }

  /** Returns the cached versions of a provider. */
  synchronized List<Cached> providers(String name) {
    return cached.values().stream()
        .filter(plugin -> plugin.kind().equals(StandIns.RESOURCE) && plugin.name().equals(name))
        .toList();
  }

  /** Returns whether a plugin still runs that Pulumi downloaded and started straight away. */
  synchronized boolean runsUnrelayed(String name) {
    return unrelayed.entrySet().stream()
        .anyMatch(entry -> entry.getValue().equals(name) && entry.getKey().isAlive());
  }

  /** Copies what Pulumi has downloaded into the real cache, and leaves a stand-in in its place. */
  synchronized void adoptDownloads() throws IOException {
    for (Path folder : Folders.list(shadow.resolve(PLUGINS))) {
      Matcher name = PLUGIN_FOLDER.matcher(Folders.name(folder));
      if (!name.matches() || cached.containsKey(name.group()) || !isWhole(folder)) {
        continue;
      }
      Cached plugin = describe(name);
      Path binary = folder.resolve(Folders.name(plugin.binary()));
      // One that runs from source has its folder's path built in, so it cannot move.
      if (Folders.isProgram(binary)) {
        install(folder, real.resolve(PLUGINS).resolve(name.group()));
        cached.put(name.group(), plugin);
        if (isRelayed(binary)) {
          standIns.write(binary, plugin.binary());
          runningFrom(folder).forEach(process -> unrelayed.put(process, plugin.name()));
        }
      }
    }
  }

  private static void install(Path folder, Path target) throws IOException {
    if (isWhole(target)) {
      return;
    }
    // Pulumi passes over a folder of this name.
    Path draft = Path.of(target + ".tmp" + ProcessHandle.current().pid());
    Files.createDirectories(target.resolveSibling(""));
    try {
      Folders.copy(folder, draft);
      if (Files.exists(partialMark(target))) {
        Leftovers.delete(target);
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
      Files.deleteIfExists(partialMark(target));
    } catch (IOException e) {
      Leftovers.delete(draft);
      // Another run may have installed it meanwhile.
      if (!isWhole(target)) {
        throw e;
      }
    }
  }

  private static List<ProcessHandle> runningFrom(Path folder) {
    List<ProcessHandle> running = new ArrayList<>();
    for (ProcessHandle process : ProcessHandle.current().descendants().toList()) {
      ProcessHandle.Info info = process.info();
      String line = info.command().orElse("") + " " + info.commandLine().orElse("");
      if (line.contains(folder + "/")) {
        running.add(process);
      }
    }
    return running;
  }

  /** Copies to the real home all that Pulumi has added, such as the selected stack. */
  void close() throws IOException {
    adoptDownloads();
    merge(shadow, real, Set.of(PLUGINS));
  }

  private static void merge(Path from, Path into, Set<String> except) throws IOException {
    for (Path entry : Folders.list(from)) {
      Path target = into.resolve(Folders.name(entry));
      if (except.contains(Folders.name(entry)) || Files.isSymbolicLink(entry)) {
        continue;
      }
      if (Files.isDirectory(entry) && Files.isDirectory(target)) {
        merge(entry, target, Set.of());
      } else if (Files.isDirectory(entry)) {
        Folders.copy(entry, target);
      } else {
        Files.move(entry, target, StandardCopyOption.REPLACE_EXISTING);
      }
    }
  }

  private Cached describe(Matcher folder) {
    String file = "pulumi-" + folder.group(1) + "-" + folder.group(2);
    Path binary = real.resolve(PLUGINS).resolve(folder.group()).resolve(file);
    return new Cached(folder.group(1), folder.group(2), folder.group(3), binary);
  }

  private static boolean isRelayed(Path binary) {
    return StandIns.isPlugin(Folders.name(binary)) && Folders.isProgram(binary);
  }

  /** A .partial file marks a download from before its folder is made until it is complete. */
  private static boolean isWhole(Path folder) {
    return Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
        && !Files.exists(partialMark(folder))
        && !Folders.name(folder).matches(".*\\.tmp\\d+");
  }

  private static Path partialMark(Path folder) {
    return Path.of(folder + ".partial");
  }
}
