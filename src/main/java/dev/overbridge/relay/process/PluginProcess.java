package dev.overbridge.relay.process;

import dev.overbridge.relay.rpc.Peer;
import dev.overbridge.relay.rpc.http2.Threads;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A plugin that Overbridge itself has started. */
public final class PluginProcess implements AutoCloseable {
  /**
   * Gives it a process group of its own, as Pulumi does, so that a Ctrl-C does not end it in the
   * middle of a step. Where there is no setsid, as on macOS, the shell can do that.
   */
  private static final String APART =
      "if command -v setsid >/dev/null; then exec setsid \"$@\"; fi; set -m; \"$@\" & wait";

  private static final long PATIENCE_SECONDS = 5;

  private final Process process;
  private final Peer peer;

  /** Starts it, and hands each line that it then prints to {@code output}. */
  public PluginProcess(ProcessBuilder builder, Path binary, String engine, Consumer<String> output)
      throws IOException {
    process = builder.command("/bin/sh", "-c", APART, "sh", binary.toString(), engine).start();
    pass(process.errorReader(StandardCharsets.UTF_8), output);
    BufferedReader lines = process.inputReader(StandardCharsets.UTF_8);
    String port = String.valueOf(lines.readLine()).strip();
    if (!port.matches("\\d{1,5}")) {
      kill();
      throw new IOException("it printed no port");
    }
    pass(lines, output);
    peer = new Peer(Integer.parseInt(port));
  }

  private static void pass(BufferedReader lines, Consumer<String> output) {
    Threads.start(
        () -> {
          try {
            lines.lines().forEach(output);
          } catch (UncheckedIOException expected) {
            // It has ended.
          }
        });
  }

  public Peer peer() {
    return peer;
  }

  /** Ends it at once, with what it has started, as the dynamic bridge does a Terraform provider. */
  public void kill() {
    family().forEach(ProcessHandle::destroyForcibly);
  }

  private List<ProcessHandle> family() {
    return Stream.concat(Stream.of(process.toHandle()), process.descendants()).toList();
  }

  /** Ends it as Pulumi does: with an interrupt, and by force if that does not help. */
  @Override
  public void close() {
    peer.close();
    List<ProcessHandle> family = family();
    List<String> words = new ArrayList<>(List.of("/bin/sh", "-c", "kill -s INT \"$@\"", "sh"));
    family.forEach(member -> words.add(String.valueOf(member.pid())));
    try {
      Outputs.of(new ProcessBuilder(words), Duration.ofSeconds(PATIENCE_SECONDS));
      process.onExit().completeOnTimeout(process, PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    } catch (IOException expected) {
      // Force is left.
    }
    family.forEach(ProcessHandle::destroyForcibly);
  }
}
