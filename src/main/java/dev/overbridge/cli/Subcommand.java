package dev.overbridge.cli;

import dev.overbridge.Result;
import dev.overbridge.Source;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Format;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Location;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The flags and the exit status that all commands share. */
@Command(sortOptions = false, sortSynopsis = false, abbreviateSynopsis = true)
abstract class Subcommand {
  static final int OK = 0;
  static final int FINDINGS = 1;
  static final int BAD_INPUT = 2;

  /** The least level that fails the run. */
  enum Gate {
    ERROR,
    WARNING,
    NOTE,
    NEVER
  }

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      order = 100,
      description = "text (default), json, markdown, github or sarif.")
  Format format = Format.TEXT;

  @Option(
      names = "--fail-on",
      paramLabel = "LEVEL",
      order = 101,
      description =
          "Exit 1 on findings at this level or worse: error (default), warning, note or never.")
  Gate failOn = Gate.ERROR;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      order = 102,
      description = "Show this help.")
  boolean help;

  private boolean stdinTaken;

  /** Runs the command and returns its exit status. */
  abstract int run(Console console);

  /** Returns the input that an argument names. {@code -} is standard input. */
  final Source source(Console console, String argument) {
    if (!argument.equals("-")) {
      return Source.parse(argument);
    }
    if (stdinTaken) {
      throw new BadInputException(Location.NONE, "Only one input can be -, standard input.");
    }
    stdinTaken = true;
    return Source.of("<stdin>", console.in());
  }

  /** Prints a result and returns the exit status for it. */
  final int finish(Console console, Result result) {
    boolean color = format == Format.TEXT && console.color();
    console.print(color ? result.renderInColor() : result.render(format));
    return status(result);
  }

  final int status(Result result) {
    return failOn != Gate.NEVER && result.hasFindingsAt(Level.valueOf(failOn.name()))
        ? FINDINGS
        : OK;
  }

  /** Returns whether standard output is for something other than findings. */
  boolean outputIsTaken() {
    return false;
  }
}
