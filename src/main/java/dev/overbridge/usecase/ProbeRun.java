package dev.overbridge.usecase;

import dev.overbridge.files.Content;
import dev.overbridge.files.FileBatch;
import dev.overbridge.files.IoErrors;
import dev.overbridge.files.Writable;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Format;
import dev.overbridge.finding.Location;
import dev.overbridge.gosource.UpstreamPin;
import dev.overbridge.plugin.ProviderClient;
import dev.overbridge.plugin.Timeouts;
import dev.overbridge.probe.ProbeAnswer;
import dev.overbridge.probe.ProbeFile;
import dev.overbridge.probe.ProbeReport;
import dev.overbridge.probe.ProviderProbe;
import dev.overbridge.probe.UpstreamBuild;
import dev.overbridge.probe.UpstreamStamp;
import dev.overbridge.probe.settings.Configurer;
import dev.overbridge.report.Report;
import dev.overbridge.report.Terminal;
import dev.overbridge.table.RuleLevels;
import dev.overbridge.text.Glob;
import dev.overbridge.text.Words;
import dev.overbridge.workspace.Binaries;
import dev.overbridge.workspace.Repository;
import dev.overbridge.workspace.Settings;
import dev.overbridge.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** One run of {@code probe}: find or build the provider, ask it, and store the answers. */
public final class ProbeRun {

  /**
   * What was asked for.
   *
   * @param binary null to build the one that the repository pins
   * @param globs the resources to probe, or none for all
   * @param config the user's settings for the provider
   * @param mayConfigure false to leave the provider unconfigured, whatever comes of that
   * @param ifStale whether to probe only if the repository has a probe of another upstream
   */
  public record Options(
      @Nullable Path binary,
      @Nullable Path out,
      List<String> globs,
      @Nullable Path config,
      boolean mayConfigure,
      boolean ifStale,
      Duration timeout,
      Duration resourceTimeout,
      int jobs) {}

  /**
   * The report, and the answers in it by resource and attribute, and its file, yet to be written.
   */
  public record Done(
      Report report, SortedMap<String, SortedMap<String, ProbeAnswer>> answers, FileBatch writes) {}

  private final Path directory;
  private final Options request;
  private final BiConsumer<Integer, Integer> progress;

  /** {@code progress} hears how many resources are done, and of how many. */
  public ProbeRun(Path directory, Options request, BiConsumer<Integer, Integer> progress) {
    this.directory = directory.toAbsolutePath().normalize();
    this.request = request;
    this.progress = progress;
  }

  public Done run() {
    Path config = request.config();
    if (config != null && !request.mayConfigure()) {
      throw new BadInputException(Location.NONE, "Pass --config or --unconfigured, not both.");
    }
    refuseToOverwrite(request.out(), config);
    Content settings =
        config == null ? null : Content.read(config.toString(), directory.resolve(config));
    Path binary = request.binary();
    if (request.ifStale()
        && (binary != null || request.out() != null || !request.globs().isEmpty())) {
      throw new BadInputException(
          Location.NONE,
          "--if-stale renews provider/probed.json, so it takes no BINARY, --out or --resource.");
    }
    RuleLevels levels =
        new Workspace(Settings.in(directory), AllRules::ids).table().policy().levels();
    Done done = binary == null ? probeUpstream(settings) : probeBinary(binary, settings);
    // The stored file is written by now, and is the same whatever the table says.
    Report report = done.report();
    return new Done(
        report.withFindings(levels.applyTo(report.findings())), done.answers(), done.writes());
  }

  private Done probeBinary(Path name, @Nullable Content settings) {
    Path binary = Binaries.locate(directory, name);
    refuseToOverwrite(request.out(), binary);
    try (ProviderClient client = ProviderClient.start(binary, new Timeouts(request.timeout()))) {
      // The name alone, so that a stored result is the same on every machine.
      Location place = Location.of(String.valueOf(name.getFileName()));
      return probe(client, UpstreamStamp.ofBinary(binary), place, settings, request.out());
    }
  }

  private Done probeUpstream(@Nullable Content settings) {
    Repository repository = Repository.around(directory);
    if (repository == null) {
      throw new BadInputException(
          Location.NONE,
          "Pass the BINARY of a Terraform provider, or run this inside a provider's repository: one"
              + " that has provider/cmd/pulumi-resource-NAME.");
    }
    Location goMod =
        Location.of(directory.relativize(repository.provider().resolve("go.mod")).toString());
    List<UpstreamPin> pins = repository.upstream();
    if (request.ifStale() && !needsRenewal(repository.probed(), pins)) {
      Report report =
          new Report("probe", List.of()).summary("Nothing was probed, as no probe is stale.");
      return new Done(report, new TreeMap<>(), new FileBatch());
    }
    if (pins.size() != 1) {
      List<String> modules = pins.stream().map(UpstreamPin::module).toList();
      String problem =
          pins.isEmpty()
              ? "No module that this requires looks like a Terraform provider."
              : "Upstream could be " + Words.list(modules, "or") + ".";
      throw new BadInputException(goMod, problem + UpstreamBuild.INSTEAD);
    }
    // A few resources' answers must not take the place of the whole provider's.
    Path out =
        request.out() == null && request.globs().isEmpty()
            ? directory.relativize(repository.probed())
            : request.out();
    UpstreamStamp stamp = UpstreamStamp.of(pins.get(0));
    try (UpstreamBuild build = new UpstreamBuild(pins.get(0), goMod);
        ProviderClient client =
            ProviderClient.start(build.run(), new Timeouts(request.timeout()))) {
      // The same, from whichever folder the command is run.
      return probe(client, stamp, Location.of("provider/go.mod"), settings, out);
    }
  }

  private static boolean needsRenewal(Path file, List<UpstreamPin> pins) {
    try {
      return Files.exists(file)
          && ProbeFile.read(Content.read(file.toString(), file)).upstream().needsRenewal(pins);
    } catch (BadInputException damaged) {
      // Two branches that both probed leave a merge conflict.
      return true;
    }
  }

  private Done probe(
      ProviderClient client,
      UpstreamStamp upstream,
      Location place,
      @Nullable Content settings,
      @Nullable Path out) {
    Set<String> chosen = choose(client.schema().resources().keySet(), place);
    Configurer configurer =
        request.mayConfigure() ? new Configurer(client, settings) : Configurer.never(client);
    progress.accept(0, chosen.size());
    SortedMap<String, SortedMap<String, ProbeAnswer>> answers =
        ProviderProbe.run(
            client,
            configurer,
            chosen,
            request.jobs(),
            request.resourceTimeout(),
            done -> progress.accept(done, chosen.size()));
    Report report =
        new ProbeReport(answers, client.schema().identities(), upstream, configurer, out).at(place);
    FileBatch files = new FileBatch();
    if (out != null) {
      files.add(
          out.toString(),
          directory.resolve(out),
          Writable.of(report.render(Format.JSON, Terminal.PLAIN)));
    }
    return new Done(report, answers, files);
  }

  private void refuseToOverwrite(@Nullable Path out, @Nullable Path input) {
    if (out == null || input == null) {
      return;
    }
    Path target = directory.resolve(out);
    Path source = directory.resolve(input);
    try {
      if (Files.exists(target) && Files.exists(source) && Files.isSameFile(target, source)) {
        throw new BadInputException(Location.of(out.toString()), "This would overwrite an input.");
      }
    } catch (IOException e) {
      throw IoErrors.cannot("read", out.toString(), e);
    }
  }

  private Set<String> choose(Set<String> names, Location place) {
    List<String> globs = request.globs();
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
                .at(place));
      }
    }
    if (!errors.isEmpty()) {
      throw new BadInputException(errors);
    }
    return chosen;
  }
}
