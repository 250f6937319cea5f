package dev.overbridge.bridge;

import dev.overbridge.bridge.PulumiType.Scalar;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonValue;
import dev.overbridge.terraform.ProviderSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the bridge's two descriptions of a provider: its provider info and its metadata. */
public final class ProviderInfos {

  private static final Pattern TOKEN = Pattern.compile("[^:]+:[^:]+:[^:]+");

  /** Asset kinds from this number on are archives. */
  private static final int FIRST_ARCHIVE_KIND = 2;

  private ProviderInfos() {}

  /** Reads the output of {@code -get-provider-info} as a whole provider. */
  public static Upstream readUpstream(JsonDocument document) {
    ProviderInfo info = read(document);
    JsonValue root = document.root();
    JsonValue provider = root.get("provider");
    ProviderSchema schema =
        new ProviderSchema(
            ShimSchema.block(provider.get("schema")),
            ShimSchema.schemas(provider.get("resources")),
            ShimSchema.schemas(provider.get("dataSources")));
    // What has no mapping was left out of the Pulumi provider on purpose.
    schema.resources().keySet().retainAll(info.resources().keySet());
    schema.dataSources().keySet().retainAll(info.dataSources().keySet());
    return new Upstream(root.get("name").string(), root.get("name").location(), schema, info);
  }

  /** Reads the output of {@code -get-provider-info}, or bridge-metadata.json. */
  public static ProviderInfo read(JsonDocument document) {
    JsonValue root = document.root();
    if (!BridgeMetadata.isProviderInfo(document)) {
      // Refuses a file that is not metadata at all.
      BridgeMetadata.read(document);
      JsonValue history = root.get("auto-aliasing");
      return new ProviderInfo(
          false,
          Map.of(),
          recorded(history.get("resources")),
          recorded(history.get("datasources")));
    }
    JsonValue upstream = root.get("provider");
    return new ProviderInfo(
        true,
        fields(upstream.get("schema"), root.get("config").members()),
        members(upstream.get("resources"), root.get("resources")),
        members(upstream.get("dataSources"), root.get("dataSources")));
  }

  private static Map<String, ProviderInfo.Member> recorded(JsonValue history) {
    Map<String, ProviderInfo.Member> members = new TreeMap<>();
    for (JsonValue member : history.members().values()) {
      List<String> aliases = new ArrayList<>();
      for (JsonValue past : member.get("past").elements()) {
        aliases.add(token(past.get("name")));
      }
      if (!member.get("current").stringOr("").isEmpty()) {
        String token = token(member.get("current"));
        aliases.removeIf(token::equals);
        members.put(member.key(), new ProviderInfo.Member(token, aliases, recordedFields(member)));
      }
    }
    return members;
  }

  private static Map<String, FieldInfo> recordedFields(JsonValue history) {
    Map<String, FieldInfo> fields = new TreeMap<>();
    innerFields(history, "elem")
        .forEach(
            (name, field) ->
                fields.put(
                    name, FieldInfo.of(flag(field.get("maxItemsOne")), recordedFields(field))));
    return fields;
  }

  private static Map<String, ProviderInfo.Member> members(JsonValue upstream, JsonValue bridged) {
    Map<String, JsonValue> mappings = bridged.members();
    Map<String, ProviderInfo.Member> members = new TreeMap<>();
    upstream
        .members()
        .forEach(
            (name, schema) -> {
              JsonValue mapping = mappings.get(name);
              if (mapping != null) {
                members.put(
                    name,
                    new ProviderInfo.Member(
                        token(mapping.get("tok")),
                        List.of(),
                        fields(schema, mapping.get("fields").members())));
              }
            });
    return members;
  }

  private static Map<String, FieldInfo> fields(
      JsonValue upstream, Map<String, JsonValue> overrides) {
    Map<String, FieldInfo> fields = new TreeMap<>();
    for (JsonValue field : upstream.entries()) {
      JsonValue override = overrides.get(field.key());
      // A missing value reads as an override that says nothing.
      fields.put(field.key(), field(field, override != null ? override : field.get("override")));
    }
    return fields;
  }

  private static FieldInfo field(JsonValue upstream, JsonValue override) {
    Boolean maxItemsOne = flag(override.get("maxItemsOne"));
    if (maxItemsOne == null) {
      maxItemsOne = upstream.get("maxItems").longOr(0) == 1;
    }
    String deprecation = text(override.get("deprecated"));
    JsonValue innermost = ShimSchema.innermost(upstream);
    Scalar scalar = scalar(override);
    return new FieldInfo(
        text(override.get("name")),
        text(override.get("csharpName")),
        maxItemsOne,
        scalar == null && ShimSchema.isInteger(innermost) ? Scalar.INTEGER : scalar,
        upstream.get("forceNew").isTrue(),
        flag(override.get("forceNew")),
        flag(override.get("secret")),
        deprecation != null ? deprecation : text(upstream.get("deprecated")),
        defaults(override.get("default")),
        fields(innermost.get("element").get("resource"), innerFields(override, "element")));
  }

  /** Enums and other named types are not in this output, so a field of one keeps its plain type. */
  private static @Nullable Scalar scalar(JsonValue override) {
    if (!override.isPresent()) {
      return null;
    }
    JsonValue asset = override.get("asset");
    if (asset.isPresent()) {
      return asset.get("Kind").longOr(0) >= FIRST_ARCHIVE_KIND ? Scalar.ARCHIVE : Scalar.ASSET;
    }
    // The bridge does write the key this way.
    return switch (override.get("typeomitempty").stringOr(override.get("type").stringOr(""))) {
      case "string" -> Scalar.STRING;
      case "integer" -> Scalar.INTEGER;
      case "number" -> Scalar.NUMBER;
      case "boolean" -> Scalar.BOOLEAN;
      default -> scalar(override.get("element"));
    };
  }

  private static FieldInfo.@Nullable Default defaults(JsonValue json) {
    if (!json.isPresent()) {
      return null;
    }
    JsonValue value = json.get("value");
    return new FieldInfo.Default(
        json.get("autonamed").isTrue(),
        value.isPresent() ? value.tree() : null,
        json.get("envvars").strings());
  }

  /** The entries for an object's fields, which lie one element down for each collection. */
  private static Map<String, JsonValue> innerFields(JsonValue field, String elementKey) {
    Map<String, JsonValue> fields = new TreeMap<>();
    for (JsonValue level = field; level.isPresent(); level = level.get(elementKey)) {
      fields.putAll(level.get("fields").members());
    }
    return fields;
  }

  private static String token(JsonValue json) {
    String token = json.string();
    if (!TOKEN.matcher(token).matches()) {
      throw json.error("\"" + json.key() + "\" should be a token, as in package:module:Name.");
    }
    return token;
  }

  private static @Nullable Boolean flag(JsonValue json) {
    return json.isPresent() ? json.isTrue() : null;
  }

  private static @Nullable String text(JsonValue json) {
    String text = json.stringOr("");
    return text.isEmpty() ? null : text;
  }
}
