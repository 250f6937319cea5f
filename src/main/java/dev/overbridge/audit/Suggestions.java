package dev.overbridge.audit;

import dev.overbridge.finding.Finding;
import dev.overbridge.json.JsonText;
import dev.overbridge.table.Directive;
import dev.overbridge.table.RowKey;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rows that would silence an audit, as a table of their own. Only the safe ones are live. */
public final class Suggestions {
  static final String HEAD =
      """
      # Suggested by overbridge audit, worst first. Check each row against upstream.
      # Deleting first destroys the old object and whatever it holds. It also means a gap in
      # service, and takes dependents with it. So it is live only where creating first loses the
      # object anyway, and that seems to hold nothing but its inputs. An identity makes the provider
      # skip deletes, so it is live only where the documented id is made of those inputs. Each other
      # row has a question to settle before you uncomment it.
      version: 1
      resources:
      """;

  private Suggestions() {}

  /** Returns YAML with a row for each risk among {@code open}, the findings still unanswered. */
  public static String table(Auditor audit, List<Finding> open) {
    return HEAD + rows(audit, open);
  }

  static String rows(Auditor audit, List<Finding> open) {
    Set<String> atRisk = new HashSet<>();
    Set<String> undeclared = new HashSet<>();
    for (Finding finding : open) {
      if (AuditRules.RISKS.contains(finding.rule())) {
        atRisk.add(finding.resource());
      } else if (finding.rule().equals(AuditRules.IDENTITY_UNDECLARED)) {
        undeclared.add(finding.resource());
      }
    }
    List<String> rows = new ArrayList<>();
    for (Risk risk : audit.risks) {
      String token = risk.resource().token();
      if (atRisk.contains(token)) {
        String question =
            risk.resource().row().refuses(RowKey.DELETE_BEFORE_REPLACE)
                ? "The table says deleteBeforeReplace: false. Change that, or accept this."
                : risk.question();
        rows.add(
            row(rowName(audit, token), question, risk.explanation(), ProposedRow.of(risk).lines()));
      }
    }
    for (UndeclaredTie tie : audit.ties) {
      String token = tie.resource().token();
      if (undeclared.contains(token)) {
        rows.add(
            row(rowName(audit, token), tie.question(), tie.explanation(), List.of(tie.line())));
      }
    }
    return String.join("\n", rows);
  }

  /** A row with a question is commented out. */
  private static String row(
      String name, @Nullable String question, String reason, List<String> lines) {
    String indent = question == null ? "  " : "  # ";
    StringBuilder out = new StringBuilder();
    if (question != null) {
      out.append("  ## ").append(onOneLine(question)).append('\n');
    }
    out.append(indent).append(quoted(name)).append(":\n");
    out.append(indent).append("  reason: ").append(quoted(reason)).append('\n');
    lines.forEach(line -> out.append(indent).append("  ").append(onOneLine(line)).append('\n'));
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

  /** A JSON string is a YAML one, once it is safe on a line. */
  private static String quoted(String text) {
    return onOneLine(JsonText.compact(text));
  }

  /** Escapes what YAML forbids or takes for a line break, and what turns text's direction. */
  private static String onOneLine(String text) {
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean unsafe =
          Character.isISOControl(c)
              || Character.getType(c) == Character.FORMAT
              || c == 0x2028
              || c == 0x2029
              || c >= 0xFEFF;
      out.append(unsafe ? String.format("\\u%04x", (int) c) : String.valueOf(c));
    }
    return out.toString();
  }
}
