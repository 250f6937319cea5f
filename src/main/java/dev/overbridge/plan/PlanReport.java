package dev.overbridge.plan;

import dev.overbridge.finding.Finding;
import dev.overbridge.report.Report;
import dev.overbridge.table.Directive;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Plans in each format. */
public final class PlanReport {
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
    // Most runs print no JSON, and a preview can be large.
    List<Object> resources =
        new AbstractList<>() {
          @Override
          public Object get(int index) {
            return json(plans.get(index));
          }

          @Override
          public int size() {
            return plans.size();
          }
        };
    return report(plans, changing, findings).json("resources", resources);
  }

  private static Report report(
      List<ResourcePlan> plans, List<ResourcePlan> shown, List<Finding> findings) {
    Report report = new Report("plan", findings);
    String totals =
        findings.stream().anyMatch(finding -> finding.rule().equals(PlanRules.PREVIEW_FAILED))
            ? "The preview failed, so the plan is incomplete."
            : totals(plans);
    return report
        .summary(totals)
        .text(terminal -> PlanText.render(shown, report.findings(), totals, terminal))
        .markdown(() -> PlanMarkdown.render(shown, report.findings(), totals));
  }

  private static String totals(List<ResourcePlan> plans) {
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
