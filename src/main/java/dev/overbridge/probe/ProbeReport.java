package dev.overbridge.probe;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import dev.overbridge.finding.Rule;
import dev.overbridge.plugin.ProviderFailure;
import dev.overbridge.probe.ProbeAnswer.Kind;
import dev.overbridge.probe.settings.Configurer;
import dev.overbridge.report.Markdown;
import dev.overbridge.report.Report;
import dev.overbridge.report.Terminal;
import dev.overbridge.report.Terminal.Style;
import dev.overbridge.terraform.DeclaredIdentity;
import dev.overbridge.text.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A probe's answers in every format. Each reason for an unknown is also a finding. */
public final class ProbeReport {
  private static final int MOST_PATHS_NAMED = 5;
  private static final int MOST_PATHS_IN_A_CELL = 30;

  private final SortedMap<String, SortedMap<String, ProbeAnswer>> answers;
  private final Map<String, DeclaredIdentity> identities;
  private final UpstreamStamp upstream;
  private final Configurer configurer;
  private final @Nullable Path file;

  /** {@code file} is where the JSON is stored, if it is. */
  public ProbeReport(
      SortedMap<String, SortedMap<String, ProbeAnswer>> answers,
      Map<String, DeclaredIdentity> identities,
      UpstreamStamp upstream,
      Configurer configurer,
      @Nullable Path file) {
    this.answers = answers;
    this.identities = identities;
    this.upstream = upstream;
    this.configurer = configurer;
    this.file = file;
  }

  /** Returns the report, with its findings at the place that names the provider. */
  public Report at(Location provider) {
    Report report = new Report("probe", findings(provider));
    ProbeFile.write(answers, identities, upstream, report);
    howItWent().forEach(report::summary);
    return report.summary(summary()).text(this::text).markdown(this::markdown);
  }

  private List<String> howItWent() {
    List<String> lines = new ArrayList<>();
    Finding unconfigured = unconfigured();
    if (unconfigured != null) {
      lines.add(unconfigured.message() + " " + unconfigured.remedy());
    } else if (configurer.source() != null) {
      lines.add(
          "The provider was configured with "
              + configurer.source()
              + ", cut off from the network.");
    }
    if (file != null && upstream.module() != null) {
      lines.add("Wrote " + file + ", for " + upstream.describe() + ".");
    }
    return lines;
  }

  private @Nullable Finding unconfigured() {
    ProviderFailure failure = configurer.failure();
    if (failure == null) {
      return null;
    }
    String cause = String.valueOf(failure.getMessage()).replaceFirst("\\.*$", ".");
    return ProbeRules.UNCONFIGURED
        .finding("The provider stayed unconfigured, as it " + cause)
        .withRemedy(
            failure.kind() == ProviderFailure.Kind.NOT_ISOLATED
                ? "For more answers, probe on Linux, with user namespaces allowed and unshare, nsenter and ip installed."
                : "For more answers, pass settings that it accepts with --config.");
  }

  private List<Finding> findings(Location binary) {
    List<Finding> findings = new ArrayList<>();
    Finding unconfigured = unconfigured();
    if (unconfigured != null) {
      findings.add(unconfigured.at(binary));
    }
    answers.forEach(
        (resource, byPath) -> {
          Map<ProbeAnswer, List<String>> byReason = new LinkedHashMap<>();
          byPath.forEach(
              (path, answer) -> {
                if (!answer.isKnown()) {
                  byReason.computeIfAbsent(answer, unused -> new ArrayList<>()).add(path);
                }
              });
          byReason.forEach((why, paths) -> findings.add(finding(resource, why, paths).at(binary)));
        });
    return findings;
  }

  private static Finding finding(String resource, ProbeAnswer why, List<String> paths) {
    Rule rule =
        why.kind() == Kind.DEPENDS_ON_VALUE ? ProbeRules.DEPENDS_ON_VALUE : ProbeRules.UNKNOWN;
    Finding finding =
        paths.size() == 1
            ? rule.finding(why.detail()).on(resource, paths.get(0))
            : rule.finding(
                    "It is not known whether a change replaces for "
                        + some(paths, MOST_PATHS_NAMED)
                        + ". "
                        + why.detail())
                .on(resource, null);
    return finding.withDetail("reason", why.kind().label());
  }

  private static String some(List<String> paths, int most) {
    String named = String.join(", ", paths.subList(0, Math.min(most, paths.size())));
    return paths.size() > most ? named + " and " + (paths.size() - most) + " more" : named;
  }

  private String summary() {
    Map<Kind, Integer> counts = new EnumMap<>(Kind.class);
    answers
        .values()
        .forEach(all -> all.values().forEach(a -> counts.merge(a.kind(), 1, Integer::sum)));
    int total = answers.values().stream().mapToInt(Map::size).sum();
    int replace = counts.getOrDefault(Kind.REPLACE, 0);
    int update = counts.getOrDefault(Kind.UPDATE, 0);
    counts.keySet().removeAll(List.of(Kind.REPLACE, Kind.UPDATE));
    String reasons =
        counts.entrySet().stream()
            .map(count -> count.getValue() + " " + count.getKey().label())
            .collect(Collectors.joining(", ", " (", ")"));
    return Words.count(answers.size(), "resource")
        + ", "
        + Words.count(total, "attribute")
        + ": "
        + replace
        + " replace, "
        + update
        + " update, "
        + (total - replace - update)
        + " unknown"
        + (counts.isEmpty() ? "" : reasons)
        + ".";
  }

  private String text(Terminal terminal) {
    StringBuilder out = new StringBuilder();
    answers.forEach(
        (resource, byPath) -> {
          out.append(terminal.paint(Style.BOLD, resource)).append('\n');
          ProbeAnswer previous = ProbeAnswer.UPDATE;
          for (Map.Entry<String, ProbeAnswer> entry : byPath.entrySet()) {
            ProbeAnswer answer = entry.getValue();
            String line =
                "  "
                    + terminal.paint(style(answer), answer.verdict())
                    + " ".repeat("replace  ".length() - answer.verdict().length())
                    + Terminal.safe(entry.getKey());
            if (!answer.isKnown()) {
              String detail = answer.equals(previous) ? ", as above" : ": " + answer.detail();
              line +=
                  "  "
                      + terminal.paint(
                          Style.DIM, answer.kind().label() + (terminal.notes() ? detail : ""));
            }
            out.append(terminal.wrap(line, "  replace    ".length()));
            previous = answer;
          }
        });
    boolean folded =
        !terminal.notes()
            && answers.values().stream()
                .flatMap(byPath -> byPath.values().stream())
                .anyMatch(answer -> !answer.isKnown());
    out.append(terminal.isScreen() ? "\n" : "");
    howItWent().forEach(line -> out.append(terminal.line(line)));
    return out + terminal.line(summary() + (folded ? " --notes says why each is unknown." : ""));
  }

  private static Style style(ProbeAnswer answer) {
    return answer.kind() == Kind.REPLACE
        ? Style.RED
        : answer.isKnown() ? Style.GREEN : Style.YELLOW;
  }

  private String markdown() {
    StringBuilder out = new StringBuilder("### Overbridge probe\n\n" + summary() + "\n\n");
    howItWent().forEach(line -> out.append(Markdown.text(line)).append("\n\n"));
    out.append("| Resource | Replace | Update | Unknown |\n|---|---|--:|---|\n");
    int room = Markdown.MAX_BYTES - Markdown.size(out);
    for (Map.Entry<String, SortedMap<String, ProbeAnswer>> resource : answers.entrySet()) {
      String row = row(resource.getKey(), resource.getValue());
      room -= Markdown.size(row);
      if (room < 0) {
        out.append("\nLeft out for size: ");
        out.append(Words.count(answers.tailMap(resource.getKey()).size(), "resource"));
        return out.append(". `--format json` has them all.\n").toString();
      }
      out.append(row);
    }
    return out.toString();
  }

  private static String row(String resource, SortedMap<String, ProbeAnswer> byPath) {
    List<String> replacing = new ArrayList<>();
    List<String> unknown = new ArrayList<>();
    byPath.forEach(
        (path, answer) -> {
          if (answer.kind() == Kind.REPLACE) {
            replacing.add(Markdown.cellCode(path));
          } else if (!answer.isKnown()) {
            unknown.add(Markdown.cellCode(path) + " (" + answer.kind().label() + ")");
          }
        });
    List<String> cells =
        List.of(
            Markdown.cellCode(resource),
            some(replacing, MOST_PATHS_IN_A_CELL),
            String.valueOf(byPath.size() - replacing.size() - unknown.size()),
            some(unknown, MOST_PATHS_NAMED));
    return "| " + String.join(" | ", cells) + " |\n";
  }
}
