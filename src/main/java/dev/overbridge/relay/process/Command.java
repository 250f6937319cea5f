package dev.overbridge.relay.process;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What to run.
 *
 * @param variables changes to this process's environment, where an empty one unsets
 * @param takesSignals whether the signals that would end this process go to the command instead
 * @param reader takes the command's streams once it has started, and must not block. Without one,
 *     the command has this process's streams
 */
public record Command(
    List<String> words,
    Path directory,
    Map<String, Optional<String>> variables,
    boolean takesSignals,
    @Nullable Consumer<Process> reader) {

  public Command(
      List<String> words,
      Path directory,
      Map<String, Optional<String>> variables,
      boolean takesSignals) {
    this(words, directory, variables, takesSignals, null);
  }

  /** Starts it from a builder that has been made ready, and connects its streams. */
  Process start(ProcessBuilder builder) throws IOException {
    if (reader == null) {
      return builder.inheritIO().start();
    }
    Process process = builder.start();
    reader.accept(process);
    return process;
  }

  /** Returns a builder with the command's directory and environment, and no words yet. */
  public ProcessBuilder builder() {
    ProcessBuilder builder = new ProcessBuilder().directory(directory.toAbsolutePath().toFile());
    for (Map.Entry<String, Optional<String>> variable : variables.entrySet()) {
      builder.environment().remove(variable.getKey());
      variable.getValue().ifPresent(value -> builder.environment().put(variable.getKey(), value));
    }
    return builder;
  }

  /** Returns the folder that a variable names, or the fallback if it is unset or empty. */
  Path folder(String variable, Path fallback) {
    String value = builder().environment().getOrDefault(variable, "");
    return value.isEmpty() ? fallback : directory.toAbsolutePath().resolve(value).normalize();
  }

  Path temporaryFolder() {
    return folder("TMPDIR", Path.of(System.getProperty("java.io.tmpdir")));
  }

  Path userHome() {
    return folder("HOME", Path.of(System.getProperty("user.home")));
  }
}
