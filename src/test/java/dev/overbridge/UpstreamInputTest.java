package dev.overbridge;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.testing.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Terraform's descriptions of a provider, given where a schema goes. */
class UpstreamInputTest {
  private static final Path FIXTURES = Path.of("src/test/resources/upstream");
  private static final String SERVER = "cloud:index/server:Server";
  private static final String MACHINE = "acme:compute/machine:Machine";

  @TempDir Path folder;

  @BeforeEach
  void copyFixtures() throws IOException {
    for (String name : List.of("listing.json", "provider-info.json")) {
      Files.copy(FIXTURES.resolve(name), folder.resolve(name));
    }
    rows("{}");
  }

  @Test
  void aListingIsConvertedAndPatchedButNeverInPlace() throws IOException {
    rows("{cloud_server: {forceNew: [zone, policy, rule.port]}, cloud_oddity: {forceNew: [id]}}");
    JsonNode schema = converted("listing.json");

    assertThat(marked(schema.get("resources").get(SERVER))).containsExactly("policies", "zone");
    assertThat(marked(schema.get("resources").get("cloud:index/oddity:Oddity")))
        .containsExactly("cloudOddityId");
    JsonNode rule = schema.get("types").get("cloud:index/ServerRule:ServerRule");
    assertThat(rule.at("/properties/port/willReplaceOnChanges").asBoolean()).isTrue();
    assertThat(apply("listing.json", "--out=listing.json").status()).isEqualTo(2);
    assertThat(folder.resolve("listing.json"))
        .hasSameBinaryContentAs(FIXTURES.resolve("listing.json"));
  }

  @Test
  void theOutputIsAlreadyUpToDate() throws IOException {
    rows("{cloud_server: {forceNew: [boot_disk.image], deleteBeforeReplace: true}}");
    assertThat(apply("listing.json", "--out=schema.json").status()).isZero();
    assertThat(apply("schema.json", "--check").status()).isZero();
  }

  @Test
  void providerInfoKeepsItsMarksAndResolvesItsOwnNames() throws IOException {
    rows("{cloud_server: {forceNew: [password], replaceOnChanges: [zone]}}");
    JsonNode machine = converted("provider-info.json").get("resources").get(MACHINE);

    assertThat(marked(machine)).containsExactly("location", "name", "password", "size");
    assertThat(machine.at("/properties/location/replaceOnChanges").asBoolean()).isTrue();
  }

  @Test
  void resourcesThatTheMetadataLacksFollowTheRules() {
    JsonNode resources =
        converted("listing.json", "--metadata=provider-info.json").get("resources");
    assertThat(resources.fieldNames()).toIterable().contains(MACHINE, "acme:index/oddity:Oddity");
  }

  @Test
  void anotherProvidersMetadataIsRefusedWhenNamedAndIgnoredWhenMerelyBeside() throws IOException {
    write(
        "bridge-metadata.json", "{'auto-aliasing': {'resources': {'x_y': {'current': 'x:m:Y'}}}}");
    assertThat(converted("listing.json").get("name").asText()).isEqualTo("cloud");
    assertRefused(apply("listing.json", "--metadata=bridge-metadata.json"), "another provider's");
  }

  @Test
  void aFlagChoosesAmongProviders() throws IOException {
    write("two.json", "{'format_version': '1.0', 'provider_schemas': {'r/n/a': {}, 'r/n/b': {}}}");
    assertRefused(apply("two.json"), "--provider-name");
    assertThat(converted("two.json", "--provider-name=b").get("name").asText()).isEqualTo("b");
  }

  @Test
  void nearMissesAreExplained() throws IOException {
    write("plan.json", "{'format_version': '1.2', 'terraform_version': '1.11.5'}");
    assertRefused(apply("plan.json"), "plan or state");
    write("program", "\u007fELF");
    assertRefused(apply("program"), "exec:");
    assertRefused(apply("exec:absent"), "absent");
  }

  private static void assertRefused(Cli run, String message) {
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }

  private static List<String> marked(JsonNode resource) {
    return resource
        .get("inputProperties")
        .propertyStream()
        .filter(input -> input.getValue().has("willReplaceOnChanges"))
        .map(input -> input.getKey())
        .toList();
  }

  private JsonNode converted(String schema, String... flags) {
    Cli run = apply(schema, flags);
    assertThat(run.status()).as(run.err()).isZero();
    return run.json();
  }

  private Cli apply(String schema, String... flags) {
    List<String> args = new ArrayList<>(List.of("apply", "--schema", schema, "--table=table.yaml"));
    args.addAll(List.of(flags));
    return Cli.runIn(folder, args.toArray());
  }

  private void rows(String resources) throws IOException {
    write("table.yaml", "version: 1\nresources: " + resources + "\n");
  }

  private void write(String name, String singleQuoted) throws IOException {
    Files.writeString(folder.resolve(name), singleQuoted.replace('\'', '"'));
  }
}
