package dev.overbridge.plugin;

import com.google.protobuf.ByteString;
import dev.overbridge.plugin.wire.TerraformWire.IdentitiesResponse;
import dev.overbridge.plugin.wire.TerraformWire.NestingMode;
import dev.overbridge.plugin.wire.TerraformWire.Schema;
import dev.overbridge.plugin.wire.TerraformWire.SchemaAttribute;
import dev.overbridge.plugin.wire.TerraformWire.SchemaBlock;
import dev.overbridge.plugin.wire.TerraformWire.SchemaResponse;
import dev.overbridge.plugin.wire.TerraformWire.Version5Attribute;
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
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Turns a provider's schema response into the model. */
final class SchemaDecoder {

  private final Protocol protocol;

  /** A large provider has hundreds of thousands of attributes, and few distinct types. */
  private final Map<ByteString, CtyType> types = new HashMap<>();

  SchemaDecoder(Protocol protocol) {
    this.protocol = protocol;
  }

  ProviderSchema decode(SchemaResponse response, IdentitiesResponse identities) throws IOException {
    return new ProviderSchema(
        block(response.getProvider().getBlock()),
        schemas(response.getResourcesMap()),
        schemas(response.getDataSourcesMap()),
        identities(identities));
  }

  private static Map<String, DeclaredIdentity> identities(IdentitiesResponse sent) {
    Map<String, DeclaredIdentity> identities = new TreeMap<>();
    sent.getResourcesMap()
        .forEach(
            (name, identity) -> {
              List<String> required = new ArrayList<>();
              List<String> optional = new ArrayList<>();
              for (IdentitiesResponse.Part part : identity.getPartsList()) {
                (part.getRequired() ? required : optional).add(part.getName());
              }
              identities.put(name, new DeclaredIdentity(required, optional));
            });
    return identities;
  }

  private Map<String, ResourceSchema> schemas(Map<String, Schema> sent) throws IOException {
    Map<String, ResourceSchema> schemas = new TreeMap<>();
    for (Map.Entry<String, Schema> entry : sent.entrySet()) {
      Schema schema = entry.getValue();
      schemas.put(
          entry.getKey(), new ResourceSchema(schema.getVersion(), block(schema.getBlock())));
    }
    return schemas;
  }

  private Block block(SchemaBlock block) throws IOException {
    Map<String, NestedBlock> blocks = new TreeMap<>();
    for (SchemaBlock.Child child : block.getBlocksList()) {
      blocks.put(
          child.getName(),
          nested(
              child.getNesting(),
              block(child.getBlock()),
              child.getMinItems(),
              child.getMaxItems()));
    }
    return new Block(
        attributes(block.getAttributesList()),
        blocks,
        block.getDescription().toStringUtf8(),
        block.getDeprecated());
  }

  private static NestedBlock nested(NestingMode mode, Block block, long min, long max)
      throws IOException {
    if (mode == NestingMode.INVALID || mode == NestingMode.UNRECOGNIZED) {
      throw new IOException("the schema has a block with no known nesting mode");
    }
    return new NestedBlock(Nesting.valueOf(mode.name()), block, (int) min, (int) max);
  }

  private Map<String, Attribute> attributes(List<ByteString> sent) throws IOException {
    Map<String, Attribute> attributes = new TreeMap<>();
    for (ByteString bytes : sent) {
      SchemaAttribute attribute = SchemaAttribute.parseFrom(bytes);
      boolean writeOnly =
          protocol == Protocol.V5
              ? Version5Attribute.parseFrom(bytes).getWriteOnly()
              : attribute.getWriteOnly();
      attributes.put(attribute.getName(), attribute(attribute, writeOnly));
    }
    return attributes;
  }

  private Attribute attribute(SchemaAttribute sent, boolean writeOnly) throws IOException {
    Set<Flag> flags = EnumSet.allOf(Flag.class);
    flags.removeIf(
        flag ->
            !switch (flag) {
              case REQUIRED -> sent.getRequired();
              case OPTIONAL -> sent.getOptional();
              case COMPUTED -> sent.getComputed();
              case SENSITIVE -> sent.getSensitive();
              case DEPRECATED -> sent.getDeprecated();
              case WRITE_ONLY -> writeOnly;
            });
    String description = sent.getDescription().toStringUtf8();
    if (sent.hasNestedType()) {
      SchemaAttribute.NestedType type = sent.getNestedType();
      Block block = new Block(attributes(type.getAttributesList()), Map.of());
      return Attribute.of(
          nested(type.getNesting(), block, type.getMinItems(), type.getMaxItems()),
          flags,
          description);
    }
    try {
      CtyType type =
          types.computeIfAbsent(sent.getType(), json -> CtyTypes.parse(json.toByteArray()));
      return Attribute.of(type, flags, description);
    } catch (IllegalArgumentException e) {
      throw new IOException("attribute " + sent.getName() + " has no valid type", e);
    }
  }
}
