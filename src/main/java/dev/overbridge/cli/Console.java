package dev.overbridge.cli;

import dev.overbridge.files.IoErrors;
import dev.overbridge.report.Terminal;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A run's streams and working directory.
 *
 * @param screen how standard output is shown
 * @param errorScreen how standard error is shown
 */
public record Console(
    InputStream in,
    OutputStream out,
    OutputStream err,
    Path directory,
    Terminal screen,
    Terminal errorScreen) {
  private static final int USUAL_COLUMNS = 80;
  private static final int FEWEST_COLUMNS = 20;

  /** Longer lines are hard to read, however wide the window. */
  private static final int MOST_COLUMNS = 120;

  static Console ofProcess() {
    // The launcher names the descriptors that are terminals. Java can only tell of both together.
    String terminals = System.getProperty("overbridge.terminals");
    if (terminals == null) {
      terminals = hasConsole() ? "12" : "";
    }
    String noColor = System.getenv("NO_COLOR");
    // An editor's build window is a dumb terminal, and wants file:line:column.
    Terminal terminal =
        terminals.isEmpty() || "dumb".equals(System.getenv("TERM"))
            ? Terminal.PLAIN
            : new Terminal(
                noColor == null || noColor.isEmpty(),
                columns(System.getenv("COLUMNS"), System.getProperty("overbridge.columns")),
                true);
    return new Console(
        System.in,
        // System.out would hide a full disk or a closed pipe.
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        Path.of(""),
        terminals.contains("1") ? terminal : Terminal.PLAIN,
        terminals.contains("2") ? terminal : Terminal.PLAIN);
  }

  /** Returns the width that the user asks for, or else the one that the launcher measured. */
  static int columns(@Nullable String asked, @Nullable String measured) {
    int columns = number(asked) > 0 ? number(asked) : number(measured);
    return columns > 0 ? Math.max(FEWEST_COLUMNS, Math.min(MOST_COLUMNS, columns)) : USUAL_COLUMNS;
  }

  private static int number(@Nullable String text) {
    try {
      return text == null ? 0 : Integer.parseInt(text);
    } catch (NumberFormatException e) {
      return 0;
    }
  }

  /** Returns whether standard error is a terminal, for progress. */
  boolean interactive() {
    return errorScreen.isScreen();
  }

  /** Writes plain lines to standard error, wrapped if that is a terminal. */
  void printWrappedError(String lines) {
    StringBuilder wrapped = new StringBuilder();
    for (String line : lines.lines().toList()) {
      wrapped.append(errorScreen.wrap(line, 4));
    }
    printError(wrapped.toString());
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
