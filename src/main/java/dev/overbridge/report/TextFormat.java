package dev.overbridge.report;

import dev.overbridge.finding.Finding;
import dev.overbridge.report.Terminal.Style;
import java.util.List;
import java.util.function.Function;

/** Findings as text. In a pipe each is led by {@code file:line:column}, as editors expect. */
public final class TextFormat {
  private TextFormat() {}

  static String render(Report report, Terminal terminal) {
    StringBuilder out = new StringBuilder();
    report.opening.forEach(line -> out.append(terminal.line(line)));
    out.append(terminal.isScreen() && out.length() > 0 ? "\n" : "");
    out.append(findings(report.findings(), terminal));
    out.append(terminal.isScreen() && out.length() > 0 && !report.summary.isEmpty() ? "\n" : "");
    for (String line : report.summary) {
      out.append(terminal.line(line));
    }
    return out.toString();
  }

  /** Renders findings that are sorted worst first. */
  public static String findings(List<Finding> findings, Terminal terminal) {
    return findings(findings, terminal, finding -> List.of());
  }

  /** Renders findings, each with the lines that {@code listed} gives for it, such as URNs. */
  public static String findings(
      List<Finding> findings, Terminal terminal, Function<Finding, List<?>> listed) {
    if (terminal.isScreen()) {
      return new ScreenLayout(terminal, listed).render(findings);
    }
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
      for (Object item : listed.apply(finding)) {
        out.append(terminal.line("    " + item));
      }
    }
    return out.toString();
  }

  static Style style(Finding finding) {
    return switch (finding.level()) {
      case ERROR -> Style.RED;
      case WARNING -> Style.YELLOW;
      case NOTE -> Style.CYAN;
    };
  }
}
