package dev.overbridge.cli;

import dev.overbridge.Result;
import dev.overbridge.Source;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Format;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Location;
import dev.overbridge.report.Terminal;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The flags and the exit status that all commands share. */
abstract class Subcommand {
  static final int OK = 0;
  static final int FINDINGS = 1;
  static final int BAD_INPUT = 2;

  /** In the help, a command's own flags come before those that it shares. */
  static final int SHARED = 100;

  /** The least level that fails the run. */
  enum Gate {
    ERROR,
    WARNING,
    NOTE,
    NEVER
  }

  final CommandSpec spec = CommandSpec.wrapWithoutInspection(this);

  final Flag<Gate> failOn;
  private final Flag<Format> format;
  private final Flag<Boolean> notes;
  private boolean stdinTaken;

  Subcommand(String name, String purpose, String... examples) {
    spec.name(name)
        .usageMessage()
        .header(purpose)
        .sortOptions(false)
        .abbreviateSynopsis(true)
        .footerHeading("%nExamples:%n")
        .footer(examples);
    format =
        add(
            valued("--format", "FORMAT", Format.class)
                .order(2 * SHARED)
                .description(
                    "text (default), json, markdown, github (annotations for GitHub Actions) or sarif."));
    failOn =
        add(
            valued("--fail-on", "LEVEL", Gate.class)
                .order(2 * SHARED + 1)
                .description(
                    "Exit 1 on findings at this level or worse: error (default), warning, note or"
                        + " never."));
    notes =
        add(
            OptionSpec.builder("--notes")
                .type(boolean.class)
                .order(2 * SHARED + 2)
                .description(
                    "Show the findings at the level note. By default a terminal only counts them."));
    spec.addOption(Commands.helpOption().order(2 * SHARED + 3).build());
  }

  /** Runs the command and returns its exit status. */
  abstract int run(Console console);

  Format format() {
    return format.or(Format.TEXT);
  }

  /** Returns whether standard output is for something other than findings. */
  boolean outputIsTaken() {
    return false;
  }

  final Flag<String> option(String name, String label, String description) {
    return option(name, label, String.class, description);
  }

  final <T> Flag<T> option(String name, String label, Class<T> type, String description) {
    return add(valued(name, label, type).description(description));
  }

  final Flag<List<String>> repeatable(String name, String label, String description) {
    return add(
        valued(name, label, List.class).auxiliaryTypes(String.class).description(description));
  }

  final Flag<Boolean> toggle(String name, String description) {
    return add(
        OptionSpec.builder(name)
            .type(boolean.class)
            .order(spec.options().size())
            .description(description));
  }

  /** Adds the next positional parameter, which is optional. */
  final Flag<String> parameter(String label, String description) {
    PositionalParamSpec parameter =
        PositionalParamSpec.builder()
            .index(String.valueOf(spec.positionalParameters().size()))
            .arity("0..1")
            .required(false)
            .type(String.class)
            .paramLabel(label)
            .description(description)
            .build();
    spec.addPositional(parameter);
    return new Flag<>(parameter);
  }

  final OptionSpec.Builder valued(String name, String label, Class<?> type) {
    return OptionSpec.builder(name).paramLabel(label).type(type).order(spec.options().size());
  }

  final <T> Flag<T> add(OptionSpec.Builder builder) {
    OptionSpec option = builder.build();
    spec.addOption(option);
    return new Flag<>(option);
  }

  /** Hands on the input that a flag names, if it is given. */
  final void pass(Console console, Flag<String> flag, Consumer<Source> use) {
    flag.ifGiven(argument -> use.accept(source(console, argument)));
  }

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

  /** Returns the provider binary that an argument names. It needs no exec:, but may have it. */
  static Path binary(String argument) {
    return Path.of(argument.replaceFirst("^exec:", ""));
  }

  /** Prints a result and returns the exit status for it. */
  final int finish(Console console, Result result) {
    print(console, result);
    return status(result);
  }

  final void print(Console console, Result result) {
    console.print(render(result, console.screen()));
  }

  /** Returns whether a terminal gets the notes. A note that fails the run is shown. */
  boolean showsNotes() {
    return notes.or(false) || failOn.get() == Gate.NOTE;
  }

  /** Returns a result for one of the console's streams. */
  final String render(Result result, Terminal terminal) {

    return format() == Format.TEXT
        ? result.renderForTerminal(terminal.columns(), terminal.color(), showsNotes())
        : result.render(format());
  }

  /** Takes away shared flags that mean nothing to this command. */
  final void without(String... flags) {
    for (String flag : flags) {
      spec.remove(spec.findOption(flag));
    }
  }

  final int status(Result result) {
    Gate gate = failOn.or(Gate.ERROR);
    return gate != Gate.NEVER && result.hasFindingsAt(Level.valueOf(gate.name())) ? FINDINGS : OK;
  }
}
