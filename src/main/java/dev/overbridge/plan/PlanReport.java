package dev.overbridge.plan;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.report.Report;
import dev.overbridge.table.Directive;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Plans in each format. */
public final class PlanReport {
  private static final String COUNTS_ON_RUN =
      "This counts on the guard, so deploy with: overbridge run -- pulumi up";

  private PlanReport() {}

  /** Returns the report on one resource, whose keys stand at the top of the JSON. */
  public static Report ofOne(ResourcePlan plan, List<Finding> findings) {
    Report report = report(List.of(plan), List.of(plan), findings);
    json(plan).forEach(report::json);
    return report;
  }

  public static Report ofMany(List<ResourcePlan> plans, List<Finding> findings) {
    List<ResourcePlan> changing =
        plans.stream().filter(plan -> plan.action() != Action.SAME).toList();
    return report(plans, changing, findings).json("resources", lazily(plans));
  }

  /** Returns the report on a stack's own preview, which shows only what needs a look. */
  public static Report ofStack(List<ResourcePlan> plans, List<Finding> findings) {
    Report report = new Report("plan", findings);
    Set<String> flagged = new HashSet<>();
    findings.stream()
        .filter(finding -> finding.level() != Level.NOTE)
        .forEach(finding -> flagged.addAll(finding.urns()));
    List<ResourcePlan> shown =
        plans.stream().filter(plan -> flagged.contains(plan.name())).toList();
    String totals = totals(plans, findings);
    return report
        .summary(totals)
        .summary(COUNTS_ON_RUN)
        .markdown(() -> PlanMarkdown.render(shown, report.findings(), totals + " " + COUNTS_ON_RUN))
        .json("resources", lazily(plans));
  }

  /** Most runs print no JSON, and a preview can be large. */
  private static List<Object> lazily(List<ResourcePlan> plans) {
    return new AbstractList<>() {
      @Override
      public Object get(int index) {
        return json(plans.get(index));
      }

      @Override
      public int size() {
        return plans.size();
      }
    };
  }

  private static Report report(
      List<ResourcePlan> plans, List<ResourcePlan> shown, List<Finding> findings) {
    Report report = new Report("plan", findings);
    String totals = totals(plans, findings);
    return report
        .summary(totals)
        .text(terminal -> PlanText.render(shown, report.findings(), totals, terminal))
        .markdown(() -> PlanMarkdown.render(shown, report.findings(), totals));
  }

  private static String totals(List<ResourcePlan> plans, List<Finding> findings) {
    if (findings.stream().anyMatch(finding -> finding.rule().equals(PlanRules.PREVIEW_FAILED))) {
      return "The preview failed, so the plan is incomplete.";
    }
    List<String> counts = new ArrayList<>();
    for (Action action : Action.values()) {
      long count = plans.stream().filter(plan -> plan.action() == action).count();
      if (count > 0) {
        counts.add(count + (action == Action.SAME ? " unchanged" : " to " + action.label()));
      }
    }
    String totals = counts.isEmpty() ? "no changes" : String.join(", ", counts);
    return plans.stream().anyMatch(ResourcePlan::predicted)
        ? "Prediction: "
            + totals
            + ". It comes from the schema, and the provider may decide otherwise."
        : "Plan: " + totals + ".";
  }

  private static Map<String, @Nullable Object> json(ResourcePlan plan) {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("resource", plan.token());
    json.put("name", plan.name().isEmpty() ? null : plan.name());
    json.put("action", plan.action().label());
    json.put("prediction", plan.predicted());
    json.put("steps", plan.steps());
    json.put("deletesFirstBy", plan.orderedBy() == null ? null : json(plan.orderedBy()));
    json.put("changes", plan.changes().stream().map(PlanReport::json).toList());
    return json;
  }

  private static Map<String, Object> json(Change change) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("path", change.path().toString());
    json.put("kind", change.kind());
    json.put("cause", change.cause());
    json.put("source", change.source());
    json.put("replacedBy", change.replacedBy().stream().map(PlanReport::json).toList());
    json.put("before", change.before());
    json.put("after", change.after());
    return json;
  }

  private static Map<String, Object> json(Reason reason) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("by", reason.by());
    json.put("text", reason.text());
    Directive row = reason.row();
    if (row != null) {
      json.put("row", row.origin().row());
      json.put("key", row.key().key());
      json.put("file", row.location().file());
      json.put("line", row.location().line());
      json.put("reason", row.origin().reason());
    }
    return json;
  }
}
