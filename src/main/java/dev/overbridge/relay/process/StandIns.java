package dev.overbridge.relay.process;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Writes the scripts that start in place of {@code pulumi} and of its plugins. */
final class StandIns {
  static final String LANGUAGE = "language";
  static final String RESOURCE = "resource";

  private final Path run;
  private final String start;

  /** {@code downloads} is how every rule that redirects Pulumi's downloads begins. */
  StandIns(Path run, String downloads) throws IOException {
    this.run = run;
    this.start =
        Scripts.set("run", run)
            + Scripts.set("pid", ProcessHandle.current().pid())
            + Scripts.set("downloads", downloads)
            + Scripts.named("restore.sh");
  }

  /** Returns the one for {@code pulumi}, which has a folder to itself. */
  Path pulumi() {
    return run.resolve("front").resolve("pulumi");
  }

  /** Writes what all of them share, unless it is there. */
  void ensure() throws IOException {
    for (String folder : List.of("front", "calls", "pipes", "spare", "claimed")) {
      Files.createDirectories(run.resolve(folder));
    }
    if (!Files.exists(run.resolve("plugin.sh"))) {
      Scripts.write(run.resolve("plugin.sh"), start + Scripts.named("plugin.sh"));
    }
    if (!Files.exists(pulumi())) {
      Scripts.write(pulumi(), start + Scripts.named("pulumi.sh"));
    }
  }

  /** Returns whether a program is, by its name, a provider or a language host. */
  static boolean isPlugin(String file) {
    return file.startsWith("pulumi-resource-")
        || (file.startsWith("pulumi-language-") && !file.endsWith("-exec"));
  }

  void write(Path file, Path plugin) throws IOException {
    Scripts.write(file, text(file, plugin));
  }

  /** Returns whether a file is still the stand-in for a plugin. */
  boolean isAt(Path file, Path plugin) throws IOException {
    byte[] own = (Scripts.FIRST_LINE + text(file, plugin)).getBytes(StandardCharsets.UTF_8);
    return Files.size(file) == own.length && Arrays.equals(Files.readAllBytes(file), own);
  }

  private String text(Path file, Path plugin) {
    String[] words = Folders.name(file).split("-", 3);
    return Scripts.set("kind", words[1])
        + Scripts.set("name", words[2])
        + Scripts.set("plugin", plugin)
        + ". "
        + Scripts.quoted(run.resolve("plugin.sh"))
        + "\n";
  }
}
