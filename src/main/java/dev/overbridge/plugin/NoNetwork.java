package dev.overbridge.plugin;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;

/**
 * Starts an unconfigured provider in a Linux network namespace that has only loopback. Such a
 * provider has no API to call, so it does not need the stub server of an {@link Enclosure}.
 */
final class NoNetwork {
  /**
   * The first is for root, who would lose access to other users' files in a user namespace. The
   * last is for systems that allow a user namespace, but no privileges in it.
   */
  private static final List<List<String>> WAYS =
      List.of(
          List.of("unshare", "--net", "--"),
          List.of("unshare", "--map-root-user", "--net", "--"),
          List.of("unshare", "--user", "--net", "--"));

  /** Loopback stays down if ip is missing or refused. A Unix socket works without it. */
  private static final String START =
      "PATH=$PATH:/usr/sbin:/sbin ip link set lo up 2>/dev/null; exec \"$0\"";

  private NoNetwork() {}

  /** Returns the words to put before a program's path, or none if the system has no way. */
  static List<String> launcher() {
    for (List<String> way : WAYS) {
      List<String> launcher = new ArrayList<>(way);
      launcher.addAll(List.of("/bin/sh", "-c"));
      if (works(launcher)) {
        launcher.add(START);
        return launcher;
      }
    }
    return List.of();
  }

  private static boolean works(List<String> shell) {
    ProcessBuilder trial = new ProcessBuilder(new ArrayList<>(shell));
    trial.command().add(":");
    try {
      return trial
              .redirectOutput(Redirect.DISCARD)
              .redirectError(Redirect.DISCARD)
              .start()
              .waitFor()
          == 0;
    } catch (IOException noUnshare) {
      return false;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    }
  }
}
