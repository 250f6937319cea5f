package dev.overbridge.cli;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.text.Words;

final class HelpCommand extends Subcommand {
  private final Flag<String> command = parameter("COMMAND", "Without it, the commands are listed.");

  HelpCommand() {
    super(
        "help",
        "Show a command's flags and examples.",
        "  overbridge help",
        "  overbridge help audit");
    without("--format", "--fail-on", "--notes");
  }

  @Override
  int run(Console console) {
    String name = command.get();
    if (name == null) {
      return Main.run(console, "--help");
    }
    if (Commands.NAMES.contains(name)) {
      return Main.run(console, name, "--help");
    }
    String advice =
        ExplainCommand.ruleIds().contains(name)
            ? " It is a rule: run overbridge explain " + name + "."
            : Words.didYouMean(name, Commands.NAMES);
    throw new BadInputException(Location.NONE, "There is no command " + name + "." + advice);
  }
}
