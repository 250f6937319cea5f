package dev.overbridge.diff;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.report.Report;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/** The outcome of a comparison. */
public final class UpgradeReview {
  final VersionBump bump;
  final List<Finding> waived;
  final SortedSet<Addition> additions;
  private final @Nullable VersionStep versions;
  private final List<String> remarks;
  private final @Nullable StackImpactCounts impact;
  private final Report report;

  UpgradeReview(
      VersionBump bump,
      List<Finding> findings,
      List<Finding> waived,
      SortedSet<Addition> additions,
      @Nullable VersionStep versions,
      List<String> remarks,
      @Nullable StackImpactCounts impact) {
    this.impact = impact;
    this.bump = bump;
    this.waived = List.copyOf(waived);
    this.additions = additions;
    this.versions = versions;
    this.remarks = remarks;
    this.report = new Report("diff", findings);
  }

  public VersionBump bump() {
    return bump;
  }

  /** Returns the findings that the table accepts. */
  public List<Finding> waived() {
    return waived;
  }

  /** Returns the verdict, ready for any format. Call it once. */
  public Report toReport() {
    report.json("bump", bump.label());
    if (versions != null) {
      report.json("from", versions.from().toString());
      report.json("to", versions.to().toString());
      report.json("leastVersion", versions.least(bump).toString());
    }
    report.json("added", addedAsJson()).json("waived", waived.size());
    if (impact != null) {
      report.json("affected", impact.affected()).json("unaffected", impact.others());
    }
    for (String line : summary()) {
      report.summary(line);
    }
    return report
        .summary(headline())
        .text(terminal -> new ReviewText(this, terminal).render())
        .markdown(() -> new PullRequestComment(this).render());
  }

  /** Returns the findings, worst first. */
  List<Finding> findings() {
    return report.findings();
  }

  List<Finding> findings(Level level) {
    return findings().stream().filter(finding -> finding.level() == level).toList();
  }

  String headline() {
    return "Bump: " + bump.label() + ". " + counts();
  }

  String counts() {
    List<String> counts = new ArrayList<>();
    for (Level level : Level.values()) {
      int count = findings(level).size();
      if (count > 0) {
        counts.add(Words.count(count, level.label()));
      }
    }
    if (!counts.isEmpty()) {
      return Words.list(counts, "and") + ".";
    }
    return bump == VersionBump.NONE ? "The schemas are the same." : "No findings.";
  }

  /** Returns what there is to say besides the findings and the headline. */
  List<String> summary() {
    List<String> lines = new ArrayList<>(remarks);
    Map<Addition.Kind, Integer> counts = new EnumMap<>(Addition.Kind.class);
    for (Addition addition : additions) {
      counts.put(addition.kind(), counts.getOrDefault(addition.kind(), 0) + 1);
    }
    List<String> added = new ArrayList<>();
    for (Map.Entry<Addition.Kind, Integer> count : counts.entrySet()) {
      added.add(count.getKey().count(count.getValue()));
    }
    if (!added.isEmpty()) {
      lines.add("New: " + Words.list(added, "and") + ".");
    }
    if (!waived.isEmpty()) {
      lines.add("The table accepts " + Words.count(waived.size(), "finding") + ".");
    }
    if (impact != null) {
      lines.addAll(impact.summary());
    }
    if (versions != null && versions.allows(bump)) {
      lines.add(versions.from() + " to " + versions.to() + " is a large enough step.");
    }
    return lines;
  }

  private List<Object> addedAsJson() {
    List<Object> all = new ArrayList<>();
    for (Addition addition : additions) {
      Map<String, @Nullable Object> json = new LinkedHashMap<>();
      json.put("kind", addition.kind().id());
      json.put("resource", addition.token());
      json.put("path", addition.path().isEmpty() ? null : addition.path());
      all.add(json);
    }
    return all;
  }
}
