package dev.overbridge.cli;

import dev.overbridge.Diff;
import dev.overbridge.Overbridge;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;

final class DiffCommand extends TableCommand {
  private final Flag<String> before = parameter("OLD", ANY_SCHEMA);
  private final Flag<String> after =
      parameter(
          "NEW",
          "The schema of the upgrade, in any of the same forms. --probed describes this one.");
  private final Flag<String> from =
      option(
          "--from",
          "VERSION",
          "OLD's version, such as 1.10.0. Pass it with --to, to check the step between the two.");
  private final Flag<String> to =
      option(
          "--to",
          "VERSION",
          "NEW's version. A step that is too small for the changes is an error. If it is large enough, breaking changes are only warnings.");
  private final Flag<String> stack =
      option(
          "--stack",
          "EXPORT",
          "A file written by pulumi stack export. Each finding then lists the URNs that it affects.");
  private final Flag<Boolean> affectedOnly =
      toggle(
          "--affected-only",
          "With --stack: drop the findings that affect none of its resources, also from the exit status and the advised version.");
  private final Flag<Boolean> listRules =
      toggle("--list-rules", "List the rules that diff checks, and compare nothing.");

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
