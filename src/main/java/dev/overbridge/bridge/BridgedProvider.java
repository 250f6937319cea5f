package dev.overbridge.bridge;

import dev.overbridge.files.Content;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Rule;
import dev.overbridge.terraform.Attribute.Flag;
import dev.overbridge.terraform.Block;
import dev.overbridge.terraform.ProviderSchema;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * A Terraform provider as a Pulumi package: the exact mapping between the names of the two.
 *
 * @param name the package's name
 * @param resources by token
 * @param functions by token
 */
public record BridgedProvider(
    Upstream upstream,
    String name,
    List<BridgedField> config,
    Map<String, BridgedMember> resources,
    Map<String, BridgedMember> functions) {

  public static final Rule TYPE_COLLISION =
      new Rule(
          "type-name-collision",
          Level.NOTE,
          "The bridge's rules give two different nested types one name, so one is misdescribed.",
          "Give one of the two resources another token, through the provider's metadata.");

  /** A Pulumi package schema, and findings about the properties that it misdescribes. */
  public record Conversion(Content schema, List<Finding> findings) {}

  /** The bridge gives a result to each function whose data source has no {@code id}. */
  private static final BridgedField FUNCTION_ID =
      new BridgedField(
          "id",
          "id",
          PulumiType.Scalar.STRING,
          false,
          EnumSet.of(Flag.COMPUTED),
          "",
          FieldInfo.NONE);

  /** Applies the bridge's rules, wherever the provider's information does not decide. */
  public static BridgedProvider of(Upstream upstream) {
    ProviderSchema schema = upstream.schema();
    ProviderInfo info = upstream.info();
    TokenAssigner tokens = new TokenAssigner(upstream);
    FieldMapper mapper = new FieldMapper();

    Map<String, BridgedMember> resources = new TreeMap<>();
    tokens
        .ofResources()
        .forEach(
            (name, token) -> {
              Block block = Objects.requireNonNull(schema.resources().get(name)).block();
              ProviderInfo.Member known = known(info.resources(), name, token);
              List<BridgedField> fields =
                  mapper.fields(
                      block,
                      info.complete() && info.resources().containsKey(name)
                          ? known.fields()
                          : DefaultInfo.addTo(known.fields(), upstream.name(), name, block));
              // Every Pulumi resource has an id, which is not among its properties.
              fields.removeIf(field -> field.name().equals("id"));
              resources.put(token, new BridgedMember(name, token, known.aliases(), block, fields));
            });

    Map<String, BridgedMember> functions = new TreeMap<>();
    tokens
        .ofDataSources()
        .forEach(
            (name, token) -> {
              Block block = Objects.requireNonNull(schema.dataSources().get(name)).block();
              List<BridgedField> fields =
                  new ArrayList<>(
                      mapper.fields(block, known(info.dataSources(), name, token).fields()));
              if (fields.stream().noneMatch(field -> field.terraformName().equals("id"))) {
                fields.add(FUNCTION_ID);
              }
              functions.put(token, new BridgedMember(name, token, List.of(), block, fields));
            });

    return new BridgedProvider(
        upstream,
        tokens.packageName(),
        mapper.fields(schema.provider(), info.config()),
        resources,
        functions);
  }

  /** Writes the Pulumi package schema, laid out as tfgen would. */
  public Conversion toSchema(String contentName) {
    NestedTypes types = new NestedTypes(this);
    return new Conversion(
        new Content(contentName, new PackageWriter(this).write(types)), types.collisions());
  }

  /** The Terraform name of every resource and field, for resolving what a table says. */
  public BridgeMetadata names() {
    Map<String, String> tokens = new TreeMap<>();
    Map<String, List<BridgedField>> fields = new HashMap<>();
    for (BridgedMember resource : resources.values()) {
      tokens.put(resource.terraformName(), resource.token());
      fields.put(resource.terraformName(), resource.fields());
    }
    Map<String, FieldNames> names = new HashMap<>();
    return BridgeMetadata.of(
        tokens,
        resource ->
            names.computeIfAbsent(resource, it -> names(fields.getOrDefault(it, List.of()))));
  }

  private static FieldNames names(List<BridgedField> fields) {
    Map<String, String> renamed = new HashMap<>();
    Map<String, FieldNames> nested = new HashMap<>();
    for (BridgedField field : fields) {
      if (!field.name().equals(BridgeNaming.camelCase(field.terraformName()))) {
        renamed.put(field.terraformName(), field.name());
      }
      if (!field.fields().isEmpty()) {
        nested.put(field.terraformName(), names(field.fields()));
      }
    }
    return new FieldNames(renamed, nested);
  }

  private static ProviderInfo.Member known(
      Map<String, ProviderInfo.Member> members, String name, String token) {
    return members.getOrDefault(name, new ProviderInfo.Member(token, List.of(), Map.of()));
  }
}
