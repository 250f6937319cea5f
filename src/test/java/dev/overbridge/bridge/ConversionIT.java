package dev.overbridge.bridge;

import static dev.overbridge.bridge.Conversions.convert;
import static dev.overbridge.bridge.Conversions.document;
import static dev.overbridge.bridge.Conversions.keys;
import static dev.overbridge.bridge.Conversions.root;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.plugin.ProviderClient;
import dev.overbridge.testing.Cli;
import dev.overbridge.testing.RealProviders;
import dev.overbridge.testing.Shared;
import dev.overbridge.testing.Shell;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Converts real providers, and has the bridge's own output, OpenTofu and Pulumi judge the result.
 */
class ConversionIT {
  @TempDir Path folder;

  @Test
  void githubAgreesWithTheDynamicBridge() throws IOException {
    JsonNode reference = root(fromDynamicBridge("github")).tree();
    Map<SchemaEntries.Key, SchemaEntries.Entry> expected = SchemaEntries.of(reference);
    Map<SchemaEntries.Key, SchemaEntries.Entry> actual =
        SchemaEntries.of(convert(fromBinary("github")));

    expected.keySet().removeIf(key -> standsInForId(key) && !actual.containsKey(key));
    assertThat(expected).hasSizeGreaterThan(2000);
    assertThat(actual).containsExactlyInAnyOrderEntriesOf(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"github", "gitlab", "azuread", "postgresql", "random", "tls"})
  void binaryAndListingGiveOneSchemaThatPulumiAccepts(String name) throws Exception {
    byte[] schema = Conversions.bytes(fromBinary(name));
    assertThat(Conversions.bytes(fromListing(name))).isEqualTo(schema);
    assertPulumiAccepts(schema);
  }

  @Test
  void pulumiAcceptsAwkwardNamesAndOverrides() throws Exception {
    assertPulumiAccepts(Conversions.bytes(SchemaListing.read(root(Conversions.LISTING), null)));
    assertPulumiAccepts(
        Conversions.bytes(ProviderInfos.readUpstream(document(Conversions.PROVIDER_INFO))));
  }

  @ParameterizedTest
  @CsvSource({"github, github-5.26.0", "azuread, azuread-tf-3.8.0", "gitlab, gitlab-tf-16.4.1"})
  void metadataGivesTheTokensOfTheReleasedProvider(String name, String release) throws IOException {
    Path released = Shared.path("releases/" + release);
    ProviderInfo metadata = ProviderInfos.read(document(released.resolve("bridge-metadata.json")));
    JsonNode converted = convert(fromBinary(name).with(metadata));

    assertThat(keys(converted.get("resources")))
        .isNotEmpty()
        .isSubsetOf(root(released.resolve("schema.json")).get("resources").members().keySet());
  }

  @Test
  void applyRunsABinaryAndPulumiAcceptsThePatchedSchema() throws Exception {
    RealProviders.offline("github", folder);
    Files.writeString(
        folder.resolve("table.yaml"),
        """
        version: 1
        resources:
          github_repository: {forceNew: [pages.source.branch], deleteBeforeReplace: true}
        """);
    Cli apply =
        Cli.runIn(folder, "apply", "--schema=exec:terraform-provider-github", "--table=table.yaml");

    assertThat(apply.status()).as(apply.err()).isZero();
    JsonNode source =
        apply.json().get("types").get("github:index/RepositoryPagesSource:RepositoryPagesSource");
    assertThat(source.at("/properties/branch/willReplaceOnChanges").asBoolean()).isTrue();
    assertPulumiAccepts(apply.out().getBytes(StandardCharsets.UTF_8));
  }

  private static boolean standsInForId(SchemaEntries.Key key) {
    String member = key.token().substring(key.token().lastIndexOf(':') + 1);
    return key.name().matches("(?i)(github)?" + member + "Id");
  }

  private Upstream fromBinary(String name) throws IOException {
    Path binary = RealProviders.offline(name, folder);
    try (ProviderClient client = ProviderClient.start(binary)) {
      return Upstream.ofBinary(binary, client.schema());
    }
  }

  /** Returns the file of the schema that Pulumi's dynamic bridge makes of a binary. */
  private Path fromDynamicBridge(String name) {
    Path rig = RealProviders.tools().resolve("rig");
    new Shell(folder)
        .env("RIG", rig)
        .env("BINARY", RealProviders.binary(name))
        .env("PULUMI_HOME", folder.resolve("home"))
        .env("PULUMI_BACKEND_URL", folder.toUri())
        .env("PULUMI_DISABLE_REGISTRY_RESOLVE", true)
        .env("PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION", true)
        .env("PULUMI_SKIP_UPDATE_CHECK", true)
        .ok(
            """
            mkdir alone && cp "$BINARY" alone
            unshare -rn bash -ec 'ip link set lo up
              "$RIG"/bin/pulumi package get-schema "$RIG"/plugins/pulumi-resource-terraform-provider "$PWD"/alone/*' >bridged.json
            """);
    return folder.resolve("bridged.json");
  }

  private Upstream fromListing(String name) throws Exception {
    String address = "example.com/test/" + name;
    Path binaries = RealProviders.binary(name).toRealPath().getParent();
    Files.writeString(
        folder.resolve("main.tf"),
        "terraform {\n required_providers {\n %s = { source = \"%s\" }\n }\n}\n"
            .formatted(name, address));
    Files.writeString(
        folder.resolve(".tofurc"),
        "provider_installation {\n dev_overrides {\n \"%s\" = \"%s\"\n }\n}\n"
            .formatted(address, binaries));
    return SchemaListing.read(
        root(runOffline(RealProviders.tofu(), "providers", "schema", "-json")), null);
  }

  private void assertPulumiAccepts(byte[] schema) throws Exception {
    Path pulumi = RealProviders.tools().resolve("rig/bin/pulumi");
    assertThat(pulumi).as("run src/it/install-tools").isExecutable();
    Files.write(folder.resolve("schema.json"), schema);
    runOffline(pulumi, "schema", "check", "schema.json");
  }

  /** Returns the file of the program's output, once it has succeeded. */
  private Path runOffline(Path program, String... arguments) throws Exception {
    List<String> command = new ArrayList<>(List.of("unshare", "-rn", program.toString()));
    command.addAll(List.of(arguments));
    Path output = folder.resolve("stdout");
    Path errors = folder.resolve("stderr");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(output.toFile())
            .redirectError(errors.toFile());
    builder.environment().keySet().retainAll(List.of("PATH"));
    builder.environment().put("HOME", folder.toString());
    builder.environment().put("PULUMI_SKIP_UPDATE_CHECK", "true");
    Process process = builder.start();
    try {
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("%s ends", command).isTrue();
    } finally {
      process.destroyForcibly();
    }
    assertThat(process.exitValue()).as(Files.readString(errors)).isZero();
    return output;
  }
}
