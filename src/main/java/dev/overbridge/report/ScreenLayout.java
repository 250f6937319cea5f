package dev.overbridge.report;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.report.Terminal.Style;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** Findings on a screen: by resource, each as what will happen, what to do, and then where. */
final class ScreenLayout {
  private final Terminal terminal;
  private final Function<Finding, List<?>> listed;
  private final Map<String, Integer> remedyUses = new HashMap<>();
  private final Map<String, Integer> remedyNumbers = new HashMap<>();
  private final StringBuilder out = new StringBuilder();

  ScreenLayout(Terminal terminal, Function<Finding, List<?>> listed) {
    this.terminal = terminal;
    this.listed = listed;
  }

  /** Takes findings worst first, so that resources come in the order of their worst finding. */
  String render(List<Finding> findings) {
    Map<String, List<Finding>> groups = new LinkedHashMap<>();
    List<Finding> folded = new ArrayList<>();
    for (Finding finding : findings) {
      if (finding.level() == Level.NOTE && !terminal.notes()) {
        folded.add(finding);
      } else {
        List<Finding> group = groups.getOrDefault(heading(finding), new ArrayList<>());
        group.add(finding);
        groups.put(heading(finding), group);
        String gist = gist(finding);
        remedyUses.put(gist, remedyUses.getOrDefault(gist, 0) + 1);
      }
    }
    for (Map.Entry<String, List<Finding>> group : groups.entrySet()) {
      String heading = group.getKey();
      startParagraph();
      if (!heading.isEmpty()) {
        out.append(terminal.wrap(terminal.paint(Style.BOLD, heading), 4));
      }
      for (Finding finding : group.getValue()) {
        append(finding, heading.isEmpty() ? "" : "  ");
      }
    }
    if (!folded.isEmpty()) {
      startParagraph();
      out.append(terminal.wrap(terminal.paint(Style.CYAN, count(folded)), 0));
    }
    return out.toString();
  }

  private void startParagraph() {
    out.append(out.length() == 0 ? "" : "\n");
  }

  private void append(Finding finding, String margin) {
    String path = finding.path();
    String level = terminal.paint(TextFormat.style(finding), finding.level().label());
    String named = name(finding) + ": ";
    String said =
        finding.message().substring(finding.message().startsWith(named) ? named.length() : 0);
    String message = (path == null ? "" : " at " + path) + ": " + said;
    String inner = margin + "  ";
    out.append(terminal.wrap(margin + level + Terminal.safe(message), inner.length()));
    for (Object item : listed.apply(finding)) {
      out.append(terminal.line(inner + "  " + item));
    }
    out.append(terminal.wrap(inner + fix(finding), inner.length()));
    String source = ("[" + finding.rule().id() + "] " + finding.location()).strip();
    out.append(terminal.wrap(inner + terminal.paint(Style.DIM, source), inner.length()));
  }

  /** A remedy that several findings share is written out once, and numbered for the others. */
  private String fix(Finding finding) {
    String gist = gist(finding);
    Integer earlier = remedyNumbers.get(gist);
    if (earlier != null) {
      String name = ownName(finding);
      return terminal.paint(Style.GREEN, "Fix " + earlier)
          + ", above"
          + (name.isEmpty() ? "" : ", for " + Terminal.safe(name))
          + ".";
    }
    String label = "Fix:";
    int uses = remedyUses.getOrDefault(gist, 1);
    if (uses > 1) {
      remedyNumbers.put(gist, remedyNumbers.size() + 1);
      label = "Fix " + remedyNumbers.size() + ", for " + uses + " findings:";
    }
    return terminal.paint(Style.GREEN, label) + " " + Terminal.safe(remedy(finding));
  }

  /**
   * Returns a remedy without its resource's name, so that remedies that are otherwise equal match.
   */
  private static String gist(Finding finding) {
    String name = ownName(finding);
    return name.isEmpty() ? remedy(finding) : remedy(finding).replace(" " + name + " ", " \0 ");
  }

  /** Returns the word of the remedy that is the resource's token or Terraform name, or nothing. */
  private static String ownName(Finding finding) {
    String token = finding.resource();
    if (token == null) {
      return "";
    }
    String member = token.substring(token.lastIndexOf(':') + 1).toLowerCase(Locale.ROOT);
    String provider = token.substring(0, Math.max(0, token.indexOf(':')));
    for (String word : remedy(finding).split(" ", -1)) {
      if (word.equals(token)
          || (word.startsWith(provider + "_") && word.replace("_", "").endsWith(member))) {
        return word;
      }
    }
    return "";
  }

  private static String count(List<Finding> notes) {
    Map<String, Integer> byRule = new LinkedHashMap<>();
    for (Finding note : notes) {
      byRule.put(note.rule().id(), byRule.getOrDefault(note.rule().id(), 0) + 1);
    }
    List<String> counts = new ArrayList<>();
    for (Map.Entry<String, Integer> rule : byRule.entrySet()) {
      counts.add(rule.getKey() + (rule.getValue() == 1 ? "" : " (" + rule.getValue() + ")"));
    }
    return Words.count(notes.size(), "note")
        + ", which --notes shows: "
        + Words.list(counts, "and")
        + ".";
  }

  /** A preview has many resources of one type, so there the name is part of the heading. */
  private static String heading(Finding finding) {
    String token = finding.resource();
    return token == null ? "" : (token + " " + name(finding)).strip();
  }

  /** Returns the last part of the resource's URN, or its Terraform address, or else nothing. */
  private static String name(Finding finding) {
    String name = finding.name();
    return name.contains("::") ? name.substring(name.lastIndexOf("::") + 2) : name;
  }

  private static String remedy(Finding finding) {
    String own = finding.remedy();
    return own == null ? finding.rule().remedy() : own;
  }
}
