package dev.overbridge.relay.process;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the real {@code pulumi}, and checks that it is new enough. */
final class PulumiBinary {
  /** An older engine closes its providers before the guard has made its last repairs. */
  static final String OLDEST = "3.180.0";

  private static final Duration LIMIT = Duration.ofMinutes(2);
  private static final Pattern VERSION = Pattern.compile("v?(\\d{1,4})\\.(\\d{1,6})\\.\\d.*");

  private PulumiBinary() {}

  /** Follows links, and the shim of mise or asdf, which would put its own folder on the PATH. */
  static Path behind(Path found, ProcessBuilder builder) throws IOException {
    Path real = found.toRealPath();
    if (found.resolveSibling("").endsWith("shims")) {
      String manager = real.endsWith("mise") ? real.toString() : "asdf";
      builder.command("/bin/sh", "-c", "\"$0\" which pulumi", manager);
      Outputs.Result which = Outputs.of(builder, LIMIT);
      if (which.succeeded() && Folders.isProgram(Path.of(which.lastLine()))) {
        return Path.of(which.lastLine()).toRealPath();
      }
    }
    // A program of many names goes by the one that it was started with.
    return real.endsWith("pulumi") ? real : found;
  }

  /** Returns null if it is new enough. A build from source gives no version, and passes. */
  static @Nullable Obstacle tooOld(PulumiProcess pulumi, Path cache) {
    String version = version(pulumi, cache);
    Matcher parts = VERSION.matcher(version);
    Matcher oldest = VERSION.matcher(OLDEST);
    if (!parts.matches() || !oldest.matches() || rank(parts) >= rank(oldest)) {
      return null;
    }
    return new Obstacle(
        "This is Pulumi " + version + ", which ends a deployment before the guard has finished.",
        "Use Pulumi " + OLDEST + " or later.");
  }

  private static long rank(Matcher version) {
    return Long.parseLong(version.group(1)) * 1_000_000 + Long.parseLong(version.group(2));
  }

  /** Asking takes a tenth of a second, so the answer is kept until the binary changes. */
  private static String version(PulumiProcess pulumi, Path cache) {
    File binary = pulumi.program().toFile();
    String build =
        binary.length() + "-" + binary.lastModified() + "-" + binary.getPath().hashCode();
    Path kept = cache.resolve("pulumi-versions").resolve(build);
    try {
      if (kept.toFile().length() > 0) {
        return Files.readString(kept).strip();
      }
      Outputs.Result answer = Outputs.of(pulumi.command(List.of("version")), LIMIT);
      // A wrapper stays the same when the Pulumi behind it changes.
      if (answer.succeeded() && binary.length() > 10_000_000) {
        keep(kept, answer.lastLine());
      }
      return answer.lastLine();
    } catch (IOException e) {
      return "";
    }
  }

  private static void keep(Path file, String version) {
    try {
      Files.createDirectories(file.resolveSibling(""));
      Files.writeString(file, version + "\n");
    } catch (IOException expected) {
      // The next run asks again.
    }
  }
}
