package dev.overbridge.relay.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A folder for the front of the PATH, with a stand-in for each plugin on the PATH or beside Pulumi.
 *
 * <p>Pulumi warns of a language host that is not beside its own binary, so that is linked here too.
 */
final class ShadowPath {
  private static final String PULUMI = "pulumi";

  private final Path bin;
  private final Map<String, Path> plugins = new HashMap<>();
  private boolean hasPulumi;

  /**
   * Fills the folder.
   *
   * @param program the one that is about to be run, which is the Pulumi to use if it is one
   */
  ShadowPath(Path bin, String path, Path program, StandIns standIns) throws IOException {
    this.bin = Files.createDirectory(bin);
    for (Path folder : folders(path)) {
      // A folder such as /usr/bin is long, and only names are needed.
      String[] names = folder.toFile().list();
      for (String name : names == null ? new String[0] : names) {
        if (StandIns.isPlugin(name) && Folders.isProgram(folder.resolve(name))) {
          plugins.putIfAbsent(name, folder.resolve(name));
        }
      }
    }
    Path pulumi = Folders.name(program).equals(PULUMI) ? program : find(path, PULUMI);
    if (pulumi != null) {
      mirror(pulumi.toRealPath());
    }
    for (Map.Entry<String, Path> plugin : plugins.entrySet()) {
      standIns.write(bin.resolve(plugin.getKey()), plugin.getValue());
    }
  }

  private void mirror(Path pulumi) throws IOException {
    List<Path> others = new ArrayList<>();
    for (Path file : Folders.list(pulumi.resolveSibling(""))) {
      String name = Folders.name(file);
      if (StandIns.isPlugin(name) && name.startsWith("pulumi-language-")) {
        plugins.putIfAbsent(name, file);
        hasPulumi = true;
      } else if (name.startsWith("pulumi-") && !StandIns.isPlugin(name)) {
        others.add(file);
      }
    }
    // With no host beside it, it is a version manager's shim, which must stay where it is.
    if (!hasPulumi) {
      return;
    }
    for (Path file : others) {
      Files.createSymbolicLink(bin.resolve(Folders.name(file)), file);
    }
    try {
      // Pulumi would follow a symbolic link.
      Files.createLink(bin.resolve(PULUMI), pulumi);
    } catch (IOException e) {
      // It is on another file system, or another user's.
      Files.copy(pulumi, bin.resolve(PULUMI), StandardCopyOption.COPY_ATTRIBUTES);
    }
  }

  Path folder() {
    return bin;
  }

  /** Returns what to run for a program. */
  Path inPlaceOf(Path program) {
    return hasPulumi && Folders.name(program).equals(PULUMI) ? bin.resolve(PULUMI) : program;
  }

  /** Returns the plugin that a file stands in for, or null if it is no stand-in. */
  @Nullable Path behind(Path file) {
    return file.startsWith(bin) ? plugins.get(Folders.name(file)) : null;
  }

  static @Nullable Path find(String path, String name) {
    for (Path folder : folders(path)) {
      if (Folders.isProgram(folder.resolve(name))) {
        return folder.resolve(name);
      }
    }
    return null;
  }

  /** Pulumi runs nothing from a relative entry. */
  private static List<Path> folders(String path) {
    List<Path> folders = new ArrayList<>();
    for (String entry : path.split(":", -1)) {
      if (entry.startsWith("/")) {
        folders.add(Path.of(entry));
      }
    }
    return folders;
  }
}
