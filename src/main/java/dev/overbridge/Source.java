package dev.overbridge;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.io.Content;
import dev.overbridge.io.GitFiles;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where an input comes from. Relative paths start at the request's {@linkplain Request#directory
 * directory}.
 */
public final class Source {
  private static final String GIT = "git:";
  private static final String EXEC = "exec:";

  enum Kind {
    FILE,
    MEMORY,
    GIT,
    EXEC
  }

  private final Kind kind;
  private final String name;
  private final Path path;
  private final String revision;
  private final @Nullable Content content;

  private Source(Kind kind, String name, Path path, String revision, @Nullable Content content) {
    this.kind = kind;
    this.name = name;
    this.path = path;
    this.revision = revision;
    this.content = content;
  }

  /** Returns a file. */
  public static Source of(Path file) {
    return new Source(Kind.FILE, file.toString(), file, "", null);
  }

  /** Returns a copy of some bytes, which messages call {@code name}. */
  public static Source of(String name, byte[] bytes) {
    return of(new Content(name, bytes.clone()));
  }

  /** Returns some text, which messages call {@code name}. */
  public static Source of(String name, String text) {
    return of(Content.of(name, text));
  }

  /** Reads a stream to its end, now, and leaves it open. Messages call it {@code name}. */
  public static Source of(String name, InputStream stream) {
    return of(Content.read(name, stream));
  }

  private static Source of(Content content) {
    return new Source(Kind.MEMORY, content.name(), Path.of(""), "", content);
  }

  /** Returns a file as it is in a commit. This runs {@code git}. */
  public static Source git(String revision, Path file) {
    return new Source(Kind.GIT, GIT + revision + ":" + file, file, revision, null);
  }

  /** Returns the schema of a Terraform provider binary. This runs the binary. */
  public static Source exec(Path providerBinary) {
    return new Source(Kind.EXEC, EXEC + providerBinary, providerBinary, "", null);
  }

  /** Reads the command line's spelling: a path, {@code git:REV:PATH} or {@code exec:BINARY}. */
  public static Source parse(String text) {
    try {
      if (text.startsWith(EXEC)) {
        return exec(Path.of(text.substring(EXEC.length())));
      }
      if (!text.startsWith(GIT)) {
        return of(Path.of(text));
      }
      int colon = text.indexOf(':', GIT.length());
      if (colon < 0 || colon == text.length() - 1) {
        throw new BadInputException(Location.of(text), "Write git:REV:PATH, with the file's path.");
      }
      return git(text.substring(GIT.length(), colon), Path.of(text.substring(colon + 1)));
    } catch (InvalidPathException e) {
      throw new BadInputException(Location.of(text), "This is not a path: " + e.getReason() + ".");
    }
  }

  Kind kind() {
    return kind;
  }

  /** Returns the file or binary as it was named. It is empty for a source in memory. */
  Path path() {
    return path;
  }

  Content read(Path directory) {
    if (content != null) {
      return content;
    }
    if (kind == Kind.EXEC) {
      throw new BadInputException(Location.of(name), "Only a schema can come from exec:.");
    }
    return kind == Kind.GIT
        ? new GitFiles(directory, revision).read(gitPath(path))
        : Content.read(name, directory.resolve(path));
  }

  /** Returns the file of this name in the same folder and commit, or null. */
  @Nullable Content readSibling(Path directory, String fileName) {
    Path sibling = path.resolveSibling(fileName);
    if (kind == Kind.GIT) {
      return new GitFiles(directory, revision).find(gitPath(sibling));
    }
    boolean exists = kind == Kind.FILE && Files.isRegularFile(directory.resolve(sibling));
    return exists ? of(sibling).read(directory) : null;
  }

  private static String gitPath(Path path) {
    return path.toString().replace(path.getFileSystem().getSeparator(), "/");
  }

  /** Returns the name that messages use. */
  @Override
  public String toString() {
    return name;
  }
}
