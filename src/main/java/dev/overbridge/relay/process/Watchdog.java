package dev.overbridge.relay.process;

import dev.overbridge.report.Terminal;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.Supplier;

/** A shell that passes signals on, and tidies up if this process is killed: watchdog.sh. */
public final class Watchdog implements AutoCloseable {
  private final OutputStream orders;
  private Set<Long> watched = Set.of();

  Watchdog(Path run) throws IOException {
    Path script = Files.writeString(run.resolve("watchdog.sh"), Scripts.named("watchdog.sh"));
    orders =
        new ProcessBuilder("/bin/sh", script.toString(), run.toString())
            .redirectOutput(Redirect.DISCARD)
            .redirectError(Redirect.INHERIT)
            .start()
            .getOutputStream();
  }

  /** Java counts a zombie process as alive, so this asks whether it still has a program. */
  public static boolean isRunning(long pid) {
    return ProcessHandle.of(pid).flatMap(process -> process.info().command()).isPresent();
  }

  /** Names the processes to interrupt if this one is killed. */
  void watch(Set<Long> pids) {
    if (!pids.equals(watched)) {
      watched = pids;
      StringBuilder order = new StringBuilder("watch");
      pids.forEach(pid -> order.append(' ').append(pid));
      order(order.toString());
    }
  }

  /** Sends a signal to a process, unless the whole process group has just had it. */
  void pass(String signal, long pid) {
    order(signal + " " + pid);
  }

  /** Runs a step that changes an object, which is named to the user if this process is killed. */
  public <T> T during(String step, Supplier<T> call) {
    String line = Terminal.safe(step).replace('\n', ' ').strip();
    order("begin " + line);
    try {
      return call.get();
    } finally {
      order("end " + line);
    }
  }

  private synchronized void order(String line) {
    try {
      orders.write((line + "\n").getBytes(StandardCharsets.UTF_8));
      orders.flush();
    } catch (IOException expected) {
      // Someone has ended it. The relay works without it.
    }
  }

  @Override
  public void close() {
    order("done");
  }
}
