package dev.overbridge.probe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.behaviour.Effect;
import dev.overbridge.files.Content;
import dev.overbridge.gosource.UpstreamPin;
import dev.overbridge.json.JsonText;
import dev.overbridge.testing.Cli;
import dev.overbridge.testing.DemoRepository;
import dev.overbridge.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which upstream a repository pins, and whether its probe is of that one. */
class UpstreamStampTest {
  @TempDir Path folder;
  private DemoRepository repo;

  @BeforeEach
  void copy() throws IOException {
    repo = DemoRepository.copyTo(folder);
    repo.write(DemoRepository.TABLE, "version: 1\nresources: {}\n");
  }

  private void pin(String lines) throws IOException {
    String text = lines.replace(";", "\r\n").replace("TP", "x.invalid/terraform-provider");
    repo.write("provider/go.mod", "\ufeffmodule x.invalid/provider\r\n" + text);
  }

  private List<UpstreamPin> pins() {
    return UpstreamPin.in(repo.path("provider"), "demo");
  }

  private void probed(String upstream) throws IOException {
    repo.write("provider/probed.json", "{\"resources\": {}, \"upstream\": " + upstream + "}");
  }

  private boolean isStale(Object... command) {
    Cli run = repo.run(command);
    assertThat(run.status()).as(run.err()).isNotEqualTo(2);
    return (run.out() + run.err()).contains("probe-stale");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          require TP-a/v5 v5.1.0                                         | TP-a/v5 v5.1.0
          require (;"TP-a" v1.0.0 // kept;TP-b v2.0.0 // indirect;)      | TP-a v1.0.0
          require TP-a v1.0.0;require TP-demo/v2 v2.0.0                  | TP-demo/v2 v2.0.0
          require TP-a v1.0.0;replace (;TP-a => TP-fork v1.0.1-0.abc;)   | TP-fork v1.0.1-0.abc
          require TP-a v1.0.0;replace TP-a v0.9.0 => TP-fork v1.0.1      | TP-a v1.0.0
          require x.invalid/y v0.0.0;replace x.invalid/y => ../upstream/ | x.invalid/y in a folder
          require TP-a v1.0.0;// replace TP-a => ../upstream             | TP-a v1.0.0
          """)
  void findsUpstream(String goMod, String expected) throws IOException {
    pin(goMod);

    assertThat(pins())
        .map(pin -> UpstreamStamp.of(pin).describe())
        .containsExactly(expected.replace("TP", "x.invalid/terraform-provider"));
  }

  @Test
  void looksBehindAShim() throws IOException {
    pin(
        "require x.invalid/odd/shim v0.0.0;require TP-b v1.0.0 // indirect;replace x.invalid/odd/shim => ./shim");
    repo.write(
        "provider/shim/go.mod", "module x.invalid/odd/shim\nrequire x.invalid/odd/v3 v3.0.0\n");

    assertThat(pins()).map(UpstreamPin::module).containsExactly("x.invalid/odd/v3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          require x.invalid/terraform-plugin-sdk v1.0.0 | No module
          require TP-a v1.0.0;require TP-b v1.0.0       | Upstream could be
          require TP-a v1.0.0;replace TP-a => ../gone   | make upstream
          """)
  void saysWhatToPassWhereItCannotBuild(String goMod, String cause) throws IOException {
    pin(goMod);

    Cli run = repo.run("probe");

    assertThat(run.err()).contains("provider/go.mod", cause, "Pass the binary");
    assertThat(run.status()).isEqualTo(2);
    assertThat(repo.path("provider/probed.json")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"module": "x.invalid/terraform-provider-a", "version": "v1.1.0"} | false
          {"module": "x.invalid/terraform-provider-a", "version": "v1.0.0"} | true
          {"module": "x.invalid/fork", "version": "v1.1.0"}                 | true
          {"binary": "a", "version": "v1.1.0"}                              | false
          {"binary": "a", "version": "v1.0.0"}                              | true
          {"binary": "a"}                                                   | false
          """)
  void everyCommandWarnsOfAnotherRelease(String upstream, boolean stale) throws IOException {
    pin("require TP-a v1.1.0");
    probed(upstream);
    repo.write("inputs.json", "{}");

    assertThat(
            List.of(
                isStale("audit"),
                isStale("apply"),
                isStale("diff", DemoRepository.SCHEMA, DemoRepository.SCHEMA),
                isStale(
                    "plan", "--resource=demo_bucket", "--old=inputs.json", "--new=inputs.json")))
        .containsOnly(stale);
  }

  @Test
  void aFileOfTheFirstReleaseOpensWholeAndIsNeverStale() throws IOException {
    Path sample = Path.of("src/test/resources/probe/written-by-0.1.0.json");
    Files.copy(sample, repo.path("provider/probed.json"));

    ProbeFile file = ProbeFile.read(Content.read("sample", sample));

    assertThat(file.verdicts()).containsOnlyKeys("demo_bucket", "demo_gateway", "demo_token");
    assertThat(file.verdicts().get("demo_gateway"))
        .hasSize(6)
        .containsEntry("gateway_name", Effect.REPLACE)
        .containsEntry("listener.port", Effect.UPDATE);
    assertThat(isStale("apply")).isFalse();
    assertThat(repo.read(DemoRepository.SCHEMA)).contains("\"probed\"");
  }

  @Test
  void aCheckoutIsJudgedByItsCode() throws IOException {
    probed(JsonText.compact(UpstreamStamp.of(pins().get(0)).toJson()));
    repo.replace("upstream/main.go", "\n", "\r\n");
    repo.write("upstream/main_test.go", "package main\n");
    assertThat(isStale("audit")).isFalse();

    repo.append("upstream/demo/cloud.go", "var added int\n");
    assertThat(isStale("audit")).isTrue();

    Files.move(repo.path("upstream"), repo.path("elsewhere"));
    assertThat(repo.run("apply").out())
        .as("with nothing checked out")
        .containsPattern(
            "warning: .* cannot be checked: upstream is not checked out.*probe-unchecked");
  }

  @Test
  void aSubmoduleIsJudgedWithoutACheckout() throws IOException {
    Shell shell = new Shell(folder).env("GIT_CONFIG_GLOBAL", "/dev/null");
    String commit = "git -C upstream -c user.name=t -c user.email=t@example.com commit -qam ";
    probed(JsonText.compact(UpstreamStamp.of(pins().get(0)).toJson()));
    shell.ok(
        "git init -q && git init -q upstream && git -C upstream add . && "
            + commit
            + "one && git add upstream");
    assertThat(stamp().needsRenewal(pins())).as("a file that names no commit").isTrue();
    repo.write("patches/0001-more.patch", "more\n");
    repo.append("upstream/main.go", "var patched int\n");
    probed(JsonText.compact(UpstreamStamp.of(pins().get(0)).toJson()));
    assertThat(stamp().needsRenewal(pins())).isFalse();

    shell.ok("git -C upstream checkout -q .");
    assertThat(stamp().check(pins())).as("before make upstream").isNull();
    shell.ok("mv upstream elsewhere && mkdir upstream");
    assertThat(stamp().check(pins())).as("not checked out").isNull();

    repo.append("patches/0001-more.patch", "and more\n");
    assertThat(repo.run("apply").out()).containsPattern("The patches .* have changed.*probe-stale");
    repo.write("patches/0001-more.patch", "more\r\n");
    assertThat(stamp().check(pins())).isNull();
    shell.ok("git update-index --cacheinfo 160000," + "1".repeat(40) + ",upstream");
    assertThat(repo.run("apply").out()).containsPattern("the submodule is at 1111.*probe-stale");
  }

  private UpstreamStamp stamp() {
    return ProbeFile.read(Content.read("probed.json", repo.path("provider/probed.json")))
        .upstream();
  }

  @Test
  void aBinaryOfNoKnownReleaseIsSaidToBeUnchecked() throws IOException {
    probed("{\"binary\": \"a\"}");

    assertThat(repo.run("apply").out()).containsPattern("note: .* which release.*probe-unchecked");
  }

  /** Upstream's folder is gone, so an attempt to probe shows as an error. */
  @Test
  void ifStaleProbesOnlyInPlaceOfAStaleOrDamagedFile() throws IOException {
    pin("require TP-a v1.1.0");
    assertThat(repo.run("probe", "--if-stale").out()).contains("Nothing was probed");
    assertThat(repo.path("provider/probed.json")).doesNotExist();
    probed("{\"module\": \"x.invalid/terraform-provider-a\", \"version\": \"v1.1.0\"}");
    assertThat(repo.run("probe", "--if-stale").out()).contains("Nothing was probed");

    pin("require TP-a v1.1.0;replace TP-a => ../gone");
    assertThat(repo.run("probe", "--if-stale").err()).contains("Cannot build");
    repo.write("provider/probed.json", "<<<<<<< ours");
    assertThat(repo.run("probe", "--if-stale").err()).contains("Cannot build");
    assertThat(repo.run("probe", "--if-stale", "--out", "a").err()).contains("takes no BINARY");
  }
}
