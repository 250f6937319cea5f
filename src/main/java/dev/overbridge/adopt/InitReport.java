package dev.overbridge.adopt;

import dev.overbridge.adopt.FileChange.Action;
import dev.overbridge.finding.Finding;
import dev.overbridge.report.Markdown;
import dev.overbridge.report.Report;
import dev.overbridge.report.Terminal;
import dev.overbridge.report.Terminal.Style;
import dev.overbridge.report.TextFormat;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Shows each change that {@code init} makes. */
public final class InitReport {
  private final List<FileChange> changes;
  private final List<String> leftToDo;
  private final boolean dryRun;

  private InitReport(List<FileChange> changes, List<String> leftToDo, boolean dryRun) {
    this.changes = changes;
    this.leftToDo = leftToDo;
    this.dryRun = dryRun;
  }

  public static Report of(
      List<FileChange> changes, List<String> leftToDo, List<Finding> findings, boolean dryRun) {
    InitReport shown = new InitReport(changes, leftToDo, dryRun);
    Report report = new Report("init", findings);
    return report
        .summary(shown.verdict())
        .json("changed", shown.changedCount() > 0)
        .json("files", shown.json())
        .json("leftToDo", leftToDo)
        .text(terminal -> shown.text(report.findings(), terminal))
        .markdown(() -> shown.markdown(report.findings()));
  }

  private long changedCount() {
    return changes.stream().filter(change -> change.action() != Action.KEEP).count();
  }

  private String verdict() {
    String files = Words.count(changedCount(), "file");
    if (changedCount() == 0) {
      return "Nothing to change: init has been run here.";
    }
    return dryRun
        ? files + " would change. Nothing was written."
        : files
            + " changed. Next, run go mod tidy in provider/ and make tfgen, and commit."
            + " overbridge audit --suggest prints rows to consider.";
  }

  private String verb(Action action) {
    return switch (action) {
      case CREATE -> dryRun ? "Would create" : "Created";
      case EDIT -> dryRun ? "Would edit" : "Edited";
      case KEEP -> dryRun ? "Would keep" : "Kept";
    };
  }

  private String text(List<Finding> findings, Terminal terminal) {
    StringBuilder out = new StringBuilder();
    for (FileChange change : changes) {
      String what = terminal.paint(Style.BOLD, verb(change.action()) + " " + change.file());
      out.append(terminal.wrap(what + ": " + Terminal.safe(change.purpose()) + ".", 4));
      for (String line : change.diff()) {
        Style style =
            line.startsWith("+") ? Style.GREEN : line.startsWith("-") ? Style.RED : Style.DIM;
        out.append("  ").append(terminal.paint(style, line.replace("\t", "    "))).append('\n');
      }
      out.append(change.diff().isEmpty() ? "" : "\n");
    }
    out.append(findings.isEmpty() ? "" : "\n").append(TextFormat.findings(findings, terminal));
    out.append(leftToDo.isEmpty() ? "" : "\nLeft to do:\n");
    for (String step : leftToDo) {
      out.append(terminal.wrap("- " + Terminal.safe(step), 2));
    }
    return out.append('\n').append(terminal.line(verdict())).toString().replace("\n\n\n", "\n\n");
  }

  private String markdown(List<Finding> findings) {
    StringBuilder out = new StringBuilder("### overbridge init\n\n" + verdict() + "\n\n");
    for (FileChange change : changes) {
      out.append(verb(change.action())).append(' ').append(Markdown.code(change.file()));
      out.append(": ").append(Markdown.text(change.purpose())).append(".\n\n");
      if (!change.diff().isEmpty()) {
        out.append(Markdown.block("diff", String.join("\n", change.diff()))).append('\n');
      }
    }
    for (String step : leftToDo) {
      out.append("Left to do: ").append(Markdown.text(step)).append("\n\n");
    }
    return out + (findings.isEmpty() ? "" : Markdown.table(findings, Markdown.MAX_BYTES));
  }

  private List<Object> json() {
    List<Object> files = new ArrayList<>();
    for (FileChange change : changes) {
      Map<String, Object> file = new LinkedHashMap<>();
      file.put("file", change.file());
      file.put("action", change.action().name().toLowerCase(Locale.ROOT));
      file.put("diff", change.diff());
      files.add(file);
    }
    return files;
  }
}
