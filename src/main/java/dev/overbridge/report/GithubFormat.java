package dev.overbridge.report;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Location;

/** GitHub Actions workflow commands: one annotation a finding. */
final class GithubFormat {
  private GithubFormat() {}

  static String render(Report report) {
    StringBuilder out = new StringBuilder();
    for (Finding finding : report.findings()) {
      out.append(
          finding.level() == Level.NOTE ? "::notice " : "::" + finding.level().label() + " ");
      Location location = finding.location();
      if (location.isKnown()) {
        out.append("file=").append(property(location.file())).append(',');
        out.append(location.line() > 0 ? "line=" + location.line() + "," : "");
        out.append(location.column() > 0 ? "col=" + location.column() + "," : "");
      }
      out.append("title=").append(finding.rule().id());
      out.append("::").append(data(Report.fullMessage(finding))).append('\n');
    }
    for (String line : report.summary) {
      // The prefix keeps a line that starts with the user's text from being read as a command.
      out.append("overbridge ").append(report.command).append(": ");
      out.append(Terminal.safe(line.strip())).append('\n');
    }
    return out.toString();
  }

  private static String data(String text) {
    return Terminal.safe(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"));
  }

  private static String property(String text) {
    return data(text).replace(":", "%3A").replace(",", "%2C");
  }
}
