package dev.overbridge;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.plugin.Timeouts;
import dev.overbridge.usecase.ProbeRun;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The request of {@code overbridge probe}: asks a Terraform provider binary which attributes force
 * a replacement. This runs the binary, and needs the optional gRPC, Protocol Buffers and
 * MessagePack dependencies.
 */
public final class Probe {
  /** Hears how far a probe has come. Calls come from several threads, one at a time. */
  @FunctionalInterface
  public interface Progress {
    /** Reports that {@code done} of {@code total} resources have been probed. */
    void report(int done, int total);
  }

  private static final int MOST_JOBS_BY_DEFAULT = 4;
  private static final Duration LONGEST_LIMIT = Duration.ofDays(365);

  private final @Nullable Path binary;
  private final List<String> globs = new ArrayList<>();
  private Path directory = Path.of("");
  private @Nullable Path out;
  private @Nullable Path config;
  private boolean mayConfigure = true;
  private boolean ifStale;
  private Duration timeout = Timeouts.DEFAULT.call();
  private Duration resourceTimeout = Duration.ofMinutes(2);
  private int jobs = Math.min(MOST_JOBS_BY_DEFAULT, Runtime.getRuntime().availableProcessors());
  private Progress progress = (done, total) -> {};

  Probe(@Nullable Path providerBinary) {
    this.binary = providerBinary;
  }

  /** Sets the folder where relative paths start. The default is the working directory. */
  public Probe directory(Path directory) {
    this.directory = directory;
    return this;
  }

  /** Adds a Terraform resource name, or a glob of names. The default is every resource. */
  public Probe resource(String glob) {
    globs.add(glob);
    return this;
  }

  /**
   * Configures the provider with the settings in a YAML or JSON file, by their Terraform names. It
   * is cut off from the network all the same.
   */
  public Probe config(Path file) {
    this.config = file;
    return this;
  }

  /** Leaves the provider unconfigured, even where its plans crash for want of a client. */
  public Probe unconfigured() {
    this.mayConfigure = false;
    return this;
  }

  /**
   * Also writes the result to a file, as the JSON that {@link Request#probed} reads. A probe of a
   * repository's whole upstream writes {@code provider/probed.json} by default.
   */
  public Probe out(Path file) {
    this.out = file;
    return this;
  }

  /**
   * Probes only if {@code provider/probed.json} is there, and is not of the upstream that the
   * repository pins. Otherwise the result has no resources.
   */
  public Probe ifStale() {
    this.ifStale = true;
    return this;
  }

  /** Sets how long one plan may take before it counts as a hang. The default is 10 seconds. */
  public Probe timeout(Duration timeout) {
    this.timeout = limit(timeout);
    return this;
  }

  /** Sets the time for one resource, after which the rest is unknown. The default is 2 minutes. */
  public Probe resourceTimeout(Duration timeout) {
    this.resourceTimeout = limit(timeout);
    return this;
  }

  /** Sets how many copies of the provider run at once. The default is one a core, up to four. */
  public Probe jobs(int jobs) {
    if (jobs < 1) {
      throw new BadInputException(Location.NONE, "The number of jobs must be 1 or more.");
    }
    this.jobs = jobs;
    return this;
  }

  /** Sets who hears of progress. */
  public Probe onProgress(Progress progress) {
    this.progress = progress;
    return this;
  }

  /**
   * Probes the provider. No process of it is left when this returns or throws.
   *
   * @throws BadInputException if upstream cannot be built, the file is no Terraform provider, a
   *     glob matches nothing, or the provider refuses the given settings
   * @throws java.util.concurrent.CancellationException if the thread is interrupted
   * @throws IllegalStateException if an optional dependency is missing
   */
  public ProbeResult run() {
    return run(result -> {});
  }

  /**
   * Like {@link #run()}, and hands the result to {@code report} once the files are written. If that
   * throws, they are put back as they were.
   */
  public ProbeResult run(Consumer<? super ProbeResult> report) {
    ProbeRun.Options options =
        new ProbeRun.Options(
            binary, out, globs, config, mayConfigure, ifStale, timeout, resourceTimeout, jobs);
    ProbeRun.Done done = new ProbeRun(directory, options, progress::report).run();
    ProbeResult result = new ProbeResult(done.report(), done.answers());
    done.writes().commit(() -> report.accept(result));
    return result;
  }

  private static Duration limit(Duration limit) {
    if (limit.compareTo(Duration.ofMillis(1)) < 0) {
      throw new BadInputException(Location.NONE, "A timeout must be 0.001 seconds or more.");
    }
    return limit.compareTo(LONGEST_LIMIT) > 0 ? LONGEST_LIMIT : limit;
  }
}
