package dev.overbridge.relay.process;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A folder for the front of the PATH, with a stand-in for each plugin on the PATH or beside Pulumi.
 *
 * <p>Pulumi warns of a plugin of its own that is not beside its binary, so that is linked here too.
 */
final class ShadowPath {
  private static final String PULUMI = "pulumi";

  private final Path bin;
  private final String path;
  private final @Nullable Path pulumi;
  private final StandIns standIns;
  private Map<String, Path> plugins = Map.of();
  private boolean hasPulumi;

  /** {@code pulumi} has its links followed. */
  ShadowPath(Path bin, String path, @Nullable Path pulumi, StandIns standIns) {
    this.bin = bin;
    this.path = path;
    this.pulumi = pulumi;
    this.standIns = standIns;
  }

  /** Brings the folder up to date with the plugins that there are now. */
  synchronized void ensure() throws IOException {
    Files.createDirectories(bin);
    Map<String, Path> found = pluginsOn(path);
    if (pulumi != null) {
      mirror(pulumi, found);
    }
    for (String name : plugins.keySet()) {
      if (!found.containsKey(name)) {
        Files.deleteIfExists(bin.resolve(name));
      }
    }
    for (Map.Entry<String, Path> plugin : found.entrySet()) {
      Path standIn = bin.resolve(plugin.getKey());
      if (!plugin.getValue().equals(plugins.get(plugin.getKey())) || !Files.exists(standIn)) {
        standIns.write(standIn, plugin.getValue());
      }
    }
    plugins = found;
  }

  /** Returns the first program of each name that is a plugin. */
  static Map<String, Path> pluginsOn(String path) {
    Map<String, Path> found = new HashMap<>();
    // Pulumi runs nothing from a relative entry.
    for (String entry : path.split(":", -1)) {
      // A folder such as /usr/bin is long, and only names are needed.
      String[] names = entry.startsWith("/") ? new File(entry).list() : null;
      for (String name : names == null ? new String[0] : names) {
        if (StandIns.isPlugin(name) && Folders.isProgram(Path.of(entry, name))) {
          found.putIfAbsent(name, Path.of(entry, name));
        }
      }
    }
    return found;
  }

  private void mirror(Path binary, Map<String, Path> found) throws IOException {
    List<Path> others = new ArrayList<>();
    for (Path file : Folders.list(binary.resolveSibling(""))) {
      String name = Folders.name(file);
      if (isBundled(name)) {
        found.putIfAbsent(name, file);
        hasPulumi = true;
      } else if (name.startsWith("pulumi-") && !StandIns.isPlugin(name)) {
        others.add(file);
      }
    }
    // With no host beside it, it may be a wrapper, which must stay where it is.
    if (!hasPulumi || Files.exists(bin.resolve(PULUMI))) {
      return;
    }
    for (Path file : others) {
      Folders.link(bin.resolve(Folders.name(file)), file);
    }
    try {
      // Pulumi would follow a symbolic link.
      Files.createLink(bin.resolve(PULUMI), binary);
    } catch (IOException e) {
      // It is on another file system, or another user's.
      Files.copy(binary, bin.resolve(PULUMI), StandardCopyOption.COPY_ATTRIBUTES);
    }
  }

  private static boolean isBundled(String name) {
    return StandIns.isPlugin(name)
        && (name.startsWith("pulumi-language-") || name.startsWith("pulumi-resource-pulumi-"));
  }

  Path folder() {
    return bin;
  }

  /** Returns what to run for Pulumi. */
  synchronized Path pulumi() {
    return hasPulumi ? bin.resolve(PULUMI) : Objects.requireNonNull(pulumi);
  }

  /** Returns the plugins that have a stand-in here, by the names of their files. */
  synchronized Map<String, Path> plugins() {
    return plugins;
  }

  /** Finds a program as a shell in a directory would. */
  static @Nullable Path find(String path, Path directory, String name) {
    for (String entry : path.split(":", -1)) {
      Path file = directory.toAbsolutePath().resolve(entry).resolve(name);
      if (Folders.isProgram(file)) {
        return file;
      }
    }
    return null;
  }
}
