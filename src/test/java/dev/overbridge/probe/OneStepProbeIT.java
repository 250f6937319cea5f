package dev.overbridge.probe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.plugin.FakeProvider;
import dev.overbridge.testing.Acme;
import dev.overbridge.testing.Cli;
import dev.overbridge.testing.DemoRepository;
import dev.overbridge.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Builds upstream with Go, in each layout. Upstream is a module that hands over to the fake
 * provider, and its releases come from a folder that serves as Go's proxy.
 */
class OneStepProbeIT {
  private static final String UPSTREAM = "example.com/terraform-provider-cloud";

  @TempDir Path folder;
  private DemoRepository repo;
  private String program;

  @BeforeEach
  void makeRepository() throws IOException {
    repo = new DemoRepository(folder.resolve("a repo"));
    repo.write("provider/cmd/pulumi-resource-cloud/main.go", "package main\n");
    program =
        """
        package main

        import "syscall"

        func Serve(path string) { panic(syscall.Exec(path, []string{path}, syscall.Environ())) }

        func main() { Serve("%s") }
        """
            .formatted(FakeProvider.installCloud(folder, 0));
  }

  private void release(String module, String version, String file, String code) throws IOException {
    Path versions = Files.createDirectories(folder.resolve("proxy/" + module + "/@v"));
    String goMod = goMod(module, "");
    Files.writeString(versions.resolve(version + ".mod"), goMod);
    Files.writeString(versions.resolve(version + ".info"), "{\"Version\":\"" + version + "\"}");
    Files.writeString(versions.resolve("list"), version + "\n");
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(versions.resolve(version + ".zip")))) {
      for (Map.Entry<String, String> entry : Map.of("go.mod", goMod, file, code).entrySet()) {
        zip.putNextEntry(new ZipEntry(module + "@" + version + "/" + entry.getKey()));
        zip.write(entry.getValue().getBytes(UTF_8));
      }
    }
  }

  private static String goMod(String module, String rest) {
    return "module " + module + "\n\ngo 1.21\n\n" + rest + "\n";
  }

  private void pin(String directives) throws IOException {
    repo.write("provider/go.mod", goMod("example.com/pulumi-cloud/provider", directives));
  }

  private Cli probe(String flags) {
    return new Shell(repo.path("provider"))
        .env("GOPROXY", folder.resolve("proxy").toUri())
        .env("GOMODCACHE", folder.resolve("modules"))
        .env("GOFLAGS", "-modcacherw")
        .env("GOSUMDB", "off")
        .run(FakeProvider.overbridge() + " probe --unconfigured --jobs 1 --timeout 120 " + flags);
  }

  /** Probes, and returns which upstream the file says that it describes. */
  private JsonNode probed() throws IOException {
    Map<Path, String> before = repo.snapshot();

    Cli run = probe("--resource cloud_note --out probed.json");

    assertThat(run.status()).as(run.err()).isZero();
    Map<Path, String> after = repo.snapshot();
    after.remove(repo.path("provider/probed.json"));
    assertThat(after).isEqualTo(before);
    JsonNode json = Acme.parse(repo.read("provider/probed.json"));
    assertThat(json.at("/resources/cloud_note/name").asText()).isEqualTo("replace");
    return json.get("upstream");
  }

  @Test
  void buildsThePinnedReleaseAndNotTheLatest() throws IOException {
    release(UPSTREAM + "/v2", "v2.1.0", "main.go", program);
    release(UPSTREAM + "/v2", "v2.2.0", "main.go", "package main\n\nfunc main() {}\n");
    pin("require " + UPSTREAM + "/v2 v2.1.0");

    assertThat(probed().toString())
        .isEqualTo("{\"module\":\"" + UPSTREAM + "/v2\",\"version\":\"v2.1.0\"}");
  }

  @Test
  void buildsWhatAShimHides() throws IOException {
    release(UPSTREAM, "v1.4.0", "cmd/serve/main.go", program);
    repo.write(
        "provider/shim/go.mod", goMod(UPSTREAM + "/shim", "require " + UPSTREAM + " v1.4.0"));
    pin(
        "require (\n\tU/shim v0.0.0\n\tU v1.4.0 // indirect\n)\nreplace U/shim => ./shim"
            .replace("U", UPSTREAM));

    assertThat(probed().get("version").asText()).isEqualTo("v1.4.0");
  }

  @Test
  void buildsACheckoutAndKeepsTheFileWhenThatFails() throws IOException {
    pin("require U v0.0.0\nreplace U => ../upstream".replace("U", UPSTREAM));
    repo.write("upstream/go.mod", goMod(UPSTREAM, ""));
    repo.write("upstream/main.go", program);

    assertThat(probe("").out()).contains("Wrote probed.json");
    String written = repo.read("provider/probed.json");
    assertThat(written).contains("\"sources\": \"sha256:", "cloud_note", "cloud_server");

    assertThat(probe("--resource cloud_note").status()).isZero();
    repo.append("upstream/main.go", "\nvar _ = missing\n");
    Cli broken = probe("--format json");

    assertThat(broken.status()).isEqualTo(2);
    assertThat(broken.out() + broken.err()).contains("undefined: missing", "Pass the binary");
    assertThat(repo.read("provider/probed.json")).isEqualTo(written);
  }

  @Test
  void findsABareNameOnThePath() {
    String out =
        new Shell(repo.root())
            .ok(
                "PATH='%s':$PATH %s probe terraform-provider-fake --resource cloud_note --timeout 120"
                    .formatted(folder, FakeProvider.overbridge()));

    assertThat(out).contains("replace  name");
    assertThat(repo.path("provider/probed.json")).doesNotExist();
  }

  @Test
  void otherCommandsFindABareNameThereToo() throws IOException {
    repo.write("old.json", "{\"name\": \"a\"}");
    repo.write("new.json", "{\"name\": \"b\"}");

    String out =
        new Shell(repo.root())
            .ok(
                """
                PATH='%s':$PATH %s plan --schema exec:terraform-provider-fake --resource cloud_note \\
                  --provider terraform-provider-fake --old old.json --new new.json --fail-on never
                """
                    .formatted(folder, FakeProvider.overbridge()));

    assertThat(out).contains("replace", "name");
  }
}
