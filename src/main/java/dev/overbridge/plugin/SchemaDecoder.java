package dev.overbridge.plugin;

import dev.overbridge.terraform.Attribute;
import dev.overbridge.terraform.Attribute.Flag;
import dev.overbridge.terraform.Block;
import dev.overbridge.terraform.CtyType;
import dev.overbridge.terraform.CtyTypes;
import dev.overbridge.terraform.NestedBlock;
import dev.overbridge.terraform.Nesting;
import dev.overbridge.terraform.ProviderSchema;
import dev.overbridge.terraform.ResourceSchema;
import java.io.IOException;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Turns a provider's schema response into the model. The numbers are the protocol's fields. */
final class SchemaDecoder {
  private static final List<Nesting> NESTINGS =
      List.of(Nesting.SINGLE, Nesting.LIST, Nesting.SET, Nesting.MAP, Nesting.GROUP);

  private final Protocol protocol;
  private final Map<Flag, Integer> flagFields;

  /** A large provider has hundreds of thousands of attributes, and few distinct types. */
  private final Map<String, CtyType> types = new HashMap<>();

  SchemaDecoder(Protocol protocol) {
    this.protocol = protocol;
    flagFields =
        Map.of(
            Flag.REQUIRED, 4,
            Flag.OPTIONAL, 5,
            Flag.COMPUTED, 6,
            Flag.SENSITIVE, 7,
            Flag.DEPRECATED, 9,
            Flag.WRITE_ONLY, protocol == Protocol.V5 ? 10 : 11);
  }

  ProviderSchema decode(Message response) throws IOException {
    return new ProviderSchema(
        block(response.message(1).message(2)),
        schemas(response.messages(2)),
        schemas(response.messages(3)));
  }

  private Map<String, ResourceSchema> schemas(List<Message> entries) throws IOException {
    Map<String, ResourceSchema> schemas = new TreeMap<>();
    for (Message entry : entries) {
      Message schema = entry.message(2);
      schemas.put(entry.string(1), new ResourceSchema(schema.integer(1), block(schema.message(2))));
    }
    return schemas;
  }

  private Block block(Message block) throws IOException {
    Map<String, NestedBlock> blocks = new TreeMap<>();
    for (Message nested : block.messages(3)) {
      blocks.put(nested.string(1), nested(nested, block(nested.message(2))));
    }
    return new Block(attributes(block.messages(2)), blocks, block.string(4), block.bool(6));
  }

  /** A nested block and a nested attribute's object keep these three fields at the same numbers. */
  private static NestedBlock nested(Message message, Block block) throws IOException {
    long nesting = message.integer(3);
    if (nesting < 1 || nesting > NESTINGS.size()) {
      throw new IOException("the schema has a block with nesting mode " + nesting);
    }
    return new NestedBlock(
        NESTINGS.get((int) nesting - 1), block, (int) message.integer(4), (int) message.integer(5));
  }

  private Map<String, Attribute> attributes(List<Message> messages) throws IOException {
    Map<String, Attribute> attributes = new TreeMap<>();
    for (Message message : messages) {
      attributes.put(message.string(1), attribute(message));
    }
    return attributes;
  }

  private Attribute attribute(Message message) throws IOException {
    Set<Flag> flags = EnumSet.noneOf(Flag.class);
    flagFields.forEach(
        (flag, field) -> {
          if (message.bool(field)) {
            flags.add(flag);
          }
        });
    String description = message.string(3);
    if (protocol == Protocol.V6 && message.has(10)) {
      Message object = message.message(10);
      Block block = new Block(attributes(object.messages(1)), Map.of());
      return Attribute.of(nested(object, block), flags, description);
    }
    try {
      CtyType type =
          types.computeIfAbsent(message.string(2), json -> CtyTypes.parse(message.bytes(2)));
      return Attribute.of(type, flags, description);
    } catch (IllegalArgumentException e) {
      throw new IOException("attribute " + message.string(1) + " has no valid type", e);
    }
  }
}
