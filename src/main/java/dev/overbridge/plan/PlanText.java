package dev.overbridge.plan;

import dev.overbridge.finding.Finding;
import dev.overbridge.report.Terminal;
import dev.overbridge.report.TextFormat;
import dev.overbridge.stack.Urns;
import java.util.List;

/** Plans for a terminal, with the signs and colours of {@code pulumi preview}. */
final class PlanText {
  private PlanText() {}

  static String render(
      List<ResourcePlan> plans, List<Finding> findings, String totals, Terminal terminal) {
    StringBuilder out = new StringBuilder();
    for (ResourcePlan plan : plans) {
      out.append(terminal.wrap(signed(terminal, plan.action().label(), title(plan)), 3));
      for (Change change : plan.changes()) {
        String op = change.replaces() ? "replace" : change.edit();
        String cause =
            terminal.paint(
                Terminal.Style.DIM,
                (values(change).isEmpty() ? "(" : "(changed by the ") + change.cause() + ")");
        out.append(
            terminal.wrap(
                "   " + signed(terminal, op, change.path() + values(change)) + "  " + cause, 6));
      }
      if (plan.action() == Action.REPLACE) {
        out.append(terminal.line("   " + order(plan)));
        for (String step : plan.order() == Order.UNKNOWN ? List.<String>of() : plan.steps()) {
          out.append("   ").append(signed(terminal, step, step)).append('\n');
        }
      }
      out.append('\n');
    }
    out.append(TextFormat.findings(findings, terminal)).append(findings.isEmpty() ? "" : "\n");
    return out.append(terminal.wrap(terminal.paint(Terminal.Style.BOLD, totals), 0)).toString();
  }

  static String title(ResourcePlan plan) {
    String name = Urns.name(plan.name());
    // A Terraform address has the type in it.
    String what = name.contains(plan.token() + ".") ? name : (plan.token() + " " + name).strip();
    return what + ": " + plan.action().label() + (plan.predicted() ? " (prediction)" : "");
  }

  static String order(ResourcePlan plan) {
    Reason reason = plan.orderedBy();
    return switch (plan.order()) {
      case CREATE_FIRST -> "Creates first, and then deletes the old one";
      case DELETE_FIRST -> "Deletes first" + (reason == null ? "" : ", by " + reason.text());
      case CREATE_ONLY -> "Creates an object, and deletes none";
      case UNKNOWN -> "The input does not say whether it creates or deletes first";
    };
  }

  private static String values(Change change) {
    if (change.before().isNull() && change.after().isNull()) {
      return "";
    }
    return ": "
        + (change.edit().equals("add") ? "" : Change.show(change.before()))
        + (change.edit().equals("update") || (change.replaces() && change.edit().equals("delete"))
            ? " => "
            : "")
        + (change.edit().equals("delete") && !change.replaces() ? "" : Change.show(change.after()));
  }

  private static String signed(Terminal terminal, String op, String text) {
    String sign =
        switch (op) {
          case "add", "create" -> "+ ";
          case "delete" -> "- ";
          case "update" -> "~ ";
          case "replace" -> "+-";
          case "create-replacement" -> "++";
          case "delete-replaced" -> "--";
          default -> "  ";
        };
    Terminal.Style style =
        switch (sign) {
          case "+ ", "++" -> Terminal.Style.GREEN;
          case "- ", "--" -> Terminal.Style.RED;
          case "~ " -> Terminal.Style.YELLOW;
          case "+-" -> Terminal.Style.MAGENTA;
          default -> Terminal.Style.DIM;
        };
    return terminal.paint(style, sign + " " + text);
  }
}
