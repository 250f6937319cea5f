package dev.overbridge.cli;

import dev.overbridge.Overbridge;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.finding.Rule;
import dev.overbridge.json.JsonStyle;
import dev.overbridge.json.JsonText;
import dev.overbridge.report.Markdown;
import dev.overbridge.report.Terminal;
import dev.overbridge.report.Terminal.Style;
import dev.overbridge.text.Words;
import java.util.List;
import java.util.Map;

final class ExplainCommand extends Subcommand {
  private final Flag<String> id =
      parameter(
          "RULE", "The id that a finding shows in brackets. Without it, every rule is listed.");

  ExplainCommand() {
    super(
        "explain",
        "Say what a rule finds, with an example and the remedy.",
        "  overbridge explain silent-loss",
        "  overbridge explain --format json");
    spec.usageMessage().description("Rules are shown as text, json or markdown only.");
    without("--fail-on", "--notes");
  }

  @Override
  int run(Console console) {
    String wanted = id.get();
    console.print(
        wanted == null
            ? RuleList.render(Overbridge.rules(), format(), console.screen())
            : explain(find(wanted), console.screen()));
    return OK;
  }

  static List<String> ruleIds() {
    return Overbridge.rules().stream().map(Rule::id).toList();
  }

  /** An id may be pasted with its brackets. */
  private static Rule find(String wanted) {
    for (Rule rule : Overbridge.rules()) {
      if (wanted.equals(rule.id()) || wanted.equals("[" + rule.id() + "]")) {
        return rule;
      }
    }
    throw new BadInputException(
        Location.NONE,
        "There is no rule "
            + wanted
            + "."
            + Words.didYouMean(wanted, ruleIds())
            + " To list the rules, run overbridge explain.");
  }

  private String explain(Rule rule, Terminal terminal) {
    String example = Overbridge.example(rule);
    String level = "Usual level: " + rule.level().label() + ".";
    return switch (format()) {
      case TEXT ->
          terminal.wrap(terminal.paint(Style.BOLD, rule.id()) + "  " + level, 2)
              + section(terminal, "What it finds", rule.purpose())
              + section(terminal, "Example", example)
              + section(terminal, "What to do", rule.remedy());
      case JSON -> {
        Map<String, Object> json = RuleList.toJson(rule);
        json.put("example", example);
        json.put("findings", List.of());
        yield JsonText.of(json, JsonStyle.PRETTY) + "\n";
      }
      case MARKDOWN ->
          String.join(
              "\n\n",
              "### " + Markdown.code(rule.id()),
              Markdown.text(rule.purpose()) + " " + level,
              "**Example:** " + example,
              "**What to do:** " + Markdown.text(rule.remedy()) + "\n");
      case GITHUB, SARIF -> throw RuleList.noSuchFormat();
    };
  }

  private static String section(Terminal terminal, String title, String text) {
    return "\n" + terminal.paint(Style.BOLD, title) + "\n" + terminal.wrap("  " + text, 2);
  }
}
