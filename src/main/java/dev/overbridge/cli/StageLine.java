package dev.overbridge.cli;

import dev.overbridge.report.Terminal;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Shows on standard error which stage a long command is in. A terminal gets one line that counts
 * the seconds, and a log gets a line for each stage.
 */
final class StageLine implements Consumer<String>, AutoCloseable {
  private static final String ERASE_LINE = "\r\033[K";

  private final Console console;
  private @Nullable Timer clock;
  private String stage = "";
  private long start;

  StageLine(Console console) {
    this.console = console;
  }

  @Override
  public synchronized void accept(String next) {
    stage = Terminal.safe(next);
    if (!console.interactive()) {
      console.printError(stage + "...\n");
      return;
    }
    if (clock == null) {
      start = System.nanoTime();
      clock = new Timer("overbridge-progress", true);
      clock.schedule(
          new TimerTask() {
            @Override
            public void run() {
              show();
            }
          },
          1000,
          1000);
    }
    show();
  }

  synchronized boolean hasBegun() {
    return !stage.isEmpty();
  }

  private synchronized void show() {
    if (clock != null) {
      console.printError(
          ERASE_LINE
              + stage
              + "... "
              + TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start)
              + " s");
    }
  }

  @Override
  public synchronized void close() {
    if (clock != null) {
      clock.cancel();
      clock = null;
      console.printError(ERASE_LINE);
    }
  }
}
