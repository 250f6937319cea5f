package dev.overbridge.cli;

import dev.overbridge.Overbridge;
import dev.overbridge.Probe;
import dev.overbridge.ProbeResult;
import dev.overbridge.finding.Format;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;

final class ProbeCommand extends Subcommand {
  private static final int INTERRUPTED = 130;

  private final Flag<String> binary =
      parameter("BINARY", "1", "The upstream terraform-provider-* program.");
  private final Flag<List<String>> resources =
      add(
          valued("--resource", "GLOB", List.class)
              .auxiliaryTypes(String.class)
              .description("Only the resources whose Terraform name matches. May be repeated."));
  private final Flag<String> out =
      option("--out", "FILE", "Also write the JSON that --probed reads to this file.");
  private final Flag<Double> timeout =
      option("--timeout", "SECONDS", Double.class, "How long one plan may take. Default: 10.");
  private final Flag<Double> resourceTimeout =
      option(
          "--resource-timeout",
          "SECONDS",
          Double.class,
          "The time for one resource, after which the rest is unknown. Default: 120.");
  private final Flag<Integer> jobs =
      option(
          "--jobs",
          "N",
          Integer.class,
          "Copies of the provider to run at once. Default: one a core, up to 4.");

  ProbeCommand() {
    super(
        "probe",
        "Ask a Terraform provider binary which attributes force a replacement.",
        "  overbridge probe ./terraform-provider-github --resource 'github_team*'",
        "  overbridge probe ./terraform-provider-random --out provider/probed.json");
    spec.usageMessage()
        .description("The binary is run, never configured, with none of your environment.");
  }

  @Override
  int run(Console console) {
    Probe probe = Overbridge.probe(binary(binary.or(""))).directory(console.directory());
    resources.or(List.of()).forEach(probe::resource);
    if (!"-".equals(out.get())) {
      out.ifGiven(file -> probe.out(Path.of(file)));
    }
    timeout.ifGiven(limit -> probe.timeout(seconds(limit)));
    resourceTimeout.ifGiven(limit -> probe.resourceTimeout(seconds(limit)));
    jobs.ifGiven(probe::jobs);
    ProbeResult result;
    try (ProgressBar bar = new ProgressBar(console)) {
      result = probe.onProgress(bar).run();
    } catch (CancellationException e) {
      return INTERRUPTED;
    }
    return finish(console, result);
  }

  @Override
  Format format() {
    return "-".equals(out.get()) ? Format.JSON : super.format();
  }

  private static Duration seconds(double seconds) {
    return Duration.ofMillis(Math.round(seconds * 1000));
  }
}
