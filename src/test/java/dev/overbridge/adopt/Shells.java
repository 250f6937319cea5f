package dev.overbridge.adopt;

import dev.overbridge.testing.Shell;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.StringJoiner;

/** Shells that have neither the user's git settings nor an overbridge of theirs. */
final class Shells {
  private Shells() {}

  static Shell in(Path directory, Path... firstOnPath) {
    StringJoiner path = new StringJoiner(File.pathSeparator);
    for (Path folder : firstOnPath) {
      path.add(folder.toAbsolutePath().toString());
    }
    for (String folder : System.getenv("PATH").split(File.pathSeparator, -1)) {
      if (!Files.exists(Path.of(folder, "overbridge"))) {
        path.add(folder);
      }
    }
    return new Shell(directory)
        .env("PATH", path)
        .env("GIT_CONFIG_GLOBAL", "/dev/null")
        .env("GIT_AUTHOR_NAME", "test")
        .env("GIT_AUTHOR_EMAIL", "test@example.com")
        .env("GIT_COMMITTER_NAME", "test")
        .env("GIT_COMMITTER_EMAIL", "test@example.com");
  }
}
