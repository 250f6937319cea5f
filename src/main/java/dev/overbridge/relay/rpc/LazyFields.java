package dev.overbridge.relay.rpc;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.collect.ForwardingMap;
import com.google.protobuf.ByteString;
import dev.overbridge.property.Values;
import dev.overbridge.relay.wire.PulumiWire.Struct;
import dev.overbridge.relay.wire.PulumiWire.StructValue;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields of an encoded Struct, decoded when one is first asked for. Most never are. */
final class LazyFields extends ForwardingMap<String, JsonNode> {
  private static final double LARGEST_EXACT = 1L << 53;

  private final ByteString encoded;
  private @Nullable Map<String, JsonNode> decoded;

  LazyFields(ByteString encoded) {
    this.encoded = encoded;
  }

  @Override
  protected synchronized Map<String, JsonNode> delegate() {
    if (decoded == null) {
      decoded = read(Messages.parse(Struct.parser(), encoded));
    }
    return decoded;
  }

  private static Map<String, JsonNode> read(Struct struct) {
    Map<String, JsonNode> fields = new LinkedHashMap<>();
    for (Map.Entry<String, StructValue> field : struct.getFieldsMap().entrySet()) {
      fields.put(field.getKey(), read(field.getValue()));
    }
    return fields;
  }

  private static JsonNode read(StructValue value) {
    return switch (value.getKindCase()) {
      case NUMBER -> number(value.getNumber());
      case TEXT -> TextNode.valueOf(value.getText());
      case FLAG -> BooleanNode.valueOf(value.getFlag());
      case OBJECT -> new ObjectNode(JsonNodeFactory.instance, read(value.getObject()));
      case LIST -> {
        ArrayNode array = Values.array();
        for (StructValue element : value.getList().getValuesList()) {
          array.add(read(element));
        }
        yield array;
      }
      case NOTHING, KIND_NOT_SET -> Values.NULL;
    };
  }

  /** A whole number is read as JSON's would be. */
  private static JsonNode number(double number) {
    if (number != Math.rint(number) || Math.abs(number) > LARGEST_EXACT) {
      return DoubleNode.valueOf(number);
    }
    return number == (int) number ? IntNode.valueOf((int) number) : LongNode.valueOf((long) number);
  }
}
