package dev.overbridge.diff;

import dev.overbridge.finding.Finding;
import dev.overbridge.report.Terminal;
import dev.overbridge.report.TextFormat;

/** A verdict for a terminal. The bump comes last, where the eye is when the output stops. */
final class ReviewText {
  private final UpgradeReview review;
  private final Terminal terminal;

  ReviewText(UpgradeReview review, Terminal terminal) {
    this.review = review;
    this.terminal = terminal;
  }

  String render() {
    StringBuilder out = new StringBuilder();
    out.append(TextFormat.findings(review.findings(), terminal, Finding::urns));
    String gap = terminal.isScreen() && out.length() > 0 ? "\n" : "";
    for (Addition addition : review.additions) {
      if (addition.path().isEmpty() && addition.kind() != Addition.Kind.ENUM_VALUE) {
        out.append(gap).append(terminal.paint(Terminal.Style.GREEN, "new " + addition.kind().id()));
        gap = "";
        out.append(": ").append(Terminal.safe(addition.token())).append('\n');
      }
    }
    out.append(out.length() == 0 ? "" : "\n");
    for (String line : review.summary()) {
      out.append(terminal.line(line));
    }
    return out.append(terminal.wrap(terminal.paint(Terminal.Style.BOLD, review.headline()), 0))
        .toString();
  }
}
