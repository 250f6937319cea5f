package dev.overbridge.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs bash scripts as a user would, in one folder. */
public final class Shell {
  private final Path directory;
  private final Map<String, String> environment = new HashMap<>();

  public Shell(Path directory) {
    this.directory = directory;
    environment.put("PROJECT", Path.of("").toAbsolutePath().toString());
  }

  public Shell env(String name, Object value) {
    environment.put(name, value.toString());
    return this;
  }

  /** Runs a script that must succeed, and returns its standard output. */
  public String ok(String script) {
    Cli run = run(script);
    assertThat(run.status()).as("%s%n%s%s", script, run.out(), run.err()).isZero();
    return run.out();
  }

  public Cli run(String script) {
    try {
      // A file, as this JVM's locale may not pass accents in arguments.
      Path file = Files.writeString(Files.createTempFile("script", ".sh"), script);
      Path out = Files.createTempFile("out", ".txt");
      Path err = Files.createTempFile("err", ".txt");
      ProcessBuilder builder =
          new ProcessBuilder("bash", "-euo", "pipefail", file.toString())
              .directory(directory.toAbsolutePath().toFile())
              .redirectOutput(out.toFile())
              .redirectError(err.toFile());
      builder.environment().putAll(environment);
      Process process = builder.start();
      try {
        process.getOutputStream().close();
        assertThat(process.waitFor(15, TimeUnit.MINUTES)).as("ends: %s", script).isTrue();
        return new Cli(process.exitValue(), Files.readString(out), Files.readString(err));
      } finally {
        process.destroy();
        for (Path temporary : new Path[] {file, out, err}) {
          Files.delete(temporary);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }
}
