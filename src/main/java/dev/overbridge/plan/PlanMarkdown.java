package dev.overbridge.plan;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.finding.Finding;
import dev.overbridge.report.Markdown;
import dev.overbridge.text.Words;
import java.util.List;

/** Plans for a pull-request comment: the findings first, then as many resources as fit. */
final class PlanMarkdown {
  private PlanMarkdown() {}

  static String render(List<ResourcePlan> plans, List<Finding> findings, String totals) {
    StringBuilder out =
        new StringBuilder("### Overbridge plan\n\n" + Markdown.text(totals) + "\n\n");
    out.append(
        findings.isEmpty() ? "No findings.\n" : Markdown.table(findings, Markdown.MAX_BYTES / 2));
    int room = Markdown.MAX_BYTES - Markdown.size(out);
    for (int i = 0; i < plans.size(); i++) {
      String section = section(plans.get(i));
      room -= Markdown.size(section);
      if (room < 0) {
        return out
            + "\nLeft out for size: "
            + Words.count(plans.size() - i, "resource")
            + ". `--format json` has them all.\n";
      }
      out.append(section);
    }
    return out.toString();
  }

  private static String section(ResourcePlan plan) {
    StringBuilder out = new StringBuilder("\n#### " + Markdown.text(PlanText.title(plan)) + "\n");
    if (plan.action() == Action.REPLACE) {
      out.append("\nSteps: ").append(String.join(", ", plan.steps())).append(". ");
      out.append(Markdown.text(PlanText.order(plan))).append('\n');
    }
    out.append(
        plan.changes().isEmpty()
            ? ""
            : "\n| Path | Kind | Before | After | Cause |\n|---|---|---|---|---|\n");
    for (Change change : plan.changes()) {
      List<String> cells =
          List.of(
              Markdown.cellCode(change.path().toString()),
              Markdown.text(change.kind()),
              cell(change.before()),
              cell(change.after()),
              Markdown.text(change.cause()));
      out.append("| ").append(String.join(" | ", cells)).append(" |\n");
    }
    return out.toString();
  }

  private static String cell(JsonNode value) {
    return value.isNull() ? "" : Markdown.cellCode(Change.show(value));
  }
}
