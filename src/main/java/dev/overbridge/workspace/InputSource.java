package dev.overbridge.workspace;

import dev.overbridge.files.Content;
import dev.overbridge.files.GitFiles;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where an input comes from: the inside of the public {@code Source}.
 *
 * @param name what messages call it
 * @param path the file or binary as it was named; empty for a plugin or a source in memory
 */
public record InputSource(
    Kind kind,
    String name,
    Path path,
    String revision,
    @Nullable Content content,
    @Nullable PulumiPlugin plugin) {
  public static final String GIT = "git:";
  public static final String EXEC = "exec:";

  /** How it is read. */
  public enum Kind {
    FILE,
    MEMORY,
    GIT,
    EXEC,
    PLUGIN
  }

  public static InputSource of(Path file) {
    return new InputSource(Kind.FILE, file.toString(), file, "", null, null);
  }

  public static InputSource of(Content content) {
    return new InputSource(Kind.MEMORY, content.name(), Path.of(""), "", content, null);
  }

  public static InputSource git(String revision, Path file) {
    return new InputSource(Kind.GIT, GIT + revision + ":" + file, file, revision, null, null);
  }

  public static InputSource exec(Path binary) {
    return new InputSource(Kind.EXEC, EXEC + binary, binary, "", null, null);
  }

  /** Returns the schema of a plugin, which messages call {@code plugin:} and {@code name}. */
  public static InputSource plugin(String name, PulumiPlugin plugin) {
    return new InputSource(Kind.PLUGIN, PulumiPlugin.PREFIX + name, Path.of(""), "", null, plugin);
  }

  /**
   * Returns this source with other content. A file keeps its place, which tells a project's table
   * from a provider's, even if a request has another directory.
   */
  public InputSource holding(Content other) {
    return kind == Kind.FILE
        ? new InputSource(kind, name, path.toAbsolutePath(), "", other, null)
        : of(other);
  }

  public Content read(Path directory) {
    if (content != null) {
      return content;
    }
    if (kind == Kind.EXEC || kind == Kind.PLUGIN) {
      String prefix = kind == Kind.EXEC ? EXEC : PulumiPlugin.PREFIX;
      throw new BadInputException(Location.of(name), "Only a schema can come from " + prefix + ".");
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

  @Override
  public String toString() {
    return name;
  }
}
