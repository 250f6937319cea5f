package dev.overbridge.trial;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.overbridge.testing.RealProviders;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** A program that listens on a free port of loopback, until it is closed. */
final class ServerProcess implements Closeable {
  private static final Duration START = Duration.ofMinutes(3);

  final int port;
  private final Process process;

  /** In the command, {@code PORT} stands for the port. */
  ServerProcess(Path folder, String program, String... arguments) throws IOException {
    Path binary = RealProviders.tools().resolve("servers").resolve(program);
    assertThat(binary).as("run .ci/install-servers").isExecutable();
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    List<String> command = new ArrayList<>(List.of(binary.toString()));
    Stream.of(arguments).forEach(word -> command.add(word.replace("PORT", String.valueOf(port))));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("log").toFile());
    builder.environment().clear();
    builder.environment().put("HOME", folder.toString());
    process = builder.start();
  }

  /** Waits until a request stops failing. */
  void await(Callable<?> request) throws IOException {
    Instant deadline = Instant.now().plus(START);
    while (true) {
      try {
        request.call();
        return;
      } catch (Exception e) {
        if (!process.isAlive() || Instant.now().isAfter(deadline)) {
          close();
          throw new IOException("The server did not start.", e);
        }
        Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(200));
      }
    }
  }

  String address() {
    return "http://127.0.0.1:" + port;
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
