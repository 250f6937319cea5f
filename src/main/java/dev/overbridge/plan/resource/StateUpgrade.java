package dev.overbridge.plan.resource;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonText;
import dev.overbridge.json.JsonValue;
import dev.overbridge.plan.value.Secrets;
import dev.overbridge.plugin.ProviderClient;
import dev.overbridge.plugin.ProviderFailure;
import dev.overbridge.plugin.Value;
import dev.overbridge.property.Values;
import dev.overbridge.stack.StackResource;
import java.util.Objects;

/**
 * Has the provider bring a stack's entry up to its own release, as the bridge does before a Diff.
 */
final class StateUpgrade {
  private StateUpgrade() {}

  /** Returns the resource with the state that this release would plan from. */
  static ResourceEdit of(ProviderClient client, ResourceEdit edit) throws ProviderFailure {
    StackResource entry = edit.entry();
    ObjectNode state = edit.state();
    if (entry == null || state == null) {
      return edit;
    }
    String name = Objects.requireNonNull(edit.type().terraformName());
    long current = Objects.requireNonNull(client.schema().resources().get(name)).version();
    JsonValue outputs = entry.json().get("outputs");
    JsonValue delta = outputs.get(Values.RAW_STATE_DELTA);
    // The bridge writes no version for 0. With no delta either, the entry may be written by hand.
    long version = storedVersion(outputs, delta.isPresent() ? 0 : current);
    JsonNode raw;
    if (delta.isPresent() && version <= current) {
      ObjectNode stored = stored(entry, edit.secrets());
      if (version == current && fits(stored, state)) {
        return edit;
      }
      raw = RawState.recover(stored, delta.tree());
    } else if (version < current) {
      raw =
          TerraformValues.toJson(
              TerraformValues.of(state, edit.layout(), TerraformValues.Use.STATE, state));
    } else {
      return edit;
    }
    Value upgraded = client.upgradeState(name, version, JsonText.compact(raw));
    ObjectNode next = Values.copyOfFields(TerraformValues.toPulumi(upgraded, edit.layout()));
    for (String key : Values.keys(state)) {
      // What could not be sent stays, to be compared with the program's value.
      if (Values.isEmpty(next.path(key))
          && (key.equals("id") || Secrets.isSealed(state.path(key)))) {
        next.set(key, state.get(key));
      }
    }
    edit.secrets().learn(next, edit.layout());
    return edit.withState(next);
  }

  /** Returns the outputs whole, with those that this release's schema lacks. */
  private static ObjectNode stored(StackResource entry, Secrets secrets) {
    ObjectNode outputs = secrets.reveal(entry.json().get("outputs").tree());
    ResourceEdits.unsealed(outputs, secrets.reveal(entry.json().get("inputs").tree()));
    return outputs;
  }

  /** A property can change its name or shape in Pulumi while upstream's version stays. */
  private static boolean fits(ObjectNode stored, ObjectNode conformed) {
    return Values.keys(stored).stream()
        .allMatch(
            key ->
                Values.isEmpty(stored.path(key))
                    || Secrets.isSealed(stored.path(key))
                    || Values.alike(stored.path(key), conformed.path(key)));
  }

  private static long storedVersion(JsonValue outputs, long unrecorded) {
    JsonValue meta = outputs.get("__meta");
    if (!meta.isPresent()) {
      return unrecorded;
    }
    try {
      JsonValue root = JsonDocument.parse(Content.of("__meta", meta.tree().asText())).root();
      return root.get("schema_version").tree().asLong(0);
    } catch (BadInputException e) {
      throw meta.error("\"__meta\" should be a JSON object in a string, as the bridge writes it.");
    }
  }
}
