package dev.overbridge.adopt;

import static dev.overbridge.testing.DemoRepository.COMMAND;
import static dev.overbridge.testing.DemoRepository.GO_FILE;
import static dev.overbridge.testing.DemoRepository.MAIN;
import static dev.overbridge.testing.DemoRepository.SCHEMA;
import static dev.overbridge.testing.DemoRepository.TABLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.Overbridge;
import dev.overbridge.testing.Cli;
import dev.overbridge.testing.DemoRepository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InitTest {
  private static final String OVERRIDES =
      """
      package provider

      var more = map[string]*tfbridge.ResourceInfo{
        "demo_secret": {DeleteBeforeReplace: true},
        "demo_variable": {
          DeleteBeforeReplace: true,
          Fields: map[string]*tfbridge.SchemaInfo{"value": {ForceNew: tfbridge.True()}},
        },
        "demo_firewall": {Fields: map[string]*tfbridge.SchemaInfo{
          "rule": {Elem: &tfbridge.SchemaInfo{Fields: map[string]*tfbridge.SchemaInfo{
            "port": {ForceNew: tfbridge.True()},
          }}},
          "gone": {ForceNew: tfbridge.True()},
        }},
        "demo_*": {DeleteBeforeReplace: true},
      }
      """;

  private DemoRepository repo;

  @BeforeEach
  void copyDemo(@TempDir Path folder) throws IOException {
    repo = DemoRepository.copyTo(folder);
  }

  @Test
  void showsEachChangeAndLeavesNothingForApply() throws IOException {
    repo.write("provider/more.go", OVERRIDES);

    Cli init = repo.run("init");

    assertThat(init.status()).isZero();
    for (String file : List.of(TABLE, BuildHooks.INCLUDE)) {
      assertThat(init.out()).contains("Created " + file);
      repo.read(file).lines().forEach(l -> assertThat(init.out()).contains("+" + untab(l) + "\n"));
    }
    assertThat(init.out())
        .contains("Edited " + MAIN, "+//go:generate overbridge apply", "-    pftfbridge.MainWith")
        .contains("Created " + GO_FILE, "5 files changed");
    assertThat(repo.run("apply", "--check").status()).isZero();
  }

  @Test
  void theFirstTableChangesNoDeployment() throws IOException {
    String schema = repo.read(SCHEMA);
    repo.write("provider/more.go", OVERRIDES);

    Cli init = repo.run("init", "--format", "json");

    assertThat(repo.read(TABLE).lines().filter(line -> !line.matches(" *(#.*)?")))
        .containsExactly("version: 1", "resources:");
    assertThat(repo.read(GO_FILE)).doesNotContain("demo:index/");
    assertThat(repo.read(SCHEMA)).isEqualTo(schema);
    assertThat(init.json().get("findings").findValuesAsText("rule"))
        .containsExactlyInAnyOrder(
            "unresolved-override",
            "unresolved-override",
            "wider-delete-first",
            "inert-force-new",
            "inert-force-new");
    assertThat(init.out()).contains("has no input gone", "demo_* is not the name");
  }

  @Test
  void uncommentedRowsAreValidAndDoNotDeleteFirst() throws IOException {
    repo.write("provider/more.go", OVERRIDES);
    repo.run("init");

    repo.write(TABLE, repo.read(TABLE).replaceAll("(?m)^( +)# ", "$1"));

    assertThat(repo.read(TABLE)).contains("    forceNew: [rule.port]");
    assertThat(repo.run("apply").out())
        .contains("Firewall: forceNew [rules[*].port]")
        .contains("Variable: forceNew [value]");
    assertThat(repo.read(DemoRepository.SCHEMA)).doesNotContain("\"deleteBeforeReplace\"");
    assertThat(repo.read(GO_FILE)).doesNotContain("demo:index/secret:Secret");
  }

  @Test
  void withNoOverridesTheSchemaIsUntouched() throws IOException {
    String schema = repo.read(SCHEMA);

    assertThat(Overbridge.init().directory(repo.root()).run().changedFiles())
        .map(Path::toString)
        .containsExactly(TABLE, BuildHooks.INCLUDE, MAIN, GO_FILE, CiFilesTest.WORKFLOW);
    assertThat(repo.read(SCHEMA)).isEqualTo(schema);
  }

  @Test
  void aSecondRunChangesNothingEvenAfterEdits() throws IOException {
    repo.run("init");
    repo.append(TABLE, "  demo_secret: {deleteBeforeReplace: true}\n");
    repo.append(BuildHooks.INCLUDE, "# mine\n");
    var before = repo.snapshot();

    Cli again = repo.run("init");

    assertThat(again.status()).isZero();
    assertThat(again.out()).contains("Nothing to change");
    assertThat(repo.snapshot()).isEqualTo(before);
  }

  @Test
  void aDryRunShowsTheSameAndWritesNothing() throws IOException {
    var before = repo.snapshot();

    Cli dry = repo.run("init", "--dry-run", "--format", "json");

    assertThat(repo.run("init", "--dry-run", "--format", "markdown").out())
        .contains("Would create", "```diff", "Nothing was written");
    assertThat(repo.snapshot()).isEqualTo(before);
    assertThat(dry.json().get("files"))
        .hasSize(5)
        .isEqualTo(repo.run("init", "--format", "json").json().get("files"));
  }

  @Test
  void usesATableThatIsThere() throws IOException {
    String table = "{\"resources\": {\"demo_token\": {\"deleteBeforeReplace\": true}}}";
    repo.write("provider/overrides.json", table);

    repo.run("init");

    assertThat(repo.path(TABLE)).doesNotExist();
    assertThat(repo.read("provider/overrides.json")).isEqualTo(table);
    assertThat(repo.read(BuildHooks.INCLUDE)).contains(".make/schema: provider/overrides.json");
    assertThat(repo.read(GO_FILE)).contains("demo:index/token:Token");
  }

  @Test
  void worksFromAnyFolderAndBeforeThereIsASchema() throws IOException {
    repo.write("provider/more.go", OVERRIDES);
    Files.delete(repo.path(SCHEMA));

    Cli init = Cli.runIn(repo.path(COMMAND), "init");

    assertThat(init.status()).isZero();
    assertThat(init.out()).contains("Created ../../overrides.yaml", "no rows until make tfgen");
    assertThat(repo.read(TABLE)).contains("\n  # demo_secret:", "from provider/more.go.");
    assertThat(repo.read(MAIN)).contains("MainWithOverrides(");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        GO_FILE + "| package main                      | did not generate this file",
        TABLE + "  | resources: {demo_gone: {}}        | demo_gone",
        SCHEMA + " | {                                 | schema.json:1",
        MAIN + "   | func main() {                     | main.go:1:13",
        MAIN + "   | func main() {}                    | no package clause",
        ".mk       | a file where the folder should be | .mk/overbridge.mk"
      })
  void writesNothingWhenAnythingIsWrong(String file, String text, String message)
      throws IOException {
    repo.write(file, text);
    var before = repo.snapshot();

    Cli init = repo.run("init");

    assertThat(init.status()).isEqualTo(2);
    assertThat(init.err()).contains(message);
    assertThat(repo.snapshot()).isEqualTo(before);
  }

  @Test
  void needsAProvidersRepository(@TempDir Path elsewhere) {
    Cli init = Cli.runIn(elsewhere, "init");

    assertThat(init.status()).isEqualTo(2);
    assertThat(init.err()).contains("provider/cmd/pulumi-resource-NAME");
    assertThat(elsewhere).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Makefile        | include $(wildcard | # include $(wildcard | is not included",
        "Makefile        | .make/schema       | schema.done          | no target .make/schema",
        "Makefile        | go generate        | go run               | Nothing here runs go generate",
        "provider/go.mod | bridge/v3 v3.133.0 | bridge/v3 v3.114.0   | v3.115.0 or later",
        "provider/go.mod | bridge/v3 v3.133.0 | bridge/v3 v3.62.0    | may not compile"
      })
  void warnsOfABuildThatLacksAHook(String file, String old, String replacement, String message)
      throws IOException {
    assertThat(repo.run("init", "--dry-run", "--fail-on", "note").status()).isZero();
    repo.replace(file, old, replacement);

    assertThat(repo.run("init").out()).contains(file + ": warning:", message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void changesMainByThreeLines(String ending) throws IOException {
    String main = repo.read(MAIN);
    repo.write(MAIN, "\ufeff" + main.replace("\n", ending));

    repo.run("init");

    String expected =
        "\ufeff//go:generate overbridge apply\n"
            + main.replaceAll("\tpftfbridge \".*\n\n", "")
                .replace("pftfbridge.MainWithMuxer", "MainWithOverrides");
    assertThat(repo.read(MAIN)).isEqualTo(expected.replace("\n", ending));
  }

  @Test
  void saysWhatToDoWithAMainOfItsOwn() throws IOException {
    repo.write(MAIN, "package main\n\nfunc main() { serve() }\n");

    Cli init = repo.run("init");

    assertThat(init.out()).contains("[go-file-unused]", "through WithOverrides");
    assertThat(repo.read(MAIN))
        .isEqualTo("package main\n\n//go:generate overbridge apply\n\nfunc main() { serve() }\n");
    assertThat(repo.read(GO_FILE)).contains("func WithOverrides").doesNotContain("func MainWith");
  }

  private static String untab(String line) {
    return line.replace("\t", "    ");
  }
}
