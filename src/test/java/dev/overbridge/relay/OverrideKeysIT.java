package dev.overbridge.relay;

import static dev.overbridge.relay.BridgedStack.RUN;
import static dev.overbridge.relay.BridgedStack.UP;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.testing.Acme;
import dev.overbridge.testing.RealProviders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Rows on the real random provider, under the real engine and the dynamic bridge. */
class OverrideKeysIT {
  private static final String PASSWORD =
      "it: {type: random:Password, properties: {length: 20%s}}\n";

  @TempDir Path folder;

  private BridgedStack stack() throws IOException {
    return new BridgedStack(folder, "random", RealProviders.binary("random"), true);
  }

  private static JsonNode export(BridgedStack stack) {
    return Acme.parse(stack.expect(0, "pulumi stack export --show-secrets").out());
  }

  /** Returns the outputs of the stack's last resource. */
  private static ObjectNode outputs(JsonNode export) {
    JsonNode resources = export.at("/deployment/resources");
    return (ObjectNode) resources.get(resources.size() - 1).get("outputs");
  }

  @Test
  void aPasswordWhoseStateLacksNumericKeepsItsValueUntilNumericIsEdited() throws IOException {
    BridgedStack stack = stack();
    stack.program(PASSWORD.formatted(""));
    stack.expect(0, UP);
    JsonNode old = export(stack);
    JsonNode password = outputs(old).get("result");
    outputs(old).remove("numeric");
    Files.writeString(folder.resolve("old.json"), old.toString());
    assertThat(stack.expect(0, "pulumi stack import --file old.json; pulumi preview").out())
        .as("with no row")
        .contains("1 to replace");

    stack.rows("random_password: {stateDefault: {numeric: true}}");
    stack.expect(0, RUN + " --expect-no-changes");
    assertThat(outputs(export(stack)).get("result")).isEqualTo(password);

    stack.program(PASSWORD.formatted(", numeric: false"));
    assertThat(stack.expect(0, RUN.replace(" -- ", " --allow '*' -- ")).out())
        .contains("1 replaced");
    assertThat(outputs(export(stack)).get("result")).isNotEqualTo(password);
  }

  /** To Check, a resource with no inputs at all looks like a new one. */
  @Test
  void aDefaultSparesAnExistingResourceThatHasNoInputs() throws IOException {
    BridgedStack stack = stack();
    stack.program("old: {type: random:Pet}\n");
    stack.expect(0, UP);
    stack.rows("random_pet: {default: {length: 4}}");

    stack.expect(0, RUN + " --expect-no-changes");
    stack.program("old: {type: random:Pet}\nfresh: {type: random:Pet}\n");

    assertThat(stack.expect(0, RUN + " --refresh").out())
        .contains("1 created")
        .doesNotContain("replace");
    assertThat(export(stack).at("/deployment/resources").findValues("outputs"))
        .filteredOn(outputs -> outputs.has("length"))
        .extracting(outputs -> outputs.get("length").asInt())
        .containsExactlyInAnyOrder(2, 4);
  }
}
