package dev.overbridge.cli;

import dev.overbridge.Overbridge;
import dev.overbridge.Result;
import dev.overbridge.files.IoErrors;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Format;
import dev.overbridge.finding.Location;
import dev.overbridge.report.Terminal;
import dev.overbridge.text.Words;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.InvalidPathException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code overbridge} command. */
public final class Main {
  private final Console console;
  private String name = "overbridge";
  private @Nullable Subcommand command;

  private Main(Console console) {
    this.console = console;
  }

  public static void main(String[] args) {
    if (args.length > 0 && args[0].equals("run")) {
      RunPreload.start();
    }
    // picocli would otherwise look for these packages and for Groovy, which no flag needs.
    System.setProperty("picocli.disable.closures", "true");
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    Console console = Console.ofProcess();
    Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> reportFault(console, fault));
    int status = run(console, args);
    Overbridge.releaseThreads();
    System.exit(status);
  }

  /** Runs a command line and returns its exit status. */
  public static int run(Console console, String... args) {
    try {
      return new Main(console).runOrRefuse(args);
    } catch (RuntimeException | Error e) {
      // Left to Java, it would exit with 1, which means findings.
      reportFault(console, e);
      return Subcommand.BAD_INPUT;
    }
  }

  private int runOrRefuse(String[] args) {
    try {
      return dispatch(args);
    } catch (ParameterException e) {
      reportUsage(e);
    } catch (BadInputException e) {
      report(e);
    } catch (InvalidPathException e) {
      report(new BadInputException(Location.NONE, "Not a path: " + e.getMessage() + "."));
    } catch (OutOfMemoryError e) {
      report(IoErrors.outOfMemory(Location.NONE));
    }
    return Subcommand.BAD_INPUT;
  }

  private int dispatch(String[] args) {
    CommandLine root = Commands.forArguments(args);
    ParseResult parsed = root.parseArgs(args);
    ParseResult chosen = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
    if (parsed.isVersionHelpRequested()) {
      console.print("overbridge " + Commands.version() + "\n");
      return Subcommand.OK;
    }
    if (parsed.isUsageHelpRequested() || chosen.isUsageHelpRequested()) {
      console.print(usage(chosen.commandSpec().commandLine()));
      return Subcommand.OK;
    }
    if (chosen.commandSpec().userObject() instanceof Subcommand subcommand) {
      name = chosen.commandSpec().name();
      command = subcommand;
      return subcommand.run(console);
    }
    console.printError(usage(root));
    return Subcommand.BAD_INPUT;
  }

  private String usage(CommandLine line) {
    return line.getUsageMessage(CommandLine.Help.Ansi.valueOf(console.screen().color()));
  }

  private void reportUsage(ParameterException error) {
    CommandSpec spec = error.getCommandLine().getCommandSpec();
    String problem = String.valueOf(error.getMessage());
    if (error instanceof UnmatchedArgumentException unmatched
        && !unmatched.getUnmatched().isEmpty()) {
      String word = unmatched.getUnmatched().get(0);
      if (word.startsWith("-")) {
        String flag = word.split("=", 2)[0];
        problem =
            "Unknown option: '" + flag + "'." + Words.didYouMean(flag, spec.optionsMap().keySet());
      } else if (spec.parent() == null) {
        problem = "There is no command " + word + "." + Words.didYouMean(word, Commands.NAMES);
      }
    }
    console.printWrappedError(
        "error: " + Terminal.safe(problem) + "\nSee " + spec.qualifiedName() + " --help.");
  }

  /** People read standard error. A program that asked for a format gets that too. */
  private void report(BadInputException error) {
    Result result = Overbridge.report(name, error.findings());
    if (command == null || command.format() == Format.TEXT) {
      console.printWrappedError(result.render(Format.TEXT));
    } else if (command.outputIsTaken()) {
      console.printError(result.render(command.format()));
    } else {
      console.printWrappedError(result.render(Format.TEXT));
      try {
        console.print(result.render(command.format()));
      } catch (BadInputException expected) {
        // Standard output is closed, and the message is on standard error already.
      }
    }
  }

  /** The message of an unforeseen exception may hold a secret, so it is shown only on request. */
  private static void reportFault(Console console, Throwable fault) {
    if (System.getenv("OVERBRIDGE_DEBUG") != null) {
      StringWriter trace = new StringWriter();
      fault.printStackTrace(new PrintWriter(trace));
      console.printError(trace.toString());
    }
    console.printError(
        "error: Overbridge failed with "
            + fault.getClass().getSimpleName()
            + ". That is a fault of its own: please report it. OVERBRIDGE_DEBUG=1 shows where.\n");
  }
}
