package dev.overbridge.stack;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonValue;
import dev.overbridge.property.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One resource's state: an entry of an export, or a preview step's old or new state. */
public final class StackResource {
  /** The inputs of a provider that say which plugin runs, and not which account it acts on. */
  public static final List<String> NO_SETTINGS =
      List.of("version", "pluginDownloadURL", "__internal");

  private final JsonValue json;
  private final String urn;
  private final String type;
  private @Nullable ObjectNode inputs;
  private @Nullable ObjectNode outputs;

  private StackResource(JsonValue json, String urn, String type) {
    this.json = json;
    this.urn = urn;
    this.type = type;
  }

  public static StackResource read(JsonValue json) {
    return read(json, json.get("urn").string());
  }

  /** Reads a state that may not repeat its URN, as a preview step's may not. */
  public static StackResource read(JsonValue json, String urn) {
    String type = json.get("type").stringOr("");
    return new StackResource(json, urn, type.isEmpty() ? Urns.type(urn) : type);
  }

  /** Returns the entry, for its place and for rarer keys. */
  public JsonValue json() {
    return json;
  }

  public String urn() {
    return urn;
  }

  /** Returns the resource's token. */
  public String type() {
    return type;
  }

  /** Returns the logical name. */
  public String name() {
    return Urns.name(urn);
  }

  /** Returns the provider's id of the object, or an empty string. */
  public String id() {
    return json.get("id").stringOr("");
  }

  /** Returns the provider's reference, {@code URN::ID}, or an empty string. */
  public String provider() {
    return json.get("provider").stringOr("");
  }

  /** Returns the provider's URN, or an empty string. */
  public String providerUrn() {
    return Urns.ofProvider(provider());
  }

  /** Returns the inputs without the bridge's own keys. Secrets and unknowns stay as sentinels. */
  public ObjectNode inputs() {
    if (inputs == null) {
      inputs = properties(json.get("inputs"));
    }
    return inputs;
  }

  /** Returns the outputs without the bridge's own keys. Secrets and unknowns stay as sentinels. */
  public ObjectNode outputs() {
    if (outputs == null) {
      outputs = properties(json.get("outputs"));
    }
    return outputs;
  }

  /** Returns upstream's version of the state's layout. The bridge takes none for version 0. */
  public long stateVersion() {
    String meta = json.get("outputs").get("__meta").tree().asText();
    try {
      return JsonDocument.parse(Content.of("__meta", meta))
          .root()
          .get("schema_version")
          .tree()
          .asLong(0);
    } catch (BadInputException e) {
      // Most entries record nothing.
      return 0;
    }
  }

  /** Returns the top-level inputs that the bridge gave a default, or null if it kept no list. */
  public @Nullable List<String> defaults() {
    JsonValue listed = json.get("inputs").get(Values.DEFAULTS);
    boolean isBridges =
        listed.kind() == JsonValue.Kind.ARRAY && !listed.strings().contains(Values.LISTED_BY_ROW);
    return isBridges ? listed.strings() : null;
  }

  /** Returns the inputs less those, at any depth, that the bridge gave a default. */
  public JsonNode programInputs() {
    // The engine leaves the key out when there are no inputs.
    JsonValue given = json.get("inputs");
    return given.isPresent() ? Values.withoutDefaults(given.tree()) : inputs();
  }

  /** Returns whether a provider manages it, as opposed to a component. */
  public boolean isCustom() {
    return json.get("custom").isTrue();
  }

  /** Returns whether the stack only reads it, through a {@code get} function. */
  public boolean isExternal() {
    return json.get("external").isTrue();
  }

  public boolean isProtected() {
    return json.get("protect").isTrue();
  }

  public boolean isRetainedOnDelete() {
    return json.get("retainOnDelete").isTrue();
  }

  /** Returns whether this is the old copy of a replaced resource. */
  public boolean awaitsDeletion() {
    return json.get("delete").isTrue();
  }

  public List<String> ignoreChanges() {
    return json.get("ignoreChanges").strings();
  }

  public List<String> replaceOnChanges() {
    return json.get("replaceOnChanges").strings();
  }

  /** Returns the URNs that each input was computed from. */
  public Map<String, List<String>> propertyDependencies() {
    Map<String, List<String>> dependencies = new LinkedHashMap<>();
    for (JsonValue input : json.get("propertyDependencies").entries()) {
      dependencies.put(input.key(), new ArrayList<>(input.strings()));
    }
    return dependencies;
  }

  private static ObjectNode properties(JsonValue object) {
    ObjectNode properties = Values.object();
    for (Map.Entry<String, JsonValue> member : object.members().entrySet()) {
      if (!Values.isBookkeeping(member.getKey())) {
        properties.set(member.getKey(), Values.withoutBookkeeping(member.getValue().tree()));
      }
    }
    return properties;
  }
}
