package dev.overbridge.adopt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.testing.Cli;
import dev.overbridge.testing.DemoRepository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CiFilesTest {
  static final String WORKFLOW = ".github/workflows/demo-overbridge.yml";
  private static final String MISE = "mise.toml";
  private static final String USES = "uses: acme/tool@v" + ReleasePin.VERSION + "\n";
  private static final String PIN =
      ("\"github:acme/tool\" = { version = \"" + ReleasePin.VERSION + "\",")
          + " os = [\"linux\", \"macos\"] } # overbridge init --from keeps this current.";

  @TempDir Path folder;
  private DemoRepository repo;

  @BeforeEach
  void copyDemo() throws IOException {
    repo = DemoRepository.copyTo(folder.resolve("demo"));
    repo.write("provider/probed.json", "{\"resources\": {}}");
  }

  private Cli pin() {
    return repo.run("init", "--from", "acme/tool");
  }

  @Test
  void theVersionIsThatOfThePom() {
    assertThat(Path.of("pom.xml"))
        .content()
        .containsPattern("overbridge</artifactId>\\s*<version>\\Q" + ReleasePin.VERSION + "\\E<");
  }

  @Test
  void withoutASourceItSaysWhatIsLeftAndALaterRunDoesIt() throws IOException {
    assertThat(repo.run("init").out()).contains("Left to do:", "fails until", "adds it to mise");
    assertThat(repo.read(WORKFLOW)).contains("exit 1").doesNotContain("uses:");
    assertThat(repo.path(MISE)).doesNotExist();
    var before = repo.snapshot();
    Cli dry = repo.run("init", "--from=acme/tool", "--dry-run", "--format=json");
    assertThat(dry.json().get("changed").asBoolean()).isTrue();
    assertThat(repo.snapshot()).isEqualTo(before);

    assertThat(pin().out()).contains("2 files changed").doesNotContain("Left to do");

    assertThat(repo.read(WORKFLOW)).contains(USES).doesNotContain("exit 1");
    assertThat(repo.read(MISE)).isEqualTo("[tools]\n" + PIN + "\n");
    var pinned = repo.snapshot();
    assertThat(pin().out()).contains("Nothing to change");
    assertThat(repo.run("init", "--format=json").json().get("leftToDo")).isEmpty();
    assertThat(repo.snapshot()).isEqualTo(pinned);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void movesFromAnotherRelease(String ending) throws IOException {
    repo.run("init", "--from", "former/home");
    for (String file : new String[] {WORKFLOW, MISE}) {
      String old = repo.read(file).replace(ReleasePin.VERSION, "0.0.9");
      repo.write(file, "\ufeff" + old.replace("\n", ending));
    }

    assertThat(pin().out()).contains("-      - uses: former/home@v0.0.9", "+      - " + USES);

    assertThat(repo.read(WORKFLOW)).contains(USES);
    assertThat(repo.read(MISE)).isEqualTo("\ufeff[tools]" + ending + PIN + ending);
  }

  @ParameterizedTest
  @ValueSource(strings = {"--dry-run=false", "--from=former/home"})
  void neverOverwritesAnEditedWorkflow(String first) throws IOException {
    repo.run("init", first);
    repo.replace(WORKFLOW, "ubuntu-latest", "self-hosted");
    String edited = repo.read(WORKFLOW);

    assertThat(pin().out()).contains("has been edited, so have it use acme/tool@v");
    assertThat(repo.read(WORKFLOW)).isEqualTo(edited);
  }

  @Test
  void aProviderInASubfolderIsToldToMoveTheWorkflow() throws IOException {
    Files.createDirectory(folder.resolve(".git"));

    assertThat(pin().out()).contains("only at the root of a git repository");
    Files.move(repo.path(".github"), folder.resolve(".github"));
    assertThat(repo.run("init").out()).contains("Nothing to change").doesNotContain("Left to do");
  }

  /** A ~ is the end of a line. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          [tools]~go = '1'~[env]~A = '$1'~     | [tools]~PIN~go = '1'~[env]~A = '$1'~
          [ tools ] # mine                     | [ tools ] # mine~PIN~
          [env]~A = 'b'                        | [env]~A = 'b'~~[tools]~PIN~
          [tools.go]~version = '1'~            | [tools.go]~version = '1'~~[tools]~PIN~
          [tasks.a]~run = '''~[tools]~'''~     | [tasks.a]~run = '''~[tools]~'''~~[tools]~PIN~
          [tools]~# 'github:acme/tool' = '1'~  | [tools]~PIN~# 'github:acme/tool' = '1'~
          """)
  void addsOneLineToTheToolsThatAreThere(String before, String after) {
    for (String ending : new String[] {"\n", "\r\n"}) {
      String text = before.replace("~", ending);
      assertThat(new MiseConfig(text).with(new ReleasePin("acme/tool")))
          .isEqualTo(after.replace("PIN", PIN).replace("~", text.contains("\r") ? ending : "\n"));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "tools.go = '1'\n",
        "[tools]\ngo = \n",
        "tools = 1\n",
        "tools = { go = '1' }\n",
        "[tools]\n'github:acme/tool' = 'latest'\n",
        "[tools.\"github:acme/tool\"]\nversion = '0.0.9'\n",
        "[tools]\n\"http:overbridge\" = { url = 'x' }\n",
        "# WARNING: This file is autogenerated\n[tools]\n"
      })
  void leavesToAPersonWhatItCannotEdit(String text) throws IOException {
    repo.write(MISE, text);

    assertThat(pin().out()).contains("Make this the one entry", "\"github:acme/tool\" = {");
    assertThat(repo.read(MISE)).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "acme", "a/b@v1", "github.com/a/b", "a/b.git", "a/..", "a/b\nc: d"})
  void refusesWhatIsNoRepository(String from) throws IOException {
    var before = repo.snapshot();

    Cli init = repo.run("init", "--from", from);

    assertThat(init.status()).isEqualTo(2);
    assertThat(init.err()).contains("OWNER/REPO");
    assertThat(repo.snapshot()).isEqualTo(before);
  }
}
