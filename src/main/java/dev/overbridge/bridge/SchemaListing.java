package dev.overbridge.bridge;

import dev.overbridge.json.JsonValue;
import dev.overbridge.terraform.Attribute;
import dev.overbridge.terraform.Attribute.Flag;
import dev.overbridge.terraform.Block;
import dev.overbridge.terraform.CtyType;
import dev.overbridge.terraform.CtyTypes;
import dev.overbridge.terraform.DeclaredIdentity;
import dev.overbridge.terraform.NestedBlock;
import dev.overbridge.terraform.Nesting;
import dev.overbridge.terraform.ProviderSchema;
import dev.overbridge.terraform.ResourceSchema;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads the output of {@code tofu providers schema -json}, and Terraform's, which is the same. */
public final class SchemaListing {

  private SchemaListing() {}

  /**
   * Reads one provider.
   *
   * @param wanted the end of its address, such as {@code github} or {@code integrations/github};
   *     may be null when the listing has one provider
   */
  public static Upstream read(JsonValue root, @Nullable String wanted) {
    if (root.get("terraform_version").isPresent()) {
      throw root.error(
          "This is a Terraform plan or state. A schema comes from `tofu providers schema -json`.");
    }
    JsonValue version = root.get("format_version");
    if (!version.stringOr("1.0").matches("[01]\\.\\d+")) {
      throw version.error("Only formats 0.x and 1.x of Terraform's schema listing can be read.");
    }
    JsonValue provider = choose(root.get("provider_schemas"), wanted);
    String address = provider.key();
    ProviderSchema schema =
        new ProviderSchema(
            block(provider.get("provider").get("block")),
            schemas(provider.get("resource_schemas")),
            schemas(provider.get("data_source_schemas")),
            identities(provider.get("resource_identity_schemas")));
    return new Upstream(
        address.substring(address.lastIndexOf('/') + 1),
        provider.location(),
        schema,
        ProviderInfo.NONE);
  }

  private static JsonValue choose(JsonValue listing, @Nullable String wanted) {
    Map<String, JsonValue> providers = listing.members();
    if (providers.isEmpty()) {
      throw listing.error(
          "This schema listing has no provider. Name one under required_providers, then run"
              + " `tofu init` before `tofu providers schema -json`.");
    }
    List<JsonValue> matches = new ArrayList<>();
    providers.forEach(
        (address, provider) -> {
          boolean builtIn = address.startsWith("terraform.io/builtin/") && providers.size() > 1;
          if (wanted == null ? !builtIn : ("/" + address).endsWith("/" + wanted)) {
            matches.add(provider);
          }
        });
    if (matches.size() == 1) {
      return matches.get(0);
    }
    if (matches.isEmpty()) {
      throw listing.error(
          "This schema listing has no provider called \"%s\". It has %s."
              .formatted(wanted, Words.list(providers.keySet(), "and")));
    }
    throw listing.error(
        "This schema listing has several providers. Choose one with --provider-name: %s."
            .formatted(Words.list(matches.stream().map(JsonValue::key).toList(), "or")));
  }

  private static Map<String, ResourceSchema> schemas(JsonValue json) {
    Map<String, ResourceSchema> schemas = new TreeMap<>();
    json.members()
        .forEach(
            (name, schema) ->
                schemas.put(
                    name,
                    new ResourceSchema(
                        schema.get("version").longOr(0), block(schema.get("block")))));
    return schemas;
  }

  private static Map<String, DeclaredIdentity> identities(JsonValue json) {
    Map<String, DeclaredIdentity> identities = new TreeMap<>();
    for (JsonValue identity : json.entries()) {
      List<String> required = new ArrayList<>();
      List<String> optional = new ArrayList<>();
      for (JsonValue part : identity.get("attributes").entries()) {
        (part.get("required_for_import").isTrue() ? required : optional).add(part.key());
      }
      identities.put(identity.key(), new DeclaredIdentity(required, optional));
    }
    return identities;
  }

  private static Block block(JsonValue json) {
    Map<String, Attribute> attributes = Map.of();
    Map<String, NestedBlock> blocks = new TreeMap<>();
    String description = "";
    boolean deprecated = false;
    for (JsonValue part : json.entries()) {
      switch (part.key()) {
        case "attributes" -> attributes = attributes(part);
        case "block_types" ->
            part.members()
                .forEach((name, type) -> blocks.put(name, nested(type, block(type.get("block")))));
        case "description" -> description = part.stringOr("");
        case "deprecated" -> deprecated = part.isTrue();
        default -> {}
      }
    }
    return new Block(attributes, blocks, description, deprecated);
  }

  private static NestedBlock nested(JsonValue json, Block block) {
    JsonValue mode = json.get("nesting_mode");
    Nesting nesting =
        switch (mode.string()) {
          case "single" -> Nesting.SINGLE;
          case "group" -> Nesting.GROUP;
          case "list" -> Nesting.LIST;
          case "set" -> Nesting.SET;
          case "map" -> Nesting.MAP;
          default ->
              throw mode.error("\"nesting_mode\" should be single, group, list, set or map.");
        };
    return new NestedBlock(
        nesting, block, count(json.get("min_items")), count(json.get("max_items")));
  }

  /** Some providers say "no limit" with the largest number they have. */
  static int count(JsonValue json) {
    return (int) Math.min(json.longOr(0), Integer.MAX_VALUE);
  }

  private static Map<String, Attribute> attributes(JsonValue json) {
    Map<String, Attribute> attributes = new TreeMap<>();
    json.members().forEach((name, attribute) -> attributes.put(name, attribute(attribute)));
    return attributes;
  }

  private static Attribute attribute(JsonValue json) {
    CtyType type = null;
    NestedBlock nested = null;
    String description = "";
    Set<Flag> flags = EnumSet.noneOf(Flag.class);
    for (JsonValue part : json.entries()) {
      switch (part.key()) {
        case "type" -> type = CtyTypes.read(part);
        case "nested_type" ->
            nested = nested(part, new Block(attributes(part.get("attributes")), Map.of()));
        case "description" -> description = part.stringOr("");
        case "required" -> set(flags, Flag.REQUIRED, part);
        case "optional" -> set(flags, Flag.OPTIONAL, part);
        case "computed" -> set(flags, Flag.COMPUTED, part);
        case "sensitive" -> set(flags, Flag.SENSITIVE, part);
        case "deprecated" -> set(flags, Flag.DEPRECATED, part);
        case "write_only" -> set(flags, Flag.WRITE_ONLY, part);
        default -> {}
      }
    }
    if (nested != null) {
      return Attribute.of(nested, flags, description);
    }
    if (type == null) {
      throw json.error("The attribute \"" + json.key() + "\" has no type.");
    }
    return Attribute.of(type, flags, description);
  }

  static void set(Set<Flag> flags, Flag flag, JsonValue when) {
    if (when.isTrue()) {
      flags.add(flag);
    }
  }
}
