package dev.overbridge.plugin;

import dev.overbridge.files.Leftovers;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An empty private directory that is a provider's home, working directory and socket's place. */
record ScratchHome(Path path) {
  /**
   * A socket's path may have 103 bytes on macOS. Our directory's name takes up to 31 of them, and
   * the plugin's socket 17.
   */
  private static final int LONGEST_PARENT = 103 - 31 - 17;

  static ScratchHome create() throws IOException {
    Path parent = parent(Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath());
    return new ScratchHome(Files.createTempDirectory(parent, "overbridge"));
  }

  static Path parent(Path temporary) {
    Path fallback = Path.of("/tmp");
    boolean fits = temporary.toString().getBytes(StandardCharsets.UTF_8).length <= LONGEST_PARENT;
    return fits || !Files.isDirectory(fallback) ? temporary : fallback;
  }

  /** The provider's whole environment. No variable of ours passes, so no credential does. */
  Map<String, String> environment() {
    Map<String, String> variables = new HashMap<>();
    variables.put(
        "TF_PLUGIN_MAGIC_COOKIE",
        "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2");
    variables.put("PLUGIN_PROTOCOL_VERSIONS", "5,6");
    variables.put("PATH", "/usr/bin:/bin");
    // Credentials that need no variable or file: those of the machine's own cloud role.
    variables.put("AWS_EC2_METADATA_DISABLED", "true");
    // The C library's resolver may ask a daemon outside the namespace, through a Unix socket.
    variables.put("GODEBUG", "netdns=go");
    for (String name : List.of("HOME", "USERPROFILE", "TMPDIR", "TMP", "PLUGIN_UNIX_SOCKET_DIR")) {
      variables.put(name, path.toString());
    }
    // Left alone, the SDKs trace every call, which costs more than the call.
    for (String name : List.of("TF_LOG", "TF_LOG_SDK", "TF_LOG_SDK_PROTO")) {
      variables.put(name, "OFF");
    }
    // A provider spends half of a small plan collecting garbage, unless its heap may grow.
    variables.put("GOGC", "800");
    variables.put("GOMEMLIMIT", "768MiB");
    String windows = System.getenv("SystemRoot");
    if (windows != null) {
      variables.put("SystemRoot", windows); // Windows opens no socket without it.
    }
    return variables;
  }

  /**
   * Returns the processes that work in this directory, as a provider's children do even after it
   * has gone. Only Linux tells.
   */
  List<ProcessHandle> occupants() {
    List<ProcessHandle> found = new ArrayList<>();
    try (DirectoryStream<Path> processes = Files.newDirectoryStream(Path.of("/proc"), "[0-9]*")) {
      Path real = path.toRealPath();
      for (Path process : processes) {
        if (worksIn(process, real)) {
          ProcessHandle.of(Long.parseLong(process.getFileName().toString())).ifPresent(found::add);
        }
      }
    } catch (IOException | DirectoryIteratorException expected) {
      // The children that were seen while the provider lived are ended all the same.
    }
    return found;
  }

  private static boolean worksIn(Path process, Path folder) {
    try {
      return Files.readSymbolicLink(process.resolve("cwd")).startsWith(folder);
    } catch (IOException endedOrNotOurs) {
      return false;
    }
  }

  void delete() {
    Leftovers.delete(path);
  }
}
