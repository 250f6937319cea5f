package dev.overbridge.relay.process;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Runs a short command for what it prints. */
final class Outputs {
  /** How it ended. The bytes are never changed. */
  @SuppressWarnings("ArrayRecordComponent")
  record Result(boolean succeeded, byte[] bytes) {
    String lastLine() {
      String text = new String(bytes, StandardCharsets.UTF_8).strip();
      return text.substring(text.lastIndexOf('\n') + 1);
    }
  }

  private Outputs() {}

  static Result of(ProcessBuilder builder, Duration limit) throws IOException {
    Process process = builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
    CompletableFuture<?> unused =
        process
            .onExit()
            .orTimeout(limit.toMillis(), TimeUnit.MILLISECONDS)
            .exceptionally(late -> process.destroyForcibly());
    process.getOutputStream().close();
    byte[] bytes = process.getInputStream().readAllBytes();
    return new Result(process.onExit().join().exitValue() == 0, bytes);
  }
}
