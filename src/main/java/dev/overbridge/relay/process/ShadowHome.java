package dev.overbridge.relay.process;

import dev.overbridge.files.Leftovers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A PULUMI_HOME that links to the user's own, but has a stand-in for each plugin of the cache. So
 * Pulumi itself chooses the version.
 */
final class ShadowHome {
  static final String HOME = "PULUMI_HOME";
  static final String CREDENTIALS = "PULUMI_CREDENTIALS_PATH";

  /** Ends a value of {@link #CREDENTIALS} that is Overbridge's, and not the user's. */
  static final String CREDENTIALS_MARK = "/././.";

  private static final String PLUGINS = "plugins";
  private static final String SCHEMAS = "schemas";
  private static final Pattern PLUGIN_FOLDER = Pattern.compile("([a-z]+)-(.+?)-v(\\d+\\.\\d.*)");

  /** A plugin of the cache. Its binary is missing if Pulumi runs it from source. */
  record Cached(String kind, String name, String version, Path binary) {}

  private final Path real;
  private final Path shadow;
  private final StandIns standIns;
  private final String own;
  private final Map<String, Cached> cached = new HashMap<>();

  /** {@code own} is the user's PULUMI_HOME, which is empty if unset. */
  ShadowHome(Path real, Path shadow, StandIns standIns, String own) {
    this.real = real;
    this.shadow = shadow;
    this.standIns = standIns;
    this.own = own;
  }

  /** Brings it up to date with the real home. */
  synchronized void ensure() throws IOException {
    Files.createDirectories(shadow.resolve(PLUGINS));
    Path restore = Path.of(shadow + ".sh");
    if (!Files.exists(restore)) {
      Scripts.write(restore, Scripts.export(HOME, own));
    }
    Folders.createPrivate(real);
    // The next command may need what Pulumi writes there, such as the selected stack.
    for (String folder : List.of("workspaces", SCHEMAS)) {
      boolean unused = real.resolve(folder).toFile().mkdir();
    }
    for (Path entry : Folders.list(real)) {
      if (!Folders.name(entry).equals(PLUGINS)) {
        Folders.link(shadow.resolve(Folders.name(entry)), entry);
      }
    }
    adoptPlugins();
    for (String folder : Set.copyOf(cached.keySet())) {
      if (!isWhole(real.resolve(PLUGINS).resolve(folder))) {
        Leftovers.delete(shadow.resolve(PLUGINS).resolve(folder));
        cached.remove(folder);
      }
    }
    for (Path folder : Folders.list(real.resolve(PLUGINS))) {
      Matcher name = PLUGIN_FOLDER.matcher(Folders.name(folder));
      if (name.matches() && isWhole(folder)) {
        Path binary = folder.resolve("pulumi-" + name.group(1) + "-" + name.group(2));
        cached.put(name.group(), new Cached(name.group(1), name.group(2), name.group(3), binary));
        mirror(folder);
      }
    }
  }

  /** Pulumi ignores a plugin's folder that is a link, so each file in it is linked instead. */
  private void mirror(Path folder) throws IOException {
    Path copy = shadow.resolve(PLUGINS).resolve(Folders.name(folder));
    // Pulumi may be looking, and must see the folder whole or not at all.
    Path draft = Files.exists(copy) ? copy : shadow.resolveSibling("draft-" + Folders.name(shadow));
    if (!draft.equals(copy)) {
      Leftovers.delete(draft);
    }
    Files.createDirectories(draft);
    for (Path entry : Folders.list(folder)) {
      Path file = draft.resolve(Folders.name(entry));
      if (!StandIns.isPlugin(Folders.name(entry)) || !Folders.isProgram(entry)) {
        Folders.link(file, entry);
      } else if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
        standIns.write(file, entry);
      } else if (!standIns.isAt(file, entry)) {
        // A script has put a new build into what it takes for the user's cache.
        Files.move(file, entry, StandardCopyOption.REPLACE_EXISTING);
        standIns.write(file, entry);
      }
    }
    if (!draft.equals(copy)) {
      Files.move(draft, copy, StandardCopyOption.ATOMIC_MOVE);
      keepSchemasOf(Objects.requireNonNull(cached.get(Folders.name(folder))));
    }
  }

  private void keepSchemasOf(Cached plugin) {
    keepSchemas(plugin.name() + "-" + plugin.version(), plugin.binary());
  }

  /**
   * Pulumi drops a cached schema that is older than its plugin's folder, and a stand-in's folder is
   * new. So a schema that is still good for the real plugin is made newer.
   *
   * @param stem how the names of the plugin's schemas begin. A hash of parameters may follow.
   */
  void keepSchemas(String stem, Path binary) {
    for (Path schema : Folders.list(real.resolve(SCHEMAS))) {
      String name = Folders.name(schema);
      if (name.startsWith(stem + "-") || name.equals(stem + ".json")) {
        try {
          Object installed = Files.getAttribute(binary.resolveSibling(""), "unix:ctime");
          if (Files.getLastModifiedTime(schema).compareTo((FileTime) installed) >= 0) {
            Files.setLastModifiedTime(schema, FileTime.from(Instant.now()));
          }
        } catch (IOException expected) {
          // Pulumi asks the plugin again.
        }
      }
    }
  }

  void enter(Map<String, String> environment) {
    environment.put(HOME, shadow.toString());
    // A login, or a logout, goes straight to the real home.
    if (environment.getOrDefault(CREDENTIALS, "").isEmpty()) {
      environment.put(CREDENTIALS, real + CREDENTIALS_MARK);
    }
  }

  void leave(Map<String, String> environment) {
    environment.put(HOME, own);
    environment.remove(HOME, "");
  }

  boolean isAt(String home) {
    return shadow.toString().equals(home);
  }

  /** Returns the place in the real cache that a folder stands for, or else the folder itself. */
  Path behind(Path folder) {
    return folder.startsWith(shadow) ? real.resolve(shadow.relativize(folder)) : folder;
  }

  synchronized List<Cached> plugins() {
    return List.copyOf(cached.values());
  }

  /** Moves a plugin that a script has put into this home to the real one. */
  private void adoptPlugins() throws IOException {
    for (Path folder : Folders.list(shadow.resolve(PLUGINS))) {
      String name = Folders.name(folder);
      if (PLUGIN_FOLDER.matcher(name).matches() && !cached.containsKey(name) && isWhole(folder)) {
        Path target = Files.createDirectories(real.resolve(PLUGINS)).resolve(name);
        if (!Files.exists(target)) {
          // Pulumi passes over a folder of this name.
          Path draft = Path.of(target + ".tmp" + ProcessHandle.current().pid());
          try {
            Folders.copy(folder, draft);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
          } finally {
            Leftovers.delete(draft);
          }
        }
        Leftovers.delete(folder);
      }
    }
  }

  /** Copies to the real home all that was added to this one. */
  synchronized void close() throws IOException {
    adoptPlugins();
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

  /** A .partial file marks a download from before its folder is made until it is complete. */
  private static boolean isWhole(Path folder) {
    return Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
        && !Files.exists(Path.of(folder + ".partial"))
        && !Folders.name(folder).matches(".*\\.tmp\\d+");
  }
}
