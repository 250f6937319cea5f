package dev.overbridge.cli;

import dev.overbridge.Overbridge;
import dev.overbridge.Probe;
import dev.overbridge.ProbeResult;
import dev.overbridge.finding.Format;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "probe",
    header = "Ask a Terraform provider binary which attributes force a replacement.",
    description = "The binary is run, never configured, with none of your environment.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  overbridge probe ./terraform-provider-github --resource 'github_team*'",
      "  overbridge probe ./terraform-provider-random --out provider/probed.json"
    })
final class ProbeCommand extends Subcommand {
  private static final int INTERRUPTED = 130;

  @Parameters(paramLabel = "BINARY", description = "The upstream terraform-provider-* program.")
  String binary = "";

  @Option(
      names = "--resource",
      paramLabel = "GLOB",
      order = 1,
      description = "Only the resources whose Terraform name matches. May be repeated.")
  List<String> resources = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "FILE",
      order = 2,
      description = "Also write the JSON that --probed reads to this file.")
  @Nullable Path out;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      order = 3,
      description = "How long one plan may take. Default: 10.")
  @Nullable Double timeout;

  @Option(
      names = "--resource-timeout",
      paramLabel = "SECONDS",
      order = 4,
      description = "The time for one resource, after which the rest is unknown. Default: 120.")
  @Nullable Double resourceTimeout;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      order = 5,
      description = "Copies of the provider to run at once. Default: one a core, up to 4.")
  @Nullable Integer jobs;

  @Override
  int run(Console console) {
    Probe probe = Overbridge.probe(Path.of(binary.replaceFirst("^exec:", "")));
    probe.directory(console.directory());
    resources.forEach(probe::resource);
    if (out != null && out.toString().equals("-")) {
      format = Format.JSON;
    } else if (out != null) {
      probe.out(out);
    }
    if (timeout != null) {
      probe.timeout(seconds(timeout));
    }
    if (resourceTimeout != null) {
      probe.resourceTimeout(seconds(resourceTimeout));
    }
    if (jobs != null) {
      probe.jobs(jobs);
    }
    ProbeResult result;
    try (ProgressBar bar = new ProgressBar(console)) {
      result = probe.onProgress(bar).run();
    } catch (CancellationException e) {
      return INTERRUPTED;
    }
    return finish(console, result);
  }

  private static Duration seconds(double seconds) {
    return Duration.ofMillis(Math.round(seconds * 1000));
  }
}
