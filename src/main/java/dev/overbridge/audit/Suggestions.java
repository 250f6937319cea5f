package dev.overbridge.audit;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.json.JsonText;
import dev.overbridge.table.Directive;
import dev.overbridge.table.RowKey;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rows that would silence an audit, as a table of their own. */
public final class Suggestions {
  private static final String HEAD =
      """
      # Suggested by overbridge audit, worst first. Check each row against upstream: deleting first
      # means a gap in service, and takes dependents with it. Guesses are commented out.
      # Rows add up, so these can be pasted under "resources" of a table as they are.
      version: 1
      resources:
      """;

  private Suggestions() {}

  /** Returns YAML with a row for each risk among {@code open}, the findings still unanswered. */
  public static String table(Auditor audit, List<Finding> open) {
    Set<String> tokens = new HashSet<>();
    for (Finding finding : AuditReport.risks(open)) {
      tokens.add(finding.resource());
    }
    StringBuilder out = new StringBuilder(HEAD);
    for (Risk risk : audit.risks) {
      String token = risk.resource().token();
      if (tokens.contains(token)) {
        boolean exempt = audit.behaviour.rows().of(token).refuses(RowKey.DELETE_BEFORE_REPLACE);
        String indent = risk.level() != Level.NOTE && !exempt ? "  " : "  # ";
        out.append(out.length() == HEAD.length() ? "" : "\n");
        if (exempt) {
          out.append(
              "  # The table says deleteBeforeReplace: false. Change that, or accept this.\n");
        }
        out.append(indent).append(quoted(rowName(audit, token))).append(":\n");
        out.append(indent).append("  reason: ").append(quoted(risk.explanation())).append('\n');
        out.append(indent).append("  deleteBeforeReplace: true\n");
      }
    }
    return out.toString();
  }

  /** A token needs no metadata. But a key must not repeat, so a row named by it is avoided. */
  private static String rowName(Auditor audit, String token) {
    for (Directive directive : audit.behaviour.rows().of(token).directives()) {
      if (directive.origin().row().equals(token)) {
        String name = audit.behaviour.names().likelyName(token);
        return audit.behaviour.names().tokens(name).equals(List.of(token)) ? name : token;
      }
    }
    return token;
  }

  /** A JSON string is a YAML one, once what YAML forbids or takes for a line break is escaped. */
  private static String quoted(String text) {
    StringBuilder out = new StringBuilder();
    for (char c : JsonText.compact(text).toCharArray()) {
      boolean unsafe = Character.isISOControl(c) || c == 0x2028 || c == 0x2029 || c >= 0xFEFF;
      out.append(unsafe ? String.format("\\u%04x", (int) c) : String.valueOf(c));
    }
    return out.toString();
  }
}
