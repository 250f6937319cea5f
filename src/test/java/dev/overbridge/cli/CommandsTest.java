package dev.overbridge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.Overbridge;
import dev.overbridge.finding.Rule;
import dev.overbridge.report.Terminal;
import dev.overbridge.testing.Cli;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class CommandsTest {
  @ParameterizedTest
  @FieldSource("dev.overbridge.cli.Commands#NAMES")
  void everyHelpHasAnExampleThatParses(String name) {
    Cli help = Cli.run(name, "--help");
    String examples =
        help.out().substring(help.out().indexOf("Examples:")).replaceAll("\\\\\n +", "");
    List<String[]> lines =
        Pattern.compile("(?m)overbridge (" + name + ".*?)(  | >|$)")
            .matcher(examples)
            .results()
            .map(example -> example.group(1).split(" ", -1))
            .toList();

    assertThat(help.status()).isZero();
    assertThat(lines).isNotEmpty();
    for (String[] args : lines) {
      assertThat(Commands.forArguments(args).parseArgs(args).hasSubcommand()).isTrue();
    }
  }

  @ParameterizedTest
  @FieldSource("dev.overbridge.cli.Commands#NAMES")
  void helpIsTheCommandsOwnAndFitsEightyColumns(String name) {
    Cli help = Cli.run("help", name);

    assertThat(help).isEqualTo(Cli.run(name, "--help"));
    assertThat(help.out().lines()).allMatch(line -> line.length() <= 80);
  }

  @Test
  void aWrongWordIsOfferedOnlyWhatIsNear() {
    assertThat(Cli.run("help")).isEqualTo(Cli.run("--help"));
    assertThat(Cli.run("help", "adit").err()).contains("Did you mean audit?");
    assertThat(Cli.run("help", "silent-loss").err()).contains("explain silent-loss");
    assertThat(Cli.run("aply").err()).contains("no command aply. Did you mean apply?");
    assertThat(Cli.run("audit", "--shema=x").err()).contains("Did you mean --schema?");
    assertThat(Cli.run("explain", "silent-los").err()).contains("Did you mean silent-loss?");
    for (String line : List.of("deploy", "help deploy", "explain deploy", "audit --deploy")) {
      Cli run = Cli.run((Object[]) line.split(" ", -1));
      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err()).contains("deploy").doesNotContain("Did you mean");
    }
  }

  @Test
  void explainGivesPurposeExampleAndRemedy() {
    assertThat(Cli.run("explain", "[row-never-unset]").out())
        .containsSubsequence(
            "warning", "names a required input", "`ignoreWhenUnset: [name]`", "Delete the path.");
    assertThat(Cli.run("explain", "silent-loss", "--format=json").json().get("example").asText())
        .contains("the secret is gone");
    assertThat(Cli.run("explain").out())
        .contains(Overbridge.rules().stream().map(Rule::id).toList());
  }

  @Test
  void aTerminalCountsNotesUnlessTheyAreAskedForOrFailTheRun() {
    assertThat(auditOnATerminal()).contains("--notes shows").doesNotContain("note:");
    assertThat(auditOnATerminal("--notes")).contains("note:").doesNotContain("--notes shows");
    assertThat(auditOnATerminal("--fail-on=note")).isEqualTo(auditOnATerminal("--notes"));
    assertThat(auditOnATerminal("--notes").lines()).allMatch(line -> line.length() <= 80);
    assertThat(Cli.run("audit", "--schema=schemas/demo.schema.json").out())
        .startsWith("schemas/demo.schema.json:")
        .contains("note:");
  }

  private static String auditOnATerminal(String... flags) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Terminal screen = new Terminal(false, 80, true);
    List<String> args = new ArrayList<>(List.of("audit", "--schema=schemas/demo.schema.json"));
    args.addAll(List.of(flags));
    Main.run(
        new Console(InputStream.nullInputStream(), out, out, Path.of(""), screen, screen),
        args.toArray(String[]::new));
    return out.toString(StandardCharsets.UTF_8);
  }

  @Test
  void theWidthIsTheOneAskedForOrElseTheOneMeasured() {
    assertThat(Console.columns("60", "100")).isEqualTo(60);
    assertThat(Console.columns("wide", "100")).isEqualTo(100);
    assertThat(Console.columns(null, "0")).isEqualTo(80);
    assertThat(Console.columns(null, "300")).isEqualTo(120);
  }

  @Test
  void noCommandIsBadUsage() {
    assertThat(Cli.run().status()).isEqualTo(2);
    assertThat(Cli.run("--help").out()).contains(Commands.NAMES).contains("Example:");
    assertThat(Cli.run("--version").out()).startsWith("overbridge ");
  }

  @Test
  void releasedFlagsAndRuleIdsAreStillThere() throws IOException {
    List<String> today = new ArrayList<>();
    Commands.forArguments()
        .getSubcommands()
        .forEach(
            (name, line) ->
                line.getCommandSpec()
                    .optionsMap()
                    .keySet()
                    .forEach(f -> today.add(name + " " + f)));
    Overbridge.rules().forEach(rule -> today.add("rule " + rule.id()));
    Files.write(Files.createDirectories(Path.of("target")).resolve("released-names.txt"), today);

    assertThat(today)
        .containsAll(Files.readAllLines(Path.of("src/test/resources/released-names.txt")));
  }

  @Test
  void theWarmupRunsWithoutBadInput(@TempDir Path folder) throws IOException {
    assertThat(Warmup.run(folder)).isLessThan(Subcommand.BAD_INPUT);
  }
}
