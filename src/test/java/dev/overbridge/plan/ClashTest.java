package dev.overbridge.plan;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.table.Row;
import dev.overbridge.testing.Acme;
import org.junit.jupiter.api.Test;

class ClashTest {
  private static final ResourceType POLICY =
      new ResourceType("aws:iam/rolePolicy:RolePolicy", null, Row.NONE);

  @Test
  void twoResourcesWithOnePrefixAreTwoObjects() {
    JsonNode named = Acme.parse("{\"role\": \"web\", \"name\": \"logs\"}");
    JsonNode prefixed = Acme.parse("{\"role\": \"web\", \"namePrefix\": \"logs\"}");

    assertThat(Clash.ofObject(POLICY, "web:logs", named, named)).isNotNull();
    assertThat(Clash.ofObject(POLICY, "web:logs2026", prefixed, prefixed)).isNull();
  }
}
