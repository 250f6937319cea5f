package dev.overbridge.cli;

import dev.overbridge.Init;
import dev.overbridge.Overbridge;

final class InitCommand extends Subcommand {
  private final Flag<Boolean> dryRun = toggle("--dry-run", "Show the changes, and write nothing.");
  private final Flag<String> from =
      option(
          "--from",
          "OWNER/REPO",
          "The GitHub repository that releases Overbridge. Pins this version in mise.toml and in the workflow.");

  InitCommand() {
    super(
        "init",
        "Set Overbridge up in a provider's repository.",
        "  overbridge init --dry-run    show what would change",
        "  overbridge init              change it; a second run changes nothing");
    spec.usageMessage()
        .description(
            "Seeds provider/overrides.yaml from the overrides in provider/*.go, hooks it into make"
                + " and go generate, serves the provider through the Go file, and writes"
                + " a GitHub workflow. Shows each"
                + " change, and keeps what is already there.");
  }

  @Override
  int run(Console console) {
    Init init = Overbridge.init().directory(console.directory()).dryRun(dryRun.or(false));
    from.ifGiven(init::from);
    return status(init.run(result -> print(console, result)));
  }
}
