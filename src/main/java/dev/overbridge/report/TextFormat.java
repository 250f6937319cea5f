package dev.overbridge.report;

import dev.overbridge.finding.Finding;
import dev.overbridge.report.Terminal.Style;
import java.util.List;

/** Findings for a person, each led by {@code file:line:column} as editors expect. */
public final class TextFormat {
  private TextFormat() {}

  static String render(Report report, Terminal terminal) {
    StringBuilder out = new StringBuilder(findings(report.findings(), terminal));
    for (String line : report.summary) {
      out.append(Terminal.safe(line)).append('\n');
    }
    return out.toString();
  }

  public static String findings(List<Finding> findings, Terminal terminal) {
    StringBuilder out = new StringBuilder();
    for (Finding finding : findings) {
      if (finding.location().isKnown()) {
        out.append(Terminal.safe(finding.location() + ": "));
      }
      out.append(terminal.paint(style(finding), finding.level().label())).append(": ");
      String subject = Report.subject(finding);
      if (!subject.isEmpty()) {
        out.append(terminal.paint(Style.BOLD, subject)).append(": ");
      }
      out.append(Terminal.safe(finding.message())).append(' ');
      out.append(terminal.paint(Style.DIM, "[" + finding.rule().id() + "]")).append('\n');
      String remedy = finding.remedy();
      if (remedy != null) {
        out.append("    fix: ").append(Terminal.safe(remedy)).append('\n');
      }
    }
    return out.toString();
  }

  private static Style style(Finding finding) {
    return switch (finding.level()) {
      case ERROR -> Style.RED;
      case WARNING -> Style.YELLOW;
      case NOTE -> Style.CYAN;
    };
  }
}
