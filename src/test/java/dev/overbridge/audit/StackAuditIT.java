package dev.overbridge.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.testing.Cli;
import dev.overbridge.testing.RealProviders;
import dev.overbridge.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plugins and a stack under the real Pulumi CLI, with no network. src/it/run builds the plugin. */
class StackAuditIT {
  private static final String URN = "urn:pulumi:dev::p::";

  private static final String PROGRAM =
      """
      resources:
        key: {type: demo:Secret, properties: {secretName: A, plaintextValue: CANARY}}
        kept: {type: demo:Secret, properties: {secretName: B, plaintextValue: CANARY}, options: {protect: true}}
        site: {type: demo:Repository}
        bridged: {type: other:Secret, properties: {secretName: C, plaintextValue: CANARY}}
      """;

  @TempDir static Path folder;
  private static Shell shell;

  @BeforeAll
  static void deploy() throws IOException {
    Path tools = RealProviders.tools().resolve("rig/bin").toAbsolutePath();
    Path plugin = Path.of("target/it/plain/bin/pulumi-resource-demo").toAbsolutePath();
    assertThat(plugin).as("run src/it/run").isExecutable();
    Files.writeString(folder.resolve("program.yaml"), PROGRAM);
    shell =
        new Shell(folder)
            .env("PATH", tools + ":" + System.getenv("PATH"))
            .env("JAVA", Path.of(System.getProperty("java.home"), "bin", "java"))
            .env("CLASSPATH", System.getProperty("java.class.path"))
            .env("PLUGIN", plugin)
            .env("BRIDGE", tools.resolveSibling("plugins/pulumi-resource-terraform-provider"))
            .env("DEMO_CLOUD", folder.resolve("cloud"))
            .env("PULUMI_HOME", folder.resolve("home"))
            .env("PULUMI_BACKEND_URL", folder.toUri())
            .env("PULUMI_CONFIG_PASSPHRASE", "test")
            .env("PULUMI_DISABLE_REGISTRY_RESOLVE", true)
            .env("PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION", true)
            .env("PULUMI_SKIP_UPDATE_CHECK", true);
    Cli run =
        offline(
            """
            mkdir -p home/plugins/resource-{demo,terraform-provider}-v1.0.0
            ln -s "$PLUGIN" home/plugins/resource-demo-v1.0.0
            ln -s "$BRIDGE" home/plugins/resource-terraform-provider-v1.0.0
            printf 'name: p\\nruntime: yaml\\n' > Pulumi.yaml
            pulumi package add terraform-provider@1.0.0 -- "$(command -v terraform-provider-demo)" --provider-name other
            cat program.yaml >> Pulumi.yaml
            pulumi stack init dev
            pulumi up --yes --skip-preview
            pulumi stack export --file stack.json
            """);
    assertThat(run.status()).as("%s", run).isZero();
  }

  private static Cli offline(String script) {
    return shell.run(
        """
        unshare -rn bash -euo pipefail <<'END'
        ip link set lo up
        overbridge() { "$JAVA" -XX:TieredStopAtLevel=1 dev.overbridge.cli.Main "$@"; }
        {
        %s
        } </dev/null
        END
        """
            .formatted(script));
  }

  @Test
  void theResourcesAtRiskAreNamedAndTheSuggestedTableAnswersThem() {
    Cli before = offline("overbridge audit --stack stack.json --format json");
    Cli after =
        offline(
            """
            trap 'rm overrides.yaml' EXIT
            overbridge audit --stack stack.json --suggest > overrides.yaml
            overbridge audit --stack stack.json --format json --fail-on warning
            """);

    assertThat(before.status()).as("%s", before).isEqualTo(1);
    assertThat(before.json().path("findings").findValuesAsText("name"))
        .containsExactlyInAnyOrder(
            URN + "demo:index/secret:Secret::key", URN + "other:index/secret:Secret::bridged");
    assertThat(before.out()).doesNotContain("CANARY");
    assertThat(after.status()).as("%s", after).isZero();
    assertThat(after.json().at("/counts/unknown").asInt()).isZero();
  }

  @Test
  void aProviderFromARegistryIsProbedInTheBridgesCacheAndAMissingPluginIsAWarning() {
    Cli run =
        offline(
            """
            cache=home/dynamic_tf_plugins/registry.example/acme/demo/1.2.3/linux_$(go env GOARCH)
            mkdir -p "$cache"
            cp "$(command -v terraform-provider-demo)" "$cache"
            remote=$(printf '{"remote":{"url":"registry.example/acme/demo","version":"1.2.3"},"providerName":"other"}' | base64 -w0)
            sed -e 's/"parameterization": ".*"/"parameterization": "'"$remote"'"/' -e 's/demo:index/absent:index/' stack.json |
              overbridge audit --stack -
            """);

    assertThat(run.out())
        .as("%s", run)
        .contains(URN + "other:index/secret:Secret::bridged")
        .contains(
            "warning: The risk is unknown for 3 resources of absent",
            "Pulumi cannot get this schema");
  }

  @Test
  void aPluginStandsWhereASchemaDoes() {
    Cli run =
        offline(
            "overbridge diff \"$PROJECT/target/it/plain/provider/cmd/pulumi-resource-demo/schema.json\" plugin:demo@1.0.0 --format json");
    Cli missing = offline("overbridge audit --schema plugin:demo@9.9.9");

    assertThat(run.status()).as("%s", run).isZero();
    assertThat(run.json().path("findings")).isEmpty();
    assertThat(missing.status()).isEqualTo(2);
    assertThat(missing.err()).contains("plugin:demo@9.9.9: error: Pulumi cannot get this schema");
  }
}
