package dev.overbridge.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.testing.Cli;
import dev.overbridge.testing.OfflinePulumi;
import dev.overbridge.testing.SafeAdvice;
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
  private static OfflinePulumi pulumi;

  @BeforeAll
  static void deploy() throws IOException {
    Files.writeString(folder.resolve("program.yaml"), PROGRAM);
    pulumi = new OfflinePulumi(folder);
    Cli run =
        pulumi.run(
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

  @Test
  void theResourcesAtRiskAreNamedAndRowsAnswerThem() {
    Cli before = pulumi.run("overbridge audit --stack stack.json --format json");
    Cli suggested = pulumi.run("overbridge audit --stack stack.json --suggest | tee table.yaml");
    Cli after =
        pulumi.run(
            """
            trap 'rm overrides.yaml' EXIT
            mv table.yaml overrides.yaml
            overbridge audit --stack stack.json --format json --fail-on warning
            """);

    SafeAdvice.checkText(suggested.out());
    // The dynamic bridge's schema has no Import section, so the id in the stack gives that
    // identity.
    assertThat(suggested.out().substring(suggested.out().indexOf("other:index/secret:Secret")))
        .contains("identity: [secretName]");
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
        pulumi.run(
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
        pulumi.run(
            "overbridge diff \"$PROJECT/target/it/plain/provider/cmd/pulumi-resource-demo/schema.json\" plugin:demo@1.0.0 --format json");
    Cli missing = pulumi.run("overbridge audit --schema plugin:demo@9.9.9");

    assertThat(run.status()).as("%s", run).isZero();
    assertThat(run.json().path("findings")).isEmpty();
    assertThat(missing.status()).isEqualTo(2);
    assertThat(missing.err()).contains("plugin:demo@9.9.9: error: Pulumi cannot get this schema");
  }
}
