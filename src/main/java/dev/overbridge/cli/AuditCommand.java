package dev.overbridge.cli;

import dev.overbridge.Audit;
import dev.overbridge.AuditResult;
import dev.overbridge.Overbridge;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "audit",
    header = "Find the resources that a replacement would erase.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  overbridge audit                      in a provider's repository",
      "  overbridge audit --fail-on warning    in CI, exit 1 on a new risk",
      "  overbridge audit --schema schema.json --suggest > overrides.yaml"
    })
final class AuditCommand extends TableCommand {
  @Option(
      names = "--schema",
      paramLabel = "SCHEMA",
      order = 1,
      description =
          "A Pulumi or Terraform schema, exec:BINARY, git:REV:PATH, or - for standard input."
              + " Default: provider/cmd/pulumi-resource-*/schema.json.")
  @Nullable String schema;

  @Option(
      names = "--suggest",
      order = 3,
      description =
          "Print the missing rows as a table. The findings go to standard error, and fail the run"
              + " only if --fail-on is given.")
  boolean suggest;

  @Spec @Nullable CommandSpec spec;

  @Override
  int run(Console console) {
    Audit audit = configure(console, Overbridge.audit());
    if (schema != null) {
      audit.schema(source(console, schema));
    }
    AuditResult result = audit.run();
    if (!suggest) {
      return finish(console, result);
    }
    console.printError(result.render(format));
    console.print(result.suggestedTable());
    boolean gated =
        spec != null && spec.commandLine().getParseResult().hasMatchedOption("--fail-on");
    return gated ? status(result) : OK;
  }

  @Override
  boolean outputIsTaken() {
    return suggest;
  }
}
