package dev.overbridge.cli;

import dev.overbridge.Init;
import dev.overbridge.Overbridge;

final class InitCommand extends Subcommand {
  private final Flag<Boolean> dryRun = toggle("--dry-run", "Show the changes, and write nothing.");
  private final Flag<String> from =
      option(
          "--from",
          "OWNER/REPO",
          "The GitHub repository that releases Overbridge. Pins this version in mise.toml and in the workflow. Without it, a new workflow fails until you run init again with --from.");

  InitCommand() {
    super(
        "init",
        "Set Overbridge up in a provider's repository.",
        "  overbridge init --dry-run    show what would change",
        "  overbridge init              change it; a second run changes nothing");
    spec.usageMessage()
        .description(
            "Writes the table provider/overrides.yaml, with the overrides in provider/*.go as rows that are commented out. Has make and go generate apply it. Adds overrides_gen.go, which guards deletes and enforces the table, and has the provider's main.go use it. Writes a GitHub workflow. Shows each change, and keeps what is already there.");
  }

  @Override
  int run(Console console) {
    Init init = Overbridge.init().directory(console.directory()).dryRun(dryRun.or(false));
    from.ifGiven(init::from);
    return status(init.run(result -> print(console, result)));
  }
}
