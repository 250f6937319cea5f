package dev.overbridge.relay.process;

import dev.overbridge.files.Leftovers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A command that a copy of the launcher starts. Java would close every descriptor after the third,
 * and change an argument that is not UTF-8. So if there is either, the launcher leaves a copy of
 * itself waiting for orders, and the two talk through the files of a folder.
 */
final class Handover implements Child {
  private static final String OFFER = "OVERBRIDGE_HANDOVER";
  private static final int KILLED = 137;

  private final Path folder;
  private final long launcher;
  private final long pid;
  private @Nullable Integer status;

  private Handover(Path folder, long launcher) {
    this.folder = folder;
    this.launcher = launcher;
    Long started = number("pid");
    while (started == null && Watchdog.isRunning(launcher)) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(2));
      started = number("pid");
    }
    this.pid = started == null ? launcher : started;
  }

  /** Has the launcher start the builder's command, or returns null if it is not waiting to. */
  static @Nullable Child start(ProcessBuilder builder) throws IOException {
    String[] offer = System.getenv().getOrDefault(OFFER, "").split(":", 2);
    if (offer.length < 2) {
      return null;
    }
    Path folder = Path.of(offer[1]);
    builder.environment().remove(OFFER);
    // The command's words are the last of the launcher's own.
    Scripts.write(
        folder.resolve("orders"),
        Scripts.changes(System.getenv(), builder.environment())
            + "shift $(($# - "
            + (builder.command().size() - 1)
            + "))\nset -- "
            + Scripts.quoted(builder.command().get(0))
            + " \"$@\"\n");
    return new Handover(folder, Long.parseLong(offer[0]));
  }

  @Override
  public long pid() {
    return pid;
  }

  @Override
  public synchronized @Nullable Integer status() {
    if (status == null && !Watchdog.isRunning(launcher)) {
      Long written = number("status");
      status = written == null ? KILLED : written.intValue();
      Leftovers.delete(folder);
    }
    return status;
  }

  private @Nullable Long number(String file) {
    try {
      String line = Files.readString(folder.resolve(file));
      return line.endsWith("\n") ? Long.valueOf(line.strip()) : null;
    } catch (IOException e) {
      return null;
    }
  }
}
