package dev.overbridge.diff;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.report.Markdown;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A verdict in Markdown: the bump, then errors and warnings, with all the rest folded away. */
final class PullRequestComment {
  /** More findings than fit on a screen get a count by rule above them. */
  private static final int AT_A_GLANCE = 10;

  private static final int URNS_SHOWN = 5;

  /** Kept back from each section for its own frame, and for the frames of those after it. */
  private static final int FRAMES = 2_000;

  private final UpgradeReview review;
  private final StringBuilder out = new StringBuilder();

  PullRequestComment(UpgradeReview review) {
    this.review = review;
  }

  String render() {
    out.append("### Overbridge diff: ");
    out.append(
        review.bump == VersionBump.NONE ? "no change" : "**" + review.bump.label() + "** release");
    out.append("\n\n").append(Markdown.text(review.counts()));
    for (String line : review.summary()) {
      out.append(' ').append(Markdown.text(line));
    }
    out.append("\n\n");
    if (review.findings().size() > AT_A_GLANCE) {
      countByRule();
    }
    section("Errors", review.findings(Level.ERROR), false);
    section("Warnings", review.findings(Level.WARNING), false);
    section("Notes", review.findings(Level.NOTE), true);
    section("Accepted in the table", review.waived, true);
    additions();
    return out.toString().stripTrailing() + "\n";
  }

  private void countByRule() {
    Map<String, Integer> counts = new LinkedHashMap<>();
    for (Finding finding : review.findings()) {
      String row =
          "| "
              + finding.level().label()
              + " | "
              + Markdown.code(finding.rule().id())
              + " | "
              + Markdown.text(finding.rule().purpose())
              + " | ";
      counts.merge(row, 1, Integer::sum);
    }
    out.append("| Level | Rule | Meaning | Count |\n|---|---|---|--:|\n");
    counts.forEach((row, count) -> out.append(row).append(count).append(" |\n"));
    out.append('\n');
  }

  private void section(String title, List<Finding> findings, boolean folded) {
    if (findings.isEmpty()) {
      return;
    }
    String heading = title + " (" + findings.size() + ")";
    out.append(folded ? fold(heading) : "#### " + heading + "\n\n");
    List<String> rows = new ArrayList<>();
    for (Finding finding : findings) {
      rows.add(row(finding));
    }
    lines("| Where | What happens | Rule |\n|---|---|---|\n", rows);
    out.append(folded ? "</details>\n\n" : "");
  }

  private void additions() {
    if (review.additions.isEmpty()) {
      return;
    }
    List<String> items = new ArrayList<>();
    for (Addition addition : review.additions) {
      items.add("- " + addition.kind().id() + " " + Markdown.code(addition.toString()) + "\n");
    }
    out.append(fold("New (" + items.size() + ")"));
    lines("", items);
    out.append("</details>\n");
  }

  private static String fold(String summary) {
    return "<details><summary>" + summary + "</summary>\n\n";
  }

  /** Appends as many lines as GitHub's limit leaves room for, and says how many it left out. */
  private void lines(String head, List<String> lines) {
    int room = Markdown.MAX_BYTES - FRAMES - Markdown.size(out);
    int shown = 0;
    for (String line : lines) {
      room -= Markdown.size(line);
      if (room < 0) {
        break;
      }
      out.append(shown++ == 0 ? head : "").append(line);
    }
    if (shown < lines.size()) {
      out.append("\nLeft out for size: ").append(lines.size() - shown);
      out.append(". `--format json` has more.\n");
    }
    out.append('\n');
  }

  private static String row(Finding finding) {
    StringBuilder row = new StringBuilder("| ").append(where(finding)).append(" | ");
    row.append(Markdown.text(finding.message()));
    List<String> urns = finding.urns();
    for (String urn : urns.subList(0, Math.min(URNS_SHOWN, urns.size()))) {
      row.append("<br>").append(Markdown.cellCode(urn));
    }
    if (urns.size() > URNS_SHOWN) {
      row.append("<br>and ").append(urns.size() - URNS_SHOWN).append(" more");
    }
    String remedy = finding.remedy();
    if (remedy != null) {
      // A table row is for copying, so it is set as code.
      String code = remedy.endsWith(finding.row()) ? finding.row() : "";
      String advice = remedy.substring(0, remedy.length() - code.length());
      row.append("<br>**Fix:** ").append(Markdown.text(advice)).append(Markdown.cellCode(code));
    }
    return row.append(" | ").append(Markdown.code(finding.rule().id())).append(" |\n").toString();
  }

  private static String where(Finding finding) {
    String resource = finding.resource();
    String path = finding.path();
    if (resource == null) {
      return Markdown.cellCode(finding.location().toString());
    }
    return Markdown.cellCode(resource) + (path == null ? "" : "<br>" + Markdown.cellCode(path));
  }
}
