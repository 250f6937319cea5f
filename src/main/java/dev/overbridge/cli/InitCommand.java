package dev.overbridge.cli;

import dev.overbridge.Overbridge;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "init",
    header = "Set Overbridge up in a provider's repository.",
    description =
        "Seeds provider/overrides.yaml from the overrides in provider/*.go, hooks it into make and"
            + " go generate, and serves the provider through the Go file. Shows each change, and"
            + " keeps what is already there.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  overbridge init --dry-run    show what would change",
      "  overbridge init              change it; a second run changes nothing"
    })
final class InitCommand extends Subcommand {
  @Option(names = "--dry-run", order = 1, description = "Show the changes, and write nothing.")
  boolean dryRun;

  @Override
  int run(Console console) {
    return finish(console, Overbridge.init().directory(console.directory()).dryRun(dryRun).run());
  }
}
