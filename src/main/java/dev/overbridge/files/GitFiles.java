package dev.overbridge.files;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads files as they are in a commit. */
public final class GitFiles {
  private final Path directory;
  private final String revision;
  private String complaint = "";

  public GitFiles(Path directory, String revision) {
    this.directory = directory;
    this.revision = revision;
    if (revision.isEmpty() || revision.startsWith("-")) {
      throw new BadInputException(Location.NONE, "\"" + revision + "\" is not a git revision.");
    }
  }

  /** Returns a file, by its path from the directory or else from the repository's root. */
  public Content read(String path) {
    Content content = find(path);
    if (content == null) {
      throw new BadInputException(
          Location.of(name(path)),
          "git cannot read it: " + complaint + " A shallow clone may need git fetch first.");
    }
    return content;
  }

  public @Nullable Content find(String path) {
    for (String spelling : List.of("./" + path, path)) {
      Content content = show(name(path), revision + ":" + spelling);
      if (content != null) {
        return content;
      }
    }
    return null;
  }

  private String name(String path) {
    return "git:" + revision + ":" + path;
  }

  private @Nullable Content show(String name, String object) {
    try {
      Process git =
          new ProcessBuilder("git", "cat-file", "blob", object)
              .directory(directory.toFile())
              .start();
      git.getOutputStream().close();
      try (InputStream out = git.getInputStream();
          InputStream err = git.getErrorStream()) {
        Content content = Content.read(name, out);
        complaint = new String(err.readAllBytes(), StandardCharsets.UTF_8).strip();
        return git.waitFor() == 0 ? content : null;
      } finally {
        git.destroy();
      }
    } catch (IOException e) {
      throw IoErrors.cannot("run git to read", name, e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new BadInputException(Location.of(name), "Interrupted while git was reading it.");
    }
  }
}
