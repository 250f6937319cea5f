package dev.overbridge.cli;

import dev.overbridge.Diff;
import dev.overbridge.Overbridge;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "diff",
    header = "Say what an upgrade does to programs and live stacks, and which version it deserves.",
    customSynopsis = {"overbridge diff [OPTIONS] OLD NEW", "       overbridge diff --list-rules"},
    footerHeading = "%nExamples:%n",
    footer = {
      "  overbridge diff git:main:schema.json schema.json --format markdown",
      "  overbridge diff old.json new.json --from 1.10.0 --to 1.10.1",
      "  pulumi stack export | overbridge diff old.json new.json --stack -"
    })
final class DiffCommand extends TableCommand {
  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "OLD",
      description =
          "A Pulumi or Terraform schema, exec:BINARY, git:REV:PATH, or - for standard input.")
  @Nullable String before;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "NEW",
      description = "The same, of the upgrade.")
  @Nullable String after;

  @Option(names = "--from", paramLabel = "VERSION", order = 3, description = "OLD's version.")
  @Nullable String from;

  @Option(
      names = "--to",
      paramLabel = "VERSION",
      order = 4,
      description =
          "NEW's version. Too small a step is an error. A large enough one turns the errors that it"
              + " announces into warnings.")
  @Nullable String to;

  @Option(
      names = "--stack",
      paramLabel = "EXPORT",
      order = 5,
      description = "The output of pulumi stack export: list the URNs that each finding touches.")
  @Nullable String stack;

  @Option(names = "--list-rules", order = 6, description = "List the rules, and compare nothing.")
  boolean listRules;

  @Override
  int run(Console console) {
    if (listRules) {
      console.print(RuleList.render(Diff.rules(), format));
      return OK;
    }
    if (before == null || after == null) {
      throw new BadInputException(Location.NONE, "Name two schemas: overbridge diff OLD NEW.");
    }
    Diff diff =
        configure(console, Overbridge.diff(source(console, before), source(console, after)));
    if (from != null && to != null) {
      diff.versions(from, to);
    } else if (from != null || to != null) {
      throw new BadInputException(Location.NONE, "Pass both --from and --to, or neither.");
    }
    if (stack != null) {
      diff.stack(source(console, stack));
    }
    return finish(console, diff.run());
  }
}
