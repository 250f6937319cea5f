package dev.overbridge.cli;

import dev.overbridge.Overbridge;
import dev.overbridge.Run;
import dev.overbridge.RunResult;
import dev.overbridge.finding.Format;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.PositionalParamSpec;

final class RunCommand extends Subcommand {
  private final Flag<List<String>> tables =
      repeatable(
          "--table",
          "FILE",
          "A table to enforce, in YAML or JSON. May be repeated, and the rows add up. Default: the overrides.yaml beside Pulumi.yaml, if there is one.");
  private final Flag<List<String>> allowed =
      repeatable(
          "--allow",
          "URN",
          "Let this run delete or replace a resource that holds data, which is then lost. Takes a URN or a glob, and may be repeated. Default: the run stops before it deletes a resource that is known to hold data.");
  private final Flag<List<String>> command;

  RunCommand() {
    super(
        "run",
        "Run Pulumi with its deletes guarded, and with the table enforced.",
        "  overbridge run -- pulumi up",
        "  overbridge run --allow '*::scratch-db' -- pulumi up",
        "  overbridge run --table github.yaml --table postgresql.yaml -- ./deploy.sh");
    spec.usageMessage()
        .description(
            "Skips a delete that would erase an object which should stay, and repairs what another delete harms, where it can. It needs no table, and no change to the providers. Findings go to standard error.",
            "",
            "The exit status is the command's own, with two exceptions. It is 1 if the run was stopped to keep data, or the command succeeded with a finding at the level of --fail-on or worse, such as an erased object. It is 2 if the table is bad, or a deployment could not be guarded.",
            "");
    PositionalParamSpec words =
        PositionalParamSpec.builder()
            .index("0..*")
            .arity("1..*")
            .required(true)
            .type(List.class)
            .auxiliaryTypes(String.class)
            .paramLabel("COMMAND")
            .description("pulumi and its arguments, or any program that runs pulumi.")
            .build();
    spec.addPositional(words).parser().stopAtPositional(true);
    command = new Flag<>(words);
  }

  @Override
  int run(Console console) {
    Run run = Overbridge.run(command.or(List.of())).directory(console.directory());
    tables.or(List.of()).forEach(table -> run.table(source(console, table)));
    allowed.or(List.of()).forEach(run::allow);
    restoreEnvironment(run::environment);
    RunResult result = run.passSignals(true).run();
    if (!result.findings().isEmpty() || format() != Format.TEXT) {
      console.printError(render(result, console.errorScreen()));
    }
    if (result.wasStopped()) {
      return result.wasStoppedToKeepData() ? FINDINGS : BAD_INPUT;
    }
    return result.commandStatus() != OK ? result.commandStatus() : status(result);
  }

  @Override
  boolean outputIsTaken() {
    return true;
  }

  /**
   * The launcher has hidden Java's options from this process and set a locale. Pulumi gets the
   * user's.
   */
  static void restoreEnvironment(BiConsumer<String, @Nullable String> environment) {
    for (String name : List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")) {
      String kept = System.getenv("OVERBRIDGE_KEPT_" + name);
      if (kept != null) {
        environment.accept(name, kept);
        environment.accept("OVERBRIDGE_KEPT_" + name, null);
      }
    }
    String locale = System.getProperty("overbridge.locale");
    if (locale != null) {
      environment.accept("LC_ALL", locale.isEmpty() ? null : locale);
    }
  }
}
