package dev.overbridge.cli;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Format;
import dev.overbridge.finding.Location;
import dev.overbridge.finding.Rule;
import dev.overbridge.json.JsonStyle;
import dev.overbridge.json.JsonText;
import dev.overbridge.report.Markdown;
import dev.overbridge.report.Terminal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Rules in a list, for {@code --list-rules} and {@code explain}. */
final class RuleList {
  private RuleList() {}

  static String render(List<Rule> rules, Format format, Terminal terminal) {
    return switch (format) {
      case TEXT -> text(rules, terminal);
      case JSON -> json(rules);
      case MARKDOWN -> markdown(rules);
      case GITHUB, SARIF -> throw noSuchFormat();
    };
  }

  static BadInputException noSuchFormat() {
    return new BadInputException(Location.NONE, "Rules are shown as text, json or markdown.");
  }

  static Map<String, Object> toJson(Rule rule) {
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("id", rule.id());
    entry.put("level", rule.level().label());
    entry.put("purpose", rule.purpose());
    entry.put("remedy", rule.remedy());
    return entry;
  }

  private static String text(List<Rule> rules, Terminal terminal) {
    StringBuilder out = new StringBuilder();
    for (Rule rule : rules) {
      out.append(rule.id()).append(" (").append(rule.level().label()).append(")\n");
      out.append(terminal.wrap("    " + rule.purpose(), 4));
      out.append(terminal.wrap("    fix: " + rule.remedy(), 9));
    }
    return out.toString();
  }

  private static String json(List<Rule> rules) {
    List<Object> entries = new ArrayList<>();
    for (Rule rule : rules) {
      entries.add(toJson(rule));
    }
    Map<String, Object> root = new LinkedHashMap<>();
    root.put("rules", entries);
    root.put("findings", List.of());
    return JsonText.of(root, JsonStyle.PRETTY) + "\n";
  }

  private static String markdown(List<Rule> rules) {
    StringBuilder out = new StringBuilder("| Rule | Level | Finds | Remedy |\n|---|---|---|---|\n");
    for (Rule rule : rules) {
      List<String> cells =
          List.of(
              Markdown.code(rule.id()),
              rule.level().label(),
              Markdown.text(rule.purpose()),
              Markdown.text(rule.remedy()));
      out.append("| ").append(String.join(" | ", cells)).append(" |\n");
    }
    return out.toString();
  }
}
