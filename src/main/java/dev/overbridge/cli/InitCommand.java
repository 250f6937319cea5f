package dev.overbridge.cli;

import dev.overbridge.Init;
import dev.overbridge.Overbridge;

final class InitCommand extends Subcommand {
  private final Flag<Boolean> dryRun = toggle("--dry-run", "Show the changes, and write nothing.");

  InitCommand() {
    super(
        "init",
        "Set Overbridge up in a provider's repository.",
        "  overbridge init --dry-run    show what would change",
        "  overbridge init              change it; a second run changes nothing");
    spec.usageMessage()
        .description(
            "Seeds provider/overrides.yaml from the overrides in provider/*.go, hooks it into make"
                + " and go generate, and serves the provider through the Go file. Shows each"
                + " change, and keeps what is already there.");
  }

  @Override
  int run(Console console) {
    Init init = Overbridge.init().directory(console.directory()).dryRun(dryRun.or(false));
    return finish(console, init.run());
  }
}
