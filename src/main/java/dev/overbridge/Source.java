package dev.overbridge;

import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.workspace.InputSource;
import dev.overbridge.workspace.PulumiPlugin;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where an input comes from. Relative paths start at the request's {@linkplain Request#directory
 * directory}.
 */
public final class Source {
  final InputSource input;

  Source(InputSource input) {
    this.input = input;
  }

  /** Returns a file. */
  public static Source of(Path file) {
    return new Source(InputSource.of(file));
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
    return new Source(InputSource.of(content));
  }

  /** Returns a file as it is in a commit. This runs {@code git}. */
  public static Source git(String revision, Path file) {
    return new Source(InputSource.git(revision, file));
  }

  /** Returns the schema of a Terraform provider binary. This runs the binary. */
  public static Source exec(Path providerBinary) {
    return new Source(InputSource.exec(providerBinary));
  }

  /**
   * Returns the schema of a Pulumi plugin, given as {@code NAME} or {@code NAME@VERSION}. This runs
   * {@code pulumi}, which downloads the plugin if it is not installed.
   */
  public static Source plugin(String nameAndVersion) {
    return new Source(InputSource.plugin(nameAndVersion, PulumiPlugin.parse(nameAndVersion)));
  }

  /**
   * Reads the command line's spelling: a path, {@code git:REV:PATH}, {@code exec:BINARY} or {@code
   * plugin:NAME@VERSION}.
   */
  public static Source parse(String text) {
    if (text.startsWith(PulumiPlugin.PREFIX)) {
      return plugin(text.substring(PulumiPlugin.PREFIX.length()));
    }
    try {
      if (text.startsWith(InputSource.EXEC)) {
        return exec(Path.of(text.substring(InputSource.EXEC.length())));
      }
      if (!text.startsWith(InputSource.GIT)) {
        return of(Path.of(text));
      }
      int colon = text.indexOf(':', InputSource.GIT.length());
      if (colon < 0 || colon == text.length() - 1) {
        throw new BadInputException(Location.of(text), "Write git:REV:PATH, with the file's path.");
      }
      return git(
          text.substring(InputSource.GIT.length(), colon), Path.of(text.substring(colon + 1)));
    } catch (InvalidPathException e) {
      throw new BadInputException(Location.of(text), "This is not a path: " + e.getReason() + ".");
    }
  }

  static @Nullable InputSource inside(@Nullable Source source) {
    return source == null ? null : source.input;
  }

  /** Returns the name that messages use. */
  @Override
  public String toString() {
    return input.name();
  }
}
