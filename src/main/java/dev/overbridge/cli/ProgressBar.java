package dev.overbridge.cli;

import dev.overbridge.Probe;

/** A probe's progress, on one line of standard error when that is a terminal. */
final class ProgressBar implements Probe.Progress, AutoCloseable {
  private static final int WIDTH = 30;
  private static final String ERASE_LINE = "\r\033[K";

  private final Console console;
  private volatile boolean shown;

  ProgressBar(Console console, String firstStep) {
    this.console = console;
    show(firstStep);
  }

  @Override
  public void report(int done, int total) {
    int filled = total == 0 ? WIDTH : WIDTH * done / total;
    String bar = "#".repeat(filled) + " ".repeat(WIDTH - filled);
    show("[" + bar + "] " + done + "/" + total + " resources");
  }

  void erase() {
    if (shown) {
      show("");
    }
  }

  @Override
  public void close() {
    erase();
  }

  private void show(String line) {
    shown = !line.isEmpty();
    if (console.interactive()) {
      console.printError(ERASE_LINE + line);
    }
  }
}
