package dev.overbridge.report;

import dev.overbridge.finding.Finding;
import dev.overbridge.text.Words;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** GitHub's Markdown, in which text from a schema or a table stays text. */
public final class Markdown {
  /** GitHub refuses a comment of over 65,536 characters. This leaves room for a closing line. */
  public static final int MAX_BYTES = 64_000;

  private Markdown() {}

  static String render(Report report) {
    StringBuilder out = new StringBuilder("### Overbridge " + report.command + "\n\n");
    int summaryLimit = MAX_BYTES / 4;
    for (String line : report.summary) {
      if (out.length() + line.length() < summaryLimit) {
        out.append(line.startsWith(" ") ? "  - " : "- ").append(text(line.strip())).append('\n');
      }
    }
    out.append(report.summary.isEmpty() ? "" : "\n");
    if (report.findings().isEmpty()) {
      return out.append("No findings.\n").toString();
    }
    return out.append(table(report.findings(), MAX_BYTES - size(out))).toString();
  }

  /** Returns a table of as many findings as fit in {@code maxBytes}, and says how many did not. */
  public static String table(List<Finding> findings, int maxBytes) {
    StringBuilder out = new StringBuilder("| Level | Where | Finding |\n|---|---|---|\n");
    int room = maxBytes - size(out);
    for (int i = 0; i < findings.size(); i++) {
      String row = row(findings.get(i));
      room -= size(row);
      if (room < 0) {
        out.append("\nLeft out for size: ").append(Words.count(findings.size() - i, "finding"));
        return out.append(". `--format json` has them all.\n").toString();
      }
      out.append(row);
    }
    return out.toString();
  }

  private static String row(Finding finding) {
    String subject = Report.subject(finding);
    String where = subject.isEmpty() ? finding.location().toString() : subject;
    String remedy = finding.remedy();
    return "| "
        + finding.level().label()
        + " | "
        + cellCode(where)
        + " | "
        + text(finding.message())
        + (remedy == null ? "" : "<br>**Fix:** " + text(remedy))
        + " "
        + code(finding.rule().id())
        + " |\n";
  }

  /** Returns text with no markup, HTML, links, mentions or line breaks, fit for a table's cell. */
  public static String text(String text) {
    StringBuilder out = new StringBuilder();
    String line = Terminal.safe(text);
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      switch (c) {
        case '&' -> out.append("&amp;");
        case '<' -> out.append("&lt;");
        case '>' -> out.append("&gt;");
        // GitHub finds mentions and issue numbers after unescaping; a word joiner parts them.
        case '@', '#' -> out.append('\\').append(c).append("&#8288;");
        case '\\', '`', '*', '_', '[', ']', '|', '~', '$', '!' -> out.append('\\').append(c);
        case ':' -> out.append(line.startsWith("//", i + 1) ? ":&#8288;" : ":");
        // GitHub also links a bare www.example.com, and GH-1.
        case '.' -> out.append(line.regionMatches(true, i - 3, "www", 0, 3) ? "&#8288;." : ".");
        case '-' -> out.append(isIssueNumber(line, i) ? "-&#8288;" : "-");
        default -> out.append(c);
      }
    }
    return out.toString();
  }

  private static boolean isIssueNumber(String line, int hyphen) {
    return line.regionMatches(true, hyphen - 2, "gh", 0, 2)
        && (hyphen == 2 || !Character.isLetterOrDigit(line.charAt(hyphen - 3)))
        && hyphen + 1 < line.length()
        && Character.isDigit(line.charAt(hyphen + 1));
  }

  /** Returns a code span. Inside a table, use {@link #cellCode}. */
  public static String code(String text) {
    String line = Terminal.safe(text);
    if (line.isEmpty()) {
      return "";
    }
    String fence = fence(line, "`");
    String pad = fence.length() > 1 ? " " : "";
    return fence + pad + line + pad + fence;
  }

  /** Returns a code span for a table's cell, where a bar would end the cell even in code. */
  public static String cellCode(String text) {
    return text.indexOf('|') < 0 ? code(text) : "<code>" + text(text) + "</code>";
  }

  /** Returns a fenced block that its content cannot close. */
  public static String block(String language, String content) {
    String fence = fence(content, "```");
    String lines = ControlCharacters.spelled(content.stripTrailing().replace("\r\n", "\n"));
    return fence + language + "\n" + lines.replace("##[", "## [") + "\n" + fence + "\n";
  }

  /** Returns the size in UTF-8, which is never under GitHub's count of characters. */
  public static int size(CharSequence markdown) {
    return markdown.toString().getBytes(StandardCharsets.UTF_8).length;
  }

  private static String fence(String content, String shortest) {
    String fence = shortest;
    while (content.contains(fence)) {
      fence += "`";
    }
    return fence;
  }
}
