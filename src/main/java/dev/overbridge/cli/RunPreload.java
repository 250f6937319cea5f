package dev.overbridge.cli;

import java.io.IOException;
import java.io.InputStream;
import java.net.ServerSocket;
import java.security.SecureRandom;

/**
 * Starts the parts of Java that {@code run} needs before its command can start, on a second core
 * while the flags and the table are read. Together they take about 40 ms.
 */
final class RunPreload implements Runnable {
  static void start() {
    Thread thread = new Thread(new RunPreload(), "preload");
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  @SuppressWarnings({"try", "ReturnValueIgnored"}) // Only the first use of each matters.
  public void run() {
    // For the name of the run's folder.
    new SecureRandom().nextLong();
    ProcessHandle.current();
    try (InputStream anyResource = RunPreload.class.getResourceAsStream("demo.yaml");
        ServerSocket unbound = new ServerSocket()) {
      new ProcessBuilder().environment();
    } catch (IOException expected) {
      // The run meets it again, and reports it.
    }
  }
}
