package dev.overbridge.plan;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.behaviour.Basis;
import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.bridge.BridgeMetadata;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.files.Content;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.table.Row;
import dev.overbridge.table.Table;
import dev.overbridge.testing.Acme;
import dev.overbridge.workspace.LoadedSchema;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClashTest {
  private static final String TOKEN = "aws:iam/rolePolicy:RolePolicy";
  private static final String SCHEMA =
      """
      {"name": "aws", "attribution": "Based on the [`aws` Terraform Provider](https://github.com/hashicorp/terraform-provider-aws).",
       "resources": {"%s": {"inputProperties": {"role": {"type": "string"}, "name": {"type": "string"}, "namePrefix": {"type": "string"}}}}}"""
          .formatted(TOKEN);

  @Test
  void twoResourcesWithOnePrefixAreTwoObjects() {
    TerraformNames names =
        new TerraformNames(
            new PulumiSchema(JsonDocument.parse(Content.of("s", SCHEMA))), BridgeMetadata.NONE);
    Behaviour model =
        new LoadedSchema(names, null, List.of())
            .behaviour(Table.EMPTY.resolve(names), null, null, null);
    ResourceType policy = new ResourceType(TOKEN, model.of(TOKEN), Row.NONE);
    JsonNode named = Acme.parse("{\"role\": \"web\", \"name\": \"logs\"}");
    JsonNode prefixed = Acme.parse("{\"role\": \"web\", \"namePrefix\": \"logs\"}");

    assertThat(model.of(TOKEN).identity().basis()).isEqualTo(Basis.BUILT_IN);
    assertThat(Clash.ofObject(policy, "web:logs", named, named)).isNotNull();
    assertThat(Clash.ofObject(policy, "web:logs2026", prefixed, prefixed)).isNull();
  }
}
