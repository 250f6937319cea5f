package dev.overbridge.plugin;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Drains a provider's standard error, lest it block, and keeps the end to explain a crash. */
final class ErrorLog {
  private static final int KEPT = 64 * 1024;
  private static final long WAIT_MILLIS = 1000;
  private static final Pattern PANIC = Pattern.compile("(?m)^(?:panic|fatal error): .*");

  /** A function in a Go stack trace that is not the standard library's, less its import path. */
  private static final Pattern FRAME =
      Pattern.compile("(?m)^[\\w-]+\\.[\\w.-]+/(?:[\\w.%-]+/)*(\\S+)\\(.*\\)$");

  private final StringBuilder tail = new StringBuilder();
  private final Thread reader;

  ErrorLog(InputStream stream) {
    reader = new Thread(() -> drain(stream), "provider-stderr");
    reader.setDaemon(true);
    reader.start();
  }

  private void drain(InputStream stream) {
    byte[] buffer = new byte[8192];
    try (stream) {
      for (int count = stream.read(buffer); count >= 0; count = stream.read(buffer)) {
        keep(new String(buffer, 0, count, StandardCharsets.UTF_8));
      }
    } catch (IOException e) {
      // The stream closes under us when the provider is killed.
    }
  }

  private synchronized void keep(String text) {
    tail.append(text);
    if (tail.length() > 2 * KEPT) {
      tail.delete(0, tail.length() - KEPT);
    }
  }

  private synchronized String kept() {
    return tail.toString().strip();
  }

  /** Once the provider has ended: its panic, or else its last line; empty if it wrote nothing. */
  String lastWords() {
    try {
      reader.join(WAIT_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    String text = kept();
    Matcher panic = PANIC.matcher(text);
    if (!panic.find()) {
      return ProviderText.excerpt(text.substring(text.lastIndexOf('\n') + 1));
    }
    Matcher frame = FRAME.matcher(text);
    return ProviderText.excerpt(
        panic.group() + (frame.find(panic.end()) ? ", in " + frame.group(1) : ""));
  }
}
