package dev.overbridge.relay.process;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Objects;

/** Writes the scripts that Pulumi starts in place of plugins: stand-in.sh. */
final class StandIns {
  static final String LANGUAGE = "language";
  static final String RESOURCE = "resource";

  private final Path shared;

  StandIns(Path run, Map<String, String> environment) throws IOException {
    shared = run.resolve("stand-in.sh");
    Files.createDirectory(run.resolve("pipes"));
    Files.writeString(
        shared,
        set("run", run)
            + set("pid", ProcessHandle.current().pid())
            + set("home", environment.getOrDefault(ShadowHome.HOME, ""))
            + set("credentials", environment.getOrDefault(ShadowHome.CREDENTIALS, ""))
            + script("stand-in.sh"));
  }

  static String script(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(StandIns.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  /** Returns whether a program is, by its name, a provider or a language host. */
  static boolean isPlugin(String file) {
    // The hosts of dynamic providers, and the helpers of language hosts, are neither.
    return (file.startsWith("pulumi-resource-") && !file.startsWith("pulumi-resource-pulumi-"))
        || (file.startsWith("pulumi-language-") && !file.endsWith("-exec"));
  }

  /** Writes a stand-in, in one step, over whatever is there. */
  void write(Path file, Path plugin) throws IOException {
    String[] words = Folders.name(file).split("-", 3);
    Path draft = file.resolveSibling(".stand-in");
    Files.writeString(
        draft,
        "#!/bin/sh\n"
            + set("kind", words[1])
            + set("name", words[2])
            + set("plugin", plugin)
            + ". "
            + quoted(shared)
            + "\n");
    Files.setPosixFilePermissions(draft, PosixFilePermissions.fromString("rwx------"));
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }

  private static String set(String name, Object value) {
    return "overbridge_" + name + "=" + quoted(value) + "\n";
  }

  private static String quoted(Object text) {
    return "'" + text.toString().replace("'", "'\\''") + "'";
  }
}
