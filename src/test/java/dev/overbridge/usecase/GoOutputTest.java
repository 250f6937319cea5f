package dev.overbridge.usecase;

import static dev.overbridge.testing.DemoRepository.GO_FILE;
import static dev.overbridge.testing.DemoRepository.MAIN;
import static dev.overbridge.testing.DemoRepository.TABLE;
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
import org.junit.jupiter.params.provider.ValueSource;

class GoOutputTest {
  private static final String TEST = "provider/provider_test.go";
  private static final String IMPORTED = "provider/overrides/overrides_gen.go";

  private DemoRepository repo;

  @BeforeEach
  void copyDemo(@TempDir Path folder) throws IOException {
    repo = DemoRepository.copyTo(folder);
    repo.write(TABLE, "resources: {demo_secret: {deleteBeforeReplace: true}}\n");
  }

  @Test
  void warnsUntilMainUsesTheGoFile() throws IOException {
    repo.append(MAIN, "// MainWithOverrides\nvar note = \"WithOverrides\"\n");
    assertThat(repo.run("apply", "--go").out()).contains(MAIN + ":19:2: warning", "go-file-unused");
    assertThat(repo.run("apply", "--check", "--fail-on", "warning").status()).isEqualTo(1);

    repo.replace(MAIN, "pftfbridge.MainWithMuxer", "MainWithOverrides");

    assertThat(repo.run("apply", "--check", "--fail-on", "warning").status()).isZero();
  }

  @Test
  void neverOverwritesSomeoneElsesFile() throws IOException {
    var before = repo.snapshot();

    Cli apply = repo.run("apply", "--go", MAIN);

    assertThat(apply.status()).isEqualTo(2);
    assertThat(apply.err()).contains(MAIN, "did not generate");
    assertThat(repo.snapshot()).isEqualTo(before);
  }

  @Test
  void initGivesItAPackageThatTestsCanImport() throws IOException {
    repo.write(TEST, testThatMakes("tfbridge.NewProvider(ctx)"));

    assertThat(repo.run("init").out()).contains(TEST + ":5", "through WithOverrides");
    assertThat(repo.path(GO_FILE)).doesNotExist();
    assertThat(repo.read(IMPORTED)).contains("\npackage overrides\n", "kind: muxed");
    assertThat(repo.read(MAIN))
        .contains(
            "/provider\"\n\t\"example.com/pulumi-demo/provider/overrides\"\n)",
            "\toverrides.MainWithOverrides(");
    assertThat(repo.run("apply", "--check", "--fail-on", "warning").status()).isZero();

    repo.write(TEST, testThatMakes("overrides.WithOverrides(tfbridge.NewProvider(ctx))"));
    assertThat(repo.run("init").out()).contains("Nothing to change").doesNotContain(TEST);
  }

  @Test
  void aFileThatIsMovedAsInitSaysIsFoundAndMended() throws IOException {
    repo.run("init");
    String clean = repo.read(GO_FILE).replace("\npackage main\n", "\npackage overrides\n");
    repo.write(TEST, testThatMakes("tfbridge.NewProvider(ctx)"));
    assertThat(repo.run("init").out()).contains("cannot import package main");
    repo.write(IMPORTED, repo.read(GO_FILE));
    Files.delete(repo.path(GO_FILE));
    repo.replace(MAIN, "MainWithOverrides", "overrides.MainWithOverrides");
    repo.replace(MAIN, "import (", "import (\n\t\"example.com/pulumi-demo/provider/overrides\"");

    for (int run = 0; run < 2; run++) {
      Cli check = repo.run("apply", "--check");
      assertThat(check.status()).isEqualTo(1);
      assertThat(check.out()).contains(IMPORTED, "out-of-date");
      repo.run("apply");
      assertThat(repo.read(IMPORTED)).isEqualTo(clean);
      Files.delete(repo.path(IMPORTED));
    }
    assertThat(repo.path(GO_FILE)).doesNotExist();
  }

  @Test
  void everyCopyIsCheckedUnderAnyName() throws IOException {
    repo.run("init");
    repo.run("apply", "--go", "provider/pkg/testing/rows.go", "--go-package", "testing");
    repo.write(TABLE, "resources: {demo_token: {holdsData: true}}\n");

    assertThat(repo.run("apply", "--check").out())
        .contains(GO_FILE + ": error", "testing/rows.go: error");
    repo.run("apply");
    assertThat(repo.read("provider/pkg/testing/rows.go"))
        .contains("\npackage testing\n", "token:Token");
  }

  private static String testThatMakes(String server) {
    return """
        package provider_test

        import "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"

        var server = %s
        """
        .formatted(server);
  }

  @Test
  void mendsItsOwnFileAfterAMergeConflict() throws IOException {
    repo.run("init");
    String clean = repo.read(GO_FILE);
    repo.write(GO_FILE, "<<<<<<< ours\n" + clean + "=======\n\"{\n>>>>>>> theirs\n");

    assertThat(repo.run("apply").status()).isZero();
    assertThat(repo.read(GO_FILE)).isEqualTo(clean);
  }

  @Test
  void keepsTheDropInWhileMainIsBroken() throws IOException {
    repo.run("init");
    repo.append(MAIN, "func half() {\n");

    assertThat(repo.run("apply", "--check", "--fail-on", "warning").status()).isZero();
  }

  @Test
  void takesThePackageFromTheFilesBesideItOrElseFromItself() throws IOException {
    repo.run("apply", "--go", "provider/wrapper.go");
    assertThat(repo.read("provider/wrapper.go")).contains("\npackage provider\n", "kind: muxed");

    repo.run("apply", "--go", "alone/wrapper.go", "--go-package", "alone");
    assertThat(repo.read("alone/wrapper.go")).contains("\npackage alone\n");
    assertThat(repo.run("apply", "--check", "--go", "alone/wrapper.go").status()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "_", "1st", "my-provider", "func", "a\nimport \"x\""})
  void refusesABadPackageName(String name) {
    Cli apply = repo.run("apply", "--go", GO_FILE, "--go-package", name);

    assertThat(apply.status()).isEqualTo(2);
    assertThat(apply.err()).contains("cannot name a Go package");
    assertThat(repo.path(GO_FILE)).doesNotExist();
  }
}
