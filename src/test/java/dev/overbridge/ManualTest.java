package dev.overbridge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.testing.Cli;
import dev.overbridge.testing.Docs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The parts of the manual that need no Pulumi. StackWalkIT, WalkIT and InstallIT have the rest. */
class ManualTest {
  private static final Pattern LINK = Pattern.compile("]\\((?!https:)([^)#]*)(?:#([^)]*))?\\)");

  @TempDir Path folder;

  static List<String> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("docs"))) {
      return Stream.concat(
              Stream.of("README.md", "CHANGELOG.md"),
              docs.map(Path::toString).filter(name -> name.endsWith(".md")).sorted())
          .toList();
    }
  }

  static List<String> tables() throws IOException {
    List<String> tables = new ArrayList<>();
    for (String page : pages()) {
      tables.addAll(Docs.blocks(page, "yaml"));
    }
    // A Pulumi program and a workflow begin with their name.
    tables.removeIf(block -> block.startsWith("name: "));
    return tables;
  }

  @ParameterizedTest
  @MethodSource("tables")
  void eachTableApplies(String text) throws IOException {
    Path table = Files.writeString(folder.resolve("overrides.yaml"), text);

    Cli run = Cli.run("apply", "--schema=schemas/demo.schema.json", "--table", table, "--out=-");

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.err()).doesNotContain("warning:");
    assertThat(run.out().contains("\"overbridge\"")).isEqualTo(text.contains("resources:"));
  }

  @Test
  void theCommandsRun() throws IOException {
    List<String> readme = Docs.blocks("README.md", "sh").get(0).lines().toList();
    List<String> lines = new ArrayList<>(readme.subList(0, 1));
    lines.addAll(Docs.blocks("docs/commands.md", "sh").stream().flatMap(String::lines).toList());

    for (String line : lines) {
      Object[] args =
          Stream.of(line.split(" ", -1))
              .skip(1)
              .map(word -> word.replace("target", folder.toString()))
              .toArray();
      assertThat(Cli.run(args).status()).as(line).isZero();
    }
    assertThat(folder.resolve("overrides_gen.go")).exists();
    assertThat(readme.get(1)).isEqualTo("mvn test");
    assertThat(Path.of(".ci/run")).content().contains("\n.ci/follow-readme ");
  }

  @ParameterizedTest
  @MethodSource("pages")
  void eachLinkLeadsSomewhere(String name) throws IOException {
    Path page = Path.of(name);
    for (MatchResult link : LINK.matcher(Files.readString(page)).results().toList()) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertThat(target).as(link.group()).exists();
      if (link.group(2) != null) {
        assertThat(anchors(target)).as(link.group()).contains(link.group(2));
      }
    }
  }

  private static List<String> anchors(Path page) throws IOException {
    return Files.readAllLines(page).stream()
        .filter(line -> line.startsWith("#"))
        .map(line -> line.toLowerCase(Locale.ROOT).replaceAll("^#+ |[^\\w -]", ""))
        .map(words -> words.replace(' ', '-'))
        .toList();
  }
}
