package dev.overbridge.adopt;

import static dev.overbridge.testing.DemoRepository.COMMAND;
import static dev.overbridge.testing.DemoRepository.SCHEMA;
import static dev.overbridge.testing.DemoRepository.TABLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.testing.Cli;
import dev.overbridge.testing.DemoRepository;
import dev.overbridge.testing.Docs;
import dev.overbridge.testing.SafeAdvice;
import dev.overbridge.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows docs/adopting.md on the demo provider, with real make, tfgen, Go and Pulumi. */
class WalkIT {
  private static final String UPSTREAM = "upstream/demo/sdkv2_resources.go";
  private static final String FRAMEWORK = "upstream/demo/framework_resources.go";
  private static final String WEBHOOK_ROW = "  demo_webhook: {forceNew: [repository]}\n";

  /** For these the audit knows of no safe row, so the maintainer reads upstream and writes one. */
  private static final String OWN_ROWS =
      """
        "demo_*zone": {identity: [zone_name]}
        "demo_*machine": {identity: [machine_name]}
      """;

  private static final String ACCEPTED =
      """
      accept:
        - {rule: duplicate-create, resource: "demo_*machine", reason: A shared volume is only refused.}
      """;

  private static final String GO_FILE = "provider/overrides/overrides_gen.go";

  /** Makes the server in process, as many providers' tests do. */
  private static final String SERVER_TEST =
      """
      package provider

      import (
      \t"context"
      \t"testing"

      \tpf "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/tfbridge"
      \t"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
      \t"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
      \trpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
      \t//import
      )

      func TestAMoveReplaces(t *testing.T) {
      \tinfo := Provider()
      \tinfo.Version = "1.0.0"
      \tserver, err := pf.MakeMuxedServer(context.Background(), "demo", info, []byte("{}"))(nil)
      \tif err != nil {
      \t\tt.Fatal(err)
      \t}
      \t//wrap
      \tin := func(repository string) resource.PropertyMap {
      \t\treturn resource.NewPropertyMapFromMap(map[string]any{"repository": repository, "url": "u"})
      \t}
      \tolds, _ := plugin.MarshalProperties(in("a"), plugin.MarshalOptions{})
      \tnews, _ := plugin.MarshalProperties(in("b"), plugin.MarshalOptions{})
      \tdiff, err := server.Diff(context.Background(), &rpc.DiffRequest{
      \t\tUrn: "urn:pulumi:s::p::demo:index/webhook:Webhook::w", Id: "w", Olds: olds, OldInputs: olds, News: news,
      \t})
      \tif len(diff.GetReplaces()) == 0 {
      \t\tt.Fatal("not replaced", err)
      \t}
      }
      """;

  @TempDir Path scratch;
  private DemoRepository repo;
  private Shell shell;

  /** JUnit warns of a link that leaves its folder. */
  @AfterEach
  void unlinkTheLauncher() throws IOException {
    Files.deleteIfExists(scratch.resolve("launcher/overbridge"));
  }

  @Test
  void fromInitToAnUpgrade() throws Exception {
    repo = DemoRepository.copyTo(scratch.resolve("demo"));
    Path launcher = Files.createDirectory(scratch.resolve("launcher"));
    Files.createSymbolicLink(
        launcher.resolve("overbridge"), Path.of("overbridge").toAbsolutePath());
    Path tools = Path.of(Shells.in(Path.of(".")).ok("src/it/install-tools").strip());
    Shell withoutOverbridge = Shells.in(repo.root());
    shell = Shells.in(repo.root(), launcher);
    String original = repo.read(SCHEMA);
    repo.write("provider/server_test.go", SERVER_TEST);

    List<String> steps = Docs.blocks("docs/adopting.md", "sh");
    assertThat(steps).hasSize(4);
    shell.ok(steps.get(0));
    assertThat(
            repo.path(documented(".github/workflows/NAME-overbridge.yml").replace("NAME", "demo")))
        .exists();
    assertThat(shell.ok("gofmt -l provider")).isEmpty();
    Cli missing = withoutOverbridge.run("make tfgen");
    assertThat(missing.status()).isNotZero();
    assertThat(missing.err()).contains("overbridge is not on PATH");
    assertThat(missing.out()).as("tfgen has not run").doesNotContain("--out");

    sdksWaitForTheTable(original);
    repo.append(TABLE, shell.ok(steps.get(1)).split("\nresources:\n", 2)[1]);
    SafeAdvice.checkText(repo.read(TABLE));
    repo.append(TABLE, WEBHOOK_ROW + OWN_ROWS);
    repo.replace(TABLE, "\nresources:", "\n" + ACCEPTED + "resources:");
    shell.ok(steps.get(2));
    assertThat(repo.read(COMMAND + "/schema-embed.json")).contains("\"forceNew\"");
    shell.ok("overbridge apply --check --fail-on warning && overbridge audit --fail-on warning");
    assertThat(withoutOverbridge.ok("make provider")).doesNotContain("go build");
    rotatingKeepsTheSecrets(tools);
    aTestUsesTheRows();

    shell.ok("git init -q && git add -A && git commit -qm adopted");
    upgrade(steps.get(3));
  }

  private void sdksWaitForTheTable(String original) throws Exception {
    // The demo has no SDKs. As in a real Makefile, this target does not depend on the schema.
    repo.write(".mk/sdk.mk", ".make/generate_go:\n\tcp " + SCHEMA + " .make/sdk\n\ttouch $@\n");
    String empty = repo.read(TABLE);

    repo.append(TABLE, WEBHOOK_ROW);
    shell.ok("make .make/generate_go");
    assertThat(repo.read(".make/sdk")).contains("\"forceNew\"");
    assertThat(repo.read(GO_FILE)).contains("webhook:Webhook");

    repo.write(TABLE, empty);
    shell.ok("make .make/generate_go");
    assertThat(repo.read(".make/sdk")).isEqualTo(original);
    assertThat(repo.read(GO_FILE)).doesNotContain("webhook:Webhook");
  }

  private void aTestUsesTheRows() throws Exception {
    String test = "cd provider && go test -vet=off -ldflags='-s -w' .";
    assertThat(shell.run(test).out()).contains("not replaced <nil>");
    repo.replace(
        "provider/server_test.go", "//import", "\"example.com/pulumi-demo/provider/overrides\"");
    repo.replace(
        "provider/server_test.go",
        "//wrap",
        documented("server = overrides.WithOverrides(server)"));
    shell.ok(test);
  }

  private void rotatingKeepsTheSecrets(Path tools) throws Exception {
    Path stack = Files.createDirectory(scratch.resolve("stack"));
    Shell pulumi =
        Shells.in(stack, repo.path("bin"), tools)
            .env("DEMO_CLOUD", stack.resolve("cloud"))
            .env("PULUMI_BACKEND_URL", "file://" + stack)
            .env("PULUMI_HOME", stack.resolve("home"))
            .env("PULUMI_CONFIG_PASSPHRASE", "walk")
            .env("PULUMI_SKIP_UPDATE_CHECK", true)
            .env("PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION", true);
    String program =
        """
        name: walk
        runtime: yaml
        resources:
          secret: {type: demo:Secret, properties: {secretName: a, plaintextValue: VALUE}}
          token: {type: demo:Token, properties: {tokenName: a, value: VALUE}}
        """;
    String up = documented("pulumi up") + " --yes --skip-preview --color never";
    Files.writeString(stack.resolve("Pulumi.yaml"), program.replace("VALUE", "first"));
    pulumi.ok("pulumi stack init dev && " + up);

    Files.writeString(stack.resolve("Pulumi.yaml"), program.replace("VALUE", "second"));

    assertThat(pulumi.ok(up)).contains("2 replaced");
    assertThat(stack.resolve("cloud/secret/a.json")).content().contains("second");
    assertThat(stack.resolve("cloud/token/a.json")).content().contains("second");
  }

  /** Upstream renames a field that has a row, and makes one replace on each framework. */
  private void upgrade(String checks) throws Exception {
    repo.replace(
        UPSTREAM, "\"repository\": requiredString()", "\"repository_name\": requiredString()");
    repo.replace(
        UPSTREAM,
        "\"value\":         optional(schema.TypeString)",
        "\"value\": {Type: schema.TypeString, Optional: true, ForceNew: true}");
    repo.replace(FRAMEWORK, "\"description\":  text,", "\"description\":  fixedText,");

    Cli stale = shell.run("make tfgen");
    assertThat(stale.status()).isNotZero();
    assertThat(stale.err())
        .contains(documented("Webhook has no input repository. Did you mean repositoryName?"));
    repo.replace(TABLE, "[repository]", "[repository_name]");
    shell.ok("make tfgen");

    assertThat(shell.run(checks).status()).isEqualTo(1);
    // At a prompt, the audit follows although the diff fails.
    assertThat(shell.run("set +e\n" + checks).out())
        .containsPattern("Variable value: .*input-now-replaces")
        .containsPattern("Gateway description: .*input-now-replaces")
        .contains("warning: demo:index/variable:Variable value")
        .doesNotContain("probe-stale", "Zone");
  }

  private static String documented(String text) throws IOException {
    assertThat(Files.readString(Path.of("docs/adopting.md"))).contains(text);
    return text;
  }
}
