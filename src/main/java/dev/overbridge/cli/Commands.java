package dev.overbridge.cli;

import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Builds the command line. Describing a command is slow, so a run loads only its own. */
final class Commands {
  static final List<String> NAMES =
      List.of("apply", "init", "probe", "diff", "audit", "plan", "run", "explain", "help");

  private Commands() {}

  static CommandLine forArguments(String... args) {
    CommandSpec root = CommandSpec.create().name("overbridge");
    root.usageMessage()
        .header("Keeps Pulumi from erasing objects when it replaces resources.")
        .footerHeading("%nExample:%n")
        .footer(
            "  overbridge plan && overbridge run -- pulumi up    in a Pulumi project",
            "  overbridge init && overbridge audit --suggest     in a provider's repository",
            "",
            "The table is overrides.yaml. Each of its rows corrects how one resource type is",
            "replaced. overbridge help COMMAND explains a command's flags.",
            "",
            "Exit status: 0 fine, 1 findings or an outdated file, 2 bad input or usage.");
    root.addOption(helpOption().build());
    root.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Show the version.")
            .build());
    CommandLine line = new CommandLine(root);
    for (String name : needed(args)) {
      line.addSubcommand(name, create(name).spec);
    }
    // A file's name may start with @.
    return line.setCaseInsensitiveEnumValuesAllowed(true).setExpandAtFiles(false);
  }

  private static List<String> needed(String... args) {
    if (args.length == 1 && (args[0].equals("--version") || args[0].equals("-V"))) {
      return List.of();
    }
    return args.length > 0 && NAMES.contains(args[0]) ? List.of(args[0]) : NAMES;
  }

  private static Subcommand create(String name) {
    return switch (name) {
      case "apply" -> new ApplyCommand();
      case "init" -> new InitCommand();
      case "probe" -> new ProbeCommand();
      case "diff" -> new DiffCommand();
      case "audit" -> new AuditCommand();
      case "plan" -> new PlanCommand();
      case "run" -> new RunCommand();
      case "explain" -> new ExplainCommand();
      case "help" -> new HelpCommand();
      default -> throw new IllegalArgumentException(name);
    };
  }

  static OptionSpec.Builder helpOption() {
    return OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this help.");
  }

  static String version() {
    return Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "dev");
  }
}
