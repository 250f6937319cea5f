package dev.overbridge.cli;

import dev.overbridge.Audit;
import dev.overbridge.AuditResult;
import dev.overbridge.Overbridge;

final class AuditCommand extends TableCommand {
  private final Flag<String> schema = option("--schema", "SCHEMA", ANY_SCHEMA + DEFAULT_SCHEMA);
  private final Flag<String> base =
      option(
          "--base", "SCHEMA", "Report only what is new since this schema, such as git:main:PATH.");
  private final Flag<String> stack =
      option(
          "--stack",
          "EXPORT",
          "The output of pulumi stack export. Audit its resources, with each provider's own plugin and the overrides.yaml beside Pulumi.yaml.");
  private final Flag<Boolean> suggest =
      toggle(
          "--suggest",
          "Print the missing rows as a table, with those that could destroy data commented out. The findings go to standard error, and fail the run"
              + " only if --fail-on is given.");

  AuditCommand() {
    super(
        "audit",
        "Find the resources that a replacement would erase.",
        "  overbridge audit                      in a provider's repository",
        "  overbridge audit --fail-on warning    exit 1 on a risk",
        "  overbridge audit --schema schema.json --suggest",
        "  pulumi stack export | overbridge audit --stack -");
  }

  @Override
  int run(Console console) {
    Audit audit = configure(console, Overbridge.audit());
    pass(console, schema, audit::schema);
    pass(console, base, audit::base);
    pass(console, stack, audit::stack);
    AuditResult result = audit.run();
    if (!suggest.or(false)) {
      return finish(console, result);
    }
    console.printError(render(result, console.errorScreen()));
    console.print(result.suggestedTable());
    return failOn.get() == null ? OK : status(result);
  }

  @Override
  boolean outputIsTaken() {
    return suggest.or(false);
  }
}
