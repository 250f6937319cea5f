package dev.overbridge.bridge;

import dev.overbridge.json.DocumentKind;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonValue;
import dev.overbridge.schema.PulumiSchema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a provider says of its own names, in bridge-metadata.json or -get-provider-info output. */
public final class BridgeMetadata {
  public static final BridgeMetadata NONE = new BridgeMetadata(null, null);

  private final @Nullable JsonDocument document;
  private final Map<String, String> tokens = new LinkedHashMap<>();
  private final Map<String, JsonValue> entries = new HashMap<>();
  private final @Nullable Function<String, FieldNames> fieldNames;
  private @Nullable Map<String, JsonValue> servers;

  private BridgeMetadata(
      @Nullable JsonDocument document, @Nullable Function<String, FieldNames> fieldNames) {
    this.document = document;
    this.fieldNames = fieldNames;
  }

  /** Returns names that are known outright: tokens and fields, by Terraform resource name. */
  public static BridgeMetadata of(Map<String, String> tokens, Function<String, FieldNames> fields) {
    BridgeMetadata metadata = new BridgeMetadata(null, fields);
    metadata.tokens.putAll(tokens);
    return metadata;
  }

  public static BridgeMetadata read(JsonDocument document) {
    JsonValue root = document.root();
    // The bridge passes over keys that it does not know, and some providers have a schema's there.
    boolean isTheBridges =
        document.name().endsWith("bridge-metadata.json")
            || root.get("auto-aliasing").isPresent()
            || root.get("mux").isPresent();
    if (!isTheBridges
        && (root.get("meta").isPresent() || root.get("provider_schemas").isPresent())) {
      throw DocumentKind.METADATA.refusal(root);
    }
    BridgeMetadata metadata = new BridgeMetadata(document, null);
    // "renames" is not read: the bridge stopped writing it, and the copies left behind are stale.
    boolean isInfo = isProviderInfo(document);
    JsonValue resources = (isInfo ? root : root.get("auto-aliasing")).get("resources");
    for (Map.Entry<String, JsonValue> entry : resources.members().entrySet()) {
      String token = entry.getValue().get(isInfo ? "tok" : "current").stringOrNull();
      if (token != null) {
        metadata.tokens.put(entry.getKey(), token);
        metadata.entries.put(entry.getKey(), entry.getValue());
      }
    }
    return metadata;
  }

  /** Returns whether a document is what a provider prints for {@code -get-provider-info}. */
  public static boolean isProviderInfo(JsonDocument document) {
    JsonValue root = document.root();
    if (!root.isObject() || !root.get("provider").isObject()) {
      return false;
    }
    JsonValue upstream = root.get("provider");
    return upstream.get("resources").isPresent()
        || upstream.get("dataSources").isPresent()
        || upstream.get("schema").isPresent();
  }

  /** Returns the file that this was read from, or null. */
  public @Nullable JsonDocument document() {
    return document;
  }

  /** Returns the current token of each Terraform resource name. */
  public Map<String, String> tokens() {
    return tokens;
  }

  /** Returns whether this names resources, and none of them is in the schema's package. */
  public boolean isForeignTo(PulumiSchema schema) {
    for (String token : tokens.values()) {
      if (token.startsWith(schema.name() + ":") || schema.resources().containsKey(token)) {
        return false;
      }
    }
    return !tokens.isEmpty();
  }

  /** Returns whether a muxed provider serves a token by its second half, the Plugin Framework. */
  public boolean isMuxedToFramework(String token) {
    JsonValue server = servers().get(token);
    return server != null && server.longOr(0) == 1;
  }

  /** Returns whether the table of a muxed provider has a token, on either half. */
  public boolean isMuxed(String token) {
    return servers().containsKey(token);
  }

  /** Returns whether this is a bridge-metadata.json with no such table. */
  public boolean showsNoMux() {
    return document != null && !document.root().get("mux").isPresent() && !isProviderInfo(document);
  }

  private Map<String, JsonValue> servers() {
    if (servers == null) {
      servers = document == null ? Map.of() : document.root().get("mux").get("resources").members();
    }
    return servers;
  }

  List<String> pastTokens(String terraformName) {
    List<String> past = new ArrayList<>();
    JsonValue entry = entries.get(terraformName);
    if (entry != null) {
      for (JsonValue alias : entry.get("past").elements()) {
        past.add(alias.get("name").string());
      }
    }
    return past;
  }

  FieldNames fields(String terraformName) {
    if (fieldNames != null) {
      return fieldNames.apply(terraformName);
    }
    JsonValue entry = entries.get(terraformName);
    return entry != null && entry.get("tok").isPresent()
        ? FieldNames.read(entry)
        : FieldNames.BY_RULE;
  }
}
