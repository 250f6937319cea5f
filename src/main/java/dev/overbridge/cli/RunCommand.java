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
      repeatable("--table", "FILE", "A table. May be repeated. Default: overrides.yaml beside Pulumi.yaml, if there is one.");
  private final Flag<List<String>> allowed =
      repeatable("--allow", "URN", "Let this run destroy the resource's data. A glob, which may be repeated.");
  private final Flag<List<String>> command;

  RunCommand() {
    super(
        "run",
        "Run Pulumi with a table enforced on the providers as they are released.",
        "  overbridge run -- pulumi up",
        "  overbridge run --allow '*::scratch-db' -- pulumi up",
        "  overbridge run --table github.yaml --table postgresql.yaml -- ./deploy.sh");
    spec.usageMessage()
        .description(
            "The exit status is the command's; 1 if that erased an object, or was stopped from destroying data; 2 if the table is bad or a deployment could not be guarded. Findings go to standard error.");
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
