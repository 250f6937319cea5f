package dev.overbridge.usecase;

import dev.overbridge.files.FileBatch;
import dev.overbridge.files.IoErrors;
import dev.overbridge.files.Writable;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Format;
import dev.overbridge.finding.Location;
import dev.overbridge.plugin.ProviderClient;
import dev.overbridge.plugin.Timeouts;
import dev.overbridge.probe.ProbeAnswer;
import dev.overbridge.probe.ProbeReport;
import dev.overbridge.probe.ProviderProbe;
import dev.overbridge.report.Report;
import dev.overbridge.report.Terminal;
import dev.overbridge.text.Glob;
import dev.overbridge.text.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One run of {@code probe}: choose the resources, ask the provider, and store the answers.
 *
 * @param globs the resources to probe, or none for all
 */
public record ProbeRun(Path directory, Path binary, @Nullable Path out, List<String> globs) {

  /** The report, and the answers in it by resource and attribute. */
  public record Done(Report report, SortedMap<String, SortedMap<String, ProbeAnswer>> answers) {}

  /** {@code progress} hears how many resources are done, and of how many. */
  public Done run(
      Duration timeout, Duration resourceTimeout, int jobs, BiConsumer<Integer, Integer> progress) {
    refuseToOverwriteBinary();
    SortedMap<String, SortedMap<String, ProbeAnswer>> answers;
    try (ProviderClient client =
        ProviderClient.start(directory.resolve(binary), new Timeouts(timeout))) {
      Set<String> chosen = choose(client.schema().resources().keySet());
      progress.accept(0, chosen.size());
      answers =
          ProviderProbe.run(
              client, chosen, jobs, resourceTimeout, done -> progress.accept(done, chosen.size()));
    }
    // The name alone, so that a stored result is the same on every machine.
    Report report = ProbeReport.of(String.valueOf(binary.getFileName()), answers);
    if (out != null) {
      FileBatch files = new FileBatch();
      files.add(
          out.toString(),
          directory.resolve(out),
          Writable.of(report.render(Format.JSON, Terminal.PLAIN)));
      files.commit();
    }
    return new Done(report, answers);
  }

  private void refuseToOverwriteBinary() {
    if (out == null) {
      return;
    }
    Path target = directory.resolve(out);
    Path input = directory.resolve(binary);
    try {
      if (Files.exists(target) && Files.exists(input) && Files.isSameFile(target, input)) {
        throw new BadInputException(Location.of(out.toString()), "This would overwrite an input.");
      }
    } catch (IOException e) {
      throw IoErrors.cannot("read", out.toString(), e);
    }
  }

  private Set<String> choose(Set<String> names) {
    Set<String> chosen = new TreeSet<>(globs.isEmpty() ? names : Set.of());
    List<Finding> errors = new ArrayList<>();
    for (String glob : globs) {
      List<String> matches = names.stream().filter(new Glob(glob)::matches).toList();
      chosen.addAll(matches);
      if (matches.isEmpty()) {
        errors.add(
            BadInputException.RULE
                .finding(
                    "No Terraform resource name matches "
                        + glob
                        + "."
                        + Words.didYouMean(glob, names))
                .at(Location.of(binary.toString())));
      }
    }
    if (!errors.isEmpty()) {
      throw new BadInputException(errors);
    }
    return chosen;
  }
}
