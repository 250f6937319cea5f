package dev.overbridge.bridge;

import static dev.overbridge.bridge.Conversions.LISTING;
import static dev.overbridge.bridge.Conversions.convert;
import static dev.overbridge.bridge.Conversions.document;
import static dev.overbridge.bridge.Conversions.json;
import static dev.overbridge.bridge.Conversions.keys;
import static dev.overbridge.bridge.Conversions.root;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.finding.Finding;
import dev.overbridge.json.JsonStyle;
import dev.overbridge.json.JsonText;
import dev.overbridge.terraform.Block;
import dev.overbridge.terraform.ProviderSchema;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ConversionTest {
  private final Upstream upstream = SchemaListing.read(root(LISTING), null);
  private final JsonNode schema = convert(upstream);
  private final JsonNode server = schema.get("resources").get("cloud:index/server:Server");
  private final JsonNode oddity = schema.get("resources").get("cloud:index/oddity:Oddity");

  @Test
  void listsArePluralUnlessTheyHoldOneItemOrASiblingHasTheName() {
    assertThat(keys(server.get("inputProperties")))
        .containsExactly(
            "bootDisk",
            "name",
            "old",
            "passwordWo",
            "policies",
            "rules",
            "size",
            "tag",
            "tags",
            "volume",
            "zone");
  }

  @Test
  void typesFollowTerraforms() {
    JsonNode properties = server.get("properties");
    assertThat(properties.get("bootDisk"))
        .isEqualTo(json("{'$ref': '#/types/cloud:index/ServerBootDisk:ServerBootDisk'}"));
    assertThat(properties.at("/rules/items/$ref").asText()).endsWith(":ServerRule");
    assertThat(properties.at("/statuses/items/$ref").asText()).endsWith(":ServerStatus");
    assertThat(properties.at("/volume/additionalProperties/$ref").asText())
        .endsWith(":ServerVolume");
    assertThat(properties.at("/policies/items/items/type").asText()).isEqualTo("number");
    assertThat(oddity.at("/properties/anything/$ref").asText()).isEqualTo("pulumi.json#/Any");
    assertThat(oddity.at("/properties/pair/$ref").asText()).isEqualTo("pulumi.json#/Any");
  }

  @Test
  void autonamedAndComputedFieldsAreOptionalInputsAndRequiredOutputs() {
    assertThat(server.get("requiredInputs")).isEqualTo(json("['bootDisk', 'zone']"));
    assertThat(server.get("required"))
        .isEqualTo(json("['address', 'bootDisk', 'name', 'size', 'statuses', 'zone']"));
    assertThat(keys(server.at("/stateInputs/properties")))
        .isEqualTo(keys(server.get("properties")));
    JsonNode disk = schema.get("types").get("cloud:index/ServerBootDisk:ServerBootDisk");
    assertThat(disk.get("required")).isEqualTo(json("['image']"));
    assertThat(disk.at("/language/nodejs/requiredOutputs")).isEqualTo(json("['image', 'kind']"));
  }

  @Test
  void sensitiveAndWriteOnlyFieldsAreSecret() {
    assertThat(schema.at("/config/variables/apiKey/secret").asBoolean()).isTrue();
    assertThat(server.at("/inputProperties/passwordWo/secret").asBoolean()).isTrue();
    assertThat(server.at("/inputProperties/zone").has("secret")).isFalse();
  }

  @Test
  void descriptionsAndDeprecationsCarryOver() {
    assertThat(server.get("description").asText()).isEqualTo("A <server> & more.");
    assertThat(server.at("/properties/zone/description").asText()).isEqualTo("Où il tourne.");
    assertThat(server.at("/properties/old").has("deprecationMessage")).isTrue();
  }

  @Test
  void configurationAndProviderHaveTypesOfTheirOwn() {
    assertThat(schema.at("/config/defaults")).isEqualTo(json("['apiKey']"));
    assertThat(schema.at("/provider/requiredInputs")).isEqualTo(json("['apiKey']"));
    assertThat(keys(schema.get("types")))
        .contains("cloud:config/proxies:proxies", "cloud:index/ProviderProxy:ProviderProxy");
  }

  @Test
  void dataSourcesBecomeFunctionsThatReturnAnId() {
    JsonNode zone = schema.get("functions").get("cloud:index/getZone:getZone");
    assertThat(keys(zone.at("/inputs/properties"))).containsExactly("name", "region");
    assertThat(zone.at("/inputs/required")).isEqualTo(json("['name']"));
    assertThat(zone.at("/outputs/required")).isEqualTo(json("['name', 'open', 'id']"));
  }

  @Test
  void reservedAndClashingFieldNamesAreAllKept() {
    assertThat(keys(oddity.get("properties")))
        .contains("cloudOddityId", "oddityId", "cloudUrn", "pulumiInfo", "ip4", "ip4_")
        .doesNotContain("id", "urn", "pulumi");
    JsonNode header = schema.get("types").get("cloud:index/OddityXHeader:OddityXHeader");
    assertThat(keys(header.get("properties"))).containsExactly("pulumiInfo", "value");
    assertThat(header.get("required")).isEqualTo(json("['value']"));
  }

  @Test
  void reservedAndClashingTokensAreChanged() {
    assertThat(keys(schema.get("resources")))
        .contains(
            "cloud:index/cloudProvider:CloudProvider",
            "cloud:index/keyPair:KeyPair",
            "cloud:index/keypairV2:KeypairV2");
  }

  @Test
  void typesWithOneNameAreReportedOnlyWhenTheyDiffer() {
    assertThat(BridgedProvider.of(upstream).toSchema("schema").findings()).isEmpty();

    Upstream clash =
        SchemaListing.read(
            root(
                """
                {'provider_schemas': {'p': {'resource_schemas': {
                  'p_a': {'block': {'attributes': {'b_c': {'type': ['object', {'x': 'string'}]}}}},
                  'p_a_b': {'block': {'attributes': {'c': {'type': ['object', {'y': 'bool'}]}}}}
                }}}}\
                """),
            null);
    List<Finding> findings = BridgedProvider.of(clash).toSchema("schema").findings();
    assertThat(findings).extracting(Finding::resource).containsExactly("p:index/a:A");
    assertThat(findings).extracting(Finding::path).containsExactly("bC");
    assertThat(keys(convert(clash).get("types").get("p:index/ABC:ABC").get("properties")))
        .containsExactly("y");
  }

  @Test
  void metadataGivesTokensAliasesAndMaxItemsOne() {
    ProviderInfo metadata =
        ProviderInfos.read(
            document(
                """
                {'auto-aliasing': {
                  'resources': {'cloud_server': {
                    'current': 'acme:compute/machine:Machine',
                    'past': [{'name': 'acme:index/server:Server'}],
                    'fields': {'boot_disk': {'maxItemsOne': false}, 'rule': {'maxItemsOne': true}}}},
                  'datasources': {'cloud_zone': {'current': 'acme:geo/getZone:getZone'}}}}\
                """));
    JsonNode bridged = convert(upstream.with(metadata));

    assertThat(bridged.get("name").asText()).isEqualTo("acme");
    assertThat(keys(bridged.get("resources"))).contains("acme:index/oddity:Oddity");
    assertThat(keys(bridged.get("functions"))).contains("acme:geo/getZone:getZone");
    JsonNode machine = bridged.get("resources").get("acme:compute/machine:Machine");
    assertThat(machine.get("aliases")).isEqualTo(json("[{'type': 'acme:index/server:Server'}]"));
    assertThat(machine.at("/properties/bootDisks/type").asText()).isEqualTo("array");
    assertThat(machine.at("/properties/rule/$ref").asText())
        .isEqualTo("#/types/acme:compute/MachineRule:MachineRule");
  }

  @Test
  void layoutIsTfgens() {
    assertThat(new String(Conversions.bytes(upstream), UTF_8))
        .isEqualTo(JsonText.of(schema, JsonStyle.TFGEN));
  }

  @Test
  void aBinaryIsNamedAfterItsFileOrElseItsResources() {
    assertThat(name("bin/terraform-provider-google-beta_v6.1.0_x5")).isEqualTo("google-beta");
    assertThat(name("terraform-provider-acme.exe")).isEqualTo("acme");
    assertThat(name("a.out")).isEqualTo("cloud");
  }

  @Test
  void aProviderWithNothingInItStillConverts() {
    ProviderSchema empty = new ProviderSchema(Block.EMPTY, Map.of(), Map.of());
    JsonNode converted = convert(Upstream.ofBinary(Path.of("terraform-provider-void"), empty));
    assertThat(converted.get("name").asText()).isEqualTo("void");
    assertThat(converted.has("resources")).isFalse();
  }

  private String name(String binary) {
    return Upstream.ofBinary(Path.of(binary), upstream.schema()).name();
  }
}
