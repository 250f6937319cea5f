package dev.overbridge.cli;

import dev.overbridge.Overbridge;
import dev.overbridge.Probe;
import dev.overbridge.finding.Format;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;

final class ProbeCommand extends Subcommand {
  private static final int INTERRUPTED = 130;

  private final Flag<String> binary =
      parameter(
          "BINARY",
          "A terraform-provider-* program, here or on the PATH. Default: build the one that provider/go.mod pins.");
  private final Flag<List<String>> resources =
      repeatable(
          "--resource",
          "GLOB",
          "Only the resources whose Terraform name matches. May be repeated. Default: all.");
  private final Flag<String> out =
      option(
          "--out",
          "FILE",
          "Write the results to this file as JSON, or with - print them. Default: provider/probed.json, or no file if you pass BINARY or --resource.");
  private final Flag<String> config =
      option(
          "--config",
          "FILE",
          "The provider's settings in YAML or JSON, by their Terraform names. Default: made-up ones, if the provider needs any.");
  private final Flag<Boolean> unconfigured =
      toggle("--unconfigured", "Never configure the provider, even if its plans crash.");
  private final Flag<Boolean> ifStale =
      toggle(
          "--if-stale",
          "Probe only if provider/probed.json exists, and is damaged or was made from another version than provider/go.mod pins.");
  private final Flag<Double> timeout =
      option(
          "--timeout",
          "SECONDS",
          Double.class,
          "How long one plan may take. The provider gets 3 times this to start, and 12 times this to send its schema. Default: 10.");
  private final Flag<Double> resourceTimeout =
      option(
          "--resource-timeout",
          "SECONDS",
          Double.class,
          "How long one resource may take. Its remaining attributes are then unknown. Default: 120.");
  private final Flag<Integer> jobs =
      option(
          "--jobs",
          "N",
          Integer.class,
          "Copies of the provider to run at once. Default: one for each core, up to 4.");

  ProbeCommand() {
    super(
        "probe",
        "Ask a Terraform provider binary which attributes force a replacement.",
        "  overbridge probe",
        "  overbridge probe ./terraform-provider-github --resource 'github_team*'",
        "  overbridge probe ./terraform-provider-random --out provider/probed.json");
    spec.usageMessage()
        .description(
            "The binary is run with none of your environment, and configured only where it is cut off from the network.");
  }

  @Override
  int run(Console console) {
    String named = binary.get();
    Probe probe = named == null ? Overbridge.probe() : Overbridge.probe(binary(named));
    probe.directory(console.directory());
    config.ifGiven(file -> probe.config(Path.of(file)));
    if (unconfigured.or(false)) {
      probe.unconfigured();
    }
    if (ifStale.or(false)) {
      probe.ifStale();
    }
    resources.or(List.of()).forEach(probe::resource);
    if (!"-".equals(out.get())) {
      out.ifGiven(file -> probe.out(Path.of(file)));
    }
    timeout.ifGiven(limit -> probe.timeout(seconds(limit)));
    resourceTimeout.ifGiven(limit -> probe.resourceTimeout(seconds(limit)));
    jobs.ifGiven(probe::jobs);
    try (ProgressBar bar =
        new ProgressBar(console, named == null ? "Building upstream" : "Starting the provider")) {
      return status(
          probe
              .onProgress(bar)
              .run(
                  result -> {
                    bar.erase();
                    print(console, result);
                  }));
    } catch (CancellationException e) {
      return INTERRUPTED;
    }
  }

  @Override
  Format format() {
    return "-".equals(out.get()) ? Format.JSON : super.format();
  }

  private static Duration seconds(double seconds) {
    return Duration.ofMillis(Math.round(seconds * 1000));
  }
}
