package dev.overbridge.bridge;

import static dev.overbridge.bridge.Conversions.LISTING;
import static dev.overbridge.bridge.Conversions.PROVIDER_INFO;
import static dev.overbridge.bridge.Conversions.convert;
import static dev.overbridge.bridge.Conversions.document;
import static dev.overbridge.bridge.Conversions.json;
import static dev.overbridge.bridge.Conversions.keys;
import static dev.overbridge.bridge.Conversions.root;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.finding.BadInputException;
import org.junit.jupiter.api.Test;

class ProviderInfosTest {
  private static final String MACHINE = "acme:compute/machine:Machine";

  private final Upstream upstream = ProviderInfos.readUpstream(document(PROVIDER_INFO));
  private final JsonNode schema = convert(upstream);
  private final JsonNode machine = schema.get("resources").get(MACHINE);

  @Test
  void onlyMappedResourcesAreConverted() {
    assertThat(keys(schema.get("resources"))).containsExactly(MACHINE);
  }

  @Test
  void overridesShapeTheProperties() {
    assertThat(machine.get("inputProperties"))
        .isEqualTo(
            json(
                """
                {'bootDisk': {'$ref': '#/types/acme:compute/MachineBootDisk:MachineBootDisk'},
                 'location': {'type': 'string', 'language': {'csharp': {'name': 'Place'}},
                              'willReplaceOnChanges': true},
                 'name': {'type': 'string', 'willReplaceOnChanges': true},
                 'password': {'type': 'string', 'secret': true},
                 'ports': {'type': 'array', 'items': {'type': 'integer'}},
                 'rule': {'$ref': '#/types/acme:compute/MachineRule:MachineRule'},
                 'script': {'$ref': 'pulumi.json#/Archive'},
                 'size': {'type': 'integer', 'willReplaceOnChanges': true},
                 'tags': {'type': 'object', 'additionalProperties': {'type': 'string'},
                          'deprecationMessage': 'Use labels.'},
                 'volume': {'type': 'object', 'additionalProperties':
                            {'$ref': '#/types/acme:compute/MachineVolume:MachineVolume'}}}\
                """));
    assertThat(machine.get("requiredInputs")).isEqualTo(json("['location']"));
  }

  @Test
  void forceNewReachesNestedTypesButNoOutput() {
    JsonNode disk = schema.get("types").get("acme:compute/MachineBootDisk:MachineBootDisk");
    assertThat(disk.at("/properties/imageId/willReplaceOnChanges").asBoolean()).isTrue();
    assertThat(machine.get("properties").findValues("willReplaceOnChanges")).isEmpty();
  }

  @Test
  void upstreamsForceNewStaysApartFromTheOverride() {
    var fields = upstream.info().resources().get("cloud_server").fields();
    assertThat(fields.get("name").forceNew()).isTrue();
    assertThat(fields.get("name").autonamed()).isTrue();
    assertThat(fields.get("size").forceNew()).isFalse();
    assertThat(fields.get("size").forceNewOverride()).isTrue();
  }

  @Test
  void defaultsReachTheConfiguration() {
    assertThat(schema.at("/config/variables/region"))
        .isEqualTo(
            json(
                "{'type': 'string', 'default': 'north',"
                    + " 'defaultInfo': {'environment': ['CLOUD_REGION']}}"));
    assertThat(schema.at("/provider/properties/region")).isEqualTo(json("{'type': 'string'}"));
    assertThat(schema.get("provider").has("requiredInputs")).isFalse();
  }

  @Test
  void itAlsoServesAsMetadataForAListing() {
    Upstream listing = SchemaListing.read(root(LISTING), null).with(upstream.info());
    JsonNode location =
        convert(listing).get("resources").get(MACHINE).at("/inputProperties/location");
    assertThat(location.get("description").asText()).isEqualTo("Où il tourne.");
    assertThat(location.get("willReplaceOnChanges").asBoolean()).isTrue();
  }

  @Test
  void badInputIsNamed() {
    assertThatThrownBy(() -> convertWith("{'a': {'type': 9}}", "p:index/r:R"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("input.json:1:", "\"type\" should be a number from 0 to 8");
    assertThatThrownBy(() -> convertWith("{}", "R"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("\"tok\" should be a token");
  }

  private static void convertWith(String fields, String token) {
    String info =
        "{'name': 'p', 'provider': {'resources': {'p_r': %s}}, 'resources': {'p_r': {'tok': '%s'}}}";
    convert(ProviderInfos.readUpstream(document(info.formatted(fields, token))));
  }
}
