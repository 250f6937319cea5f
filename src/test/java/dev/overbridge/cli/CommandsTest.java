package dev.overbridge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.Overbridge;
import dev.overbridge.testing.Cli;
import dev.overbridge.testing.Docs;
import java.io.IOException;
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
  void theManualsCommandsRun(@TempDir Path folder) throws IOException {
    List<String> readme = Docs.blocks("README.md", "sh").get(0).lines().toList();
    List<String> lines = new ArrayList<>(readme.subList(0, 1));
    lines.addAll(Docs.blocks("docs/commands.md", "sh").get(0).lines().toList());

    for (String line : lines) {
      List<String> words = List.of(line.split(" ", -1));
      Object[] args =
          words.stream().skip(1).map(w -> w.replace("target", folder.toString())).toArray();
      assertThat(Cli.run(args).status()).as(line).isZero();
    }
    assertThat(folder.resolve("overrides_gen.go")).exists();
    assertThat(readme.get(1)).isEqualTo("mvn test");
    assertThat(Path.of(".ci/run")).content().contains("\nmvn -B test\n");
  }

  @Test
  void theManualsTableApplies(@TempDir Path folder) throws IOException {
    Path table =
        Files.writeString(folder.resolve("t"), Docs.blocks("docs/table.md", "yaml").get(0));

    Cli run = Cli.run("apply", "--schema=schemas/demo.schema.json", "--table", table, "--out=-");

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.err()).contains("3 resources changed").doesNotContain("nested-replace-on");
  }

  @Test
  void theWarmupRunsWithoutBadInput(@TempDir Path folder) throws IOException {
    assertThat(Warmup.run(folder)).isLessThan(Subcommand.BAD_INPUT);
  }
}
