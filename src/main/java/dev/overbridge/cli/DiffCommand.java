package dev.overbridge.cli;

import dev.overbridge.Diff;
import dev.overbridge.Overbridge;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;

final class DiffCommand extends TableCommand {
  private final Flag<String> before = parameter("OLD", ANY_SCHEMA);
  private final Flag<String> after = parameter("NEW", "The same, of the upgrade.");
  private final Flag<String> from = option("--from", "VERSION", "OLD's version.");
  private final Flag<String> to =
      option(
          "--to",
          "VERSION",
          "NEW's version. Too small a step is an error. A large enough one turns the errors that"
              + " it announces into warnings.");
  private final Flag<String> stack =
      option(
          "--stack",
          "EXPORT",
          "The output of pulumi stack export: list the URNs that each finding touches.");
  private final Flag<Boolean> affectedOnly =
      toggle("--affected-only", "With --stack: show and judge only the findings that touch it.");
  private final Flag<Boolean> listRules =
      toggle("--list-rules", "List the rules, and compare nothing.");

  DiffCommand() {
    super(
        "diff",
        "Say what an upgrade does to programs and live stacks, and which version it deserves.",
        "  overbridge diff git:main:schema.json schema.json --format markdown",
        "  overbridge diff old.json new.json --from 1.10.0 --to 1.10.1",
        "  pulumi stack export | overbridge diff old.json new.json --stack -");
    spec.usageMessage()
        .customSynopsis("overbridge diff [OPTIONS] OLD NEW", "       overbridge diff --list-rules");
  }

  @Override
  int run(Console console) {
    if (listRules.or(false)) {
      console.print(RuleList.render(Overbridge.rules("diff"), format(), console.screen()));
      return OK;
    }
    if (after.get() == null) {
      throw new BadInputException(Location.NONE, "Name two schemas: overbridge diff OLD NEW.");
    }
    if ((from.get() == null) != (to.get() == null)) {
      throw new BadInputException(Location.NONE, "Pass both --from and --to, or neither.");
    }
    Diff diff = Overbridge.diff(source(console, before.or("")), source(console, after.or("")));
    from.ifGiven(version -> diff.versions(version, to.or("")));
    pass(console, stack, diff::stack);
    diff.affectedOnly(affectedOnly.or(false));
    return finish(console, configure(console, diff).run());
  }
}
