package dev.overbridge.cli;

import dev.overbridge.files.IoErrors;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/**
 * A run's streams and working directory.
 *
 * @param color whether standard output takes colours
 * @param interactive whether standard error is a terminal, for progress
 */
public record Console(
    InputStream in,
    OutputStream out,
    OutputStream err,
    Path directory,
    boolean color,
    boolean interactive) {
  static Console ofProcess() {
    // The launcher names the descriptors that are terminals. Java can only tell of both together.
    String terminals = System.getProperty("overbridge.terminals");
    if (terminals == null) {
      terminals = hasConsole() ? "12" : "";
    }
    String noColor = System.getenv("NO_COLOR");
    boolean dumb = "dumb".equals(System.getenv("TERM"));
    return new Console(
        System.in,
        // System.out would hide a full disk or a closed pipe.
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        Path.of(""),
        terminals.contains("1") && !dumb && (noColor == null || noColor.isEmpty()),
        terminals.contains("2") && !dumb);
  }

  @SuppressWarnings("SystemConsoleNull") // Only Java 22 to 24 give a console to every process.
  private static boolean hasConsole() {
    int java = Runtime.version().feature();
    return (java < 22 || java > 24) && System.console() != null;
  }

  /** Writes a result to standard output. */
  void print(String text) {
    try {
      out.write(text.getBytes(StandardCharsets.UTF_8));
      out.flush();
    } catch (IOException e) {
      throw IoErrors.cannot("write", "<output>", e);
    }
  }

  /** Writes a diagnostic or progress to standard error. */
  void printError(String text) {
    try {
      err.write(text.getBytes(StandardCharsets.UTF_8));
      err.flush();
    } catch (IOException expected) {
      // There is nowhere left to say so.
    }
  }
}
