package dev.overbridge.diff;

import dev.overbridge.finding.Finding;
import dev.overbridge.report.Terminal;
import dev.overbridge.report.TextFormat;
import java.util.List;

/** A verdict for a terminal. The bump comes last, where the eye is when the output stops. */
final class ReviewText {
  private final UpgradeReview verdict;
  private final Terminal terminal;

  ReviewText(UpgradeReview verdict, Terminal terminal) {
    this.verdict = verdict;
    this.terminal = terminal;
  }

  String render() {
    StringBuilder out = new StringBuilder();
    for (Finding finding : verdict.findings()) {
      out.append(TextFormat.findings(List.of(finding), terminal));
      for (Object urn : UpgradeReview.urns(finding)) {
        out.append("    ").append(Terminal.safe(urn.toString())).append('\n');
      }
    }
    for (Addition addition : verdict.additions) {
      if (addition.path().isEmpty() && addition.kind() != Addition.Kind.ENUM_VALUE) {
        out.append(terminal.paint(Terminal.Style.GREEN, "new " + addition.kind().id()));
        out.append(": ").append(Terminal.safe(addition.token())).append('\n');
      }
    }
    out.append(out.length() == 0 ? "" : "\n");
    for (String line : verdict.summary()) {
      out.append(Terminal.safe(line)).append('\n');
    }
    return out.append(terminal.paint(Terminal.Style.BOLD, verdict.headline()))
        .append('\n')
        .toString();
  }
}
