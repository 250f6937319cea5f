package dev.overbridge.cli;

import dev.overbridge.Audit;
import dev.overbridge.AuditResult;
import dev.overbridge.Overbridge;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import java.util.List;

final class AuditCommand extends TableCommand {
  private final Flag<String> schema = option("--schema", "SCHEMA", ANY_SCHEMA + DEFAULT_SCHEMA);
  private final Flag<String> base =
      option(
          "--base",
          "SCHEMA",
          "Report only what is new since this earlier schema, such as git:main:PATH. Not with --stack.");
  private final Flag<String> stack =
      option(
          "--stack",
          "EXPORT",
          "Audit the resources in this file, written by pulumi stack export. Default in a Pulumi project, with no --schema or --base: export the selected stack.");
  private final Flag<Boolean> suggest =
      toggle(
          "--suggest",
          "Print the missing rows as a table, with those that could destroy data commented out. The findings go to standard error, and fail the run"
              + " only if --fail-on is given.");

  private final Flag<Boolean> write =
      toggle(
          "--write",
          "Add the missing rows to the table, and keep its comments. Rows that would change a deployment are added commented out. Findings then fail the run only if --fail-on is given.");
  private final Flag<List<String>> pulumiFlags =
      pulumiFlags("Choose the stack to export, with --stack NAME or --cwd FOLDER.");

  AuditCommand() {
    super(
        "audit",
        "Find the resources that a replacement would erase.",
        "  overbridge audit                      beside Pulumi.yaml, or in a provider",
        "  overbridge audit --write              add the missing rows to the table",
        "  overbridge audit --fail-on warning    exit 1 on a risk",
        "  overbridge audit --schema schema.json --suggest",
        "  overbridge audit -- --stack prod");
  }

  @Override
  int run(Console console) {
    Audit audit = configure(console, Overbridge.audit());
    pass(console, schema, audit::schema);
    pass(console, base, audit::base);
    pass(console, stack, audit::stack);
    if (write.or(false) && suggest.or(false)) {
      throw new BadInputException(
          Location.NONE, "--suggest prints the rows and --write adds them. Pass one of the two.");
    }
    AuditResult result = audit.write(write.or(false)).pulumiFlags(pulumiFlags.or(List.of())).run();
    if (write.or(false) && failOn.get() == null) {
      print(console, result);
      return OK;
    }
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
