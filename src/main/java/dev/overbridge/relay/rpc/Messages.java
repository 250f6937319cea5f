package dev.overbridge.relay.rpc;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.protobuf.ByteString;
import com.google.protobuf.CodedInputStream;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Parser;
import com.google.protobuf.UnsafeByteOperations;
import dev.overbridge.property.Values;
import dev.overbridge.relay.wire.PulumiWire.Struct;
import dev.overbridge.relay.wire.PulumiWire.StructValue;
import java.io.UncheckedIOException;
import java.util.Map;

/** Reads the protocol's messages, and turns its Structs into property values and back. */
public final class Messages {
  /** An object in an object is three messages deep, so the default of 100 is soon reached. */
  private static final int DEEPEST = 1500;

  private Messages() {}

  public static <T> T parse(Parser<T> parser, byte[] bytes) {
    return parse(parser, UnsafeByteOperations.unsafeWrap(bytes));
  }

  public static <T> T parse(Parser<T> parser, ByteString bytes) {
    CodedInputStream input = bytes.newCodedInput();
    input.setRecursionLimit(DEEPEST);
    input.enableAliasing(true);
    try {
      return parser.parseFrom(input);
    } catch (InvalidProtocolBufferException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the values of an encoded Struct. They are decoded when they are first looked at. */
  public static ObjectNode values(ByteString struct) {
    return new ObjectNode(JsonNodeFactory.instance, new LazyFields(struct));
  }

  /** Returns the values, or the null value if the message lacks the field. */
  public static JsonNode values(boolean present, ByteString struct) {
    return present ? values(struct) : Values.NULL;
  }

  /** Returns an object of values as an encoded Struct. */
  public static ByteString struct(JsonNode values) {
    return writeObject(values).toByteString();
  }

  private static Struct writeObject(JsonNode object) {
    Struct.Builder struct = Struct.newBuilder();
    for (Map.Entry<String, JsonNode> field : object.properties()) {
      struct.putFields(field.getKey(), write(field.getValue()));
    }
    return struct.build();
  }

  private static StructValue write(JsonNode value) {
    StructValue.Builder written = StructValue.newBuilder();
    switch (value.getNodeType()) {
      case NUMBER -> written.setNumber(value.doubleValue());
      case STRING -> written.setText(value.textValue());
      case BOOLEAN -> written.setFlag(value.booleanValue());
      case OBJECT -> written.setObject(writeObject(value));
      case ARRAY -> {
        StructValue.Elements.Builder list = StructValue.Elements.newBuilder();
        for (JsonNode element : value) {
          list.addValues(write(element));
        }
        written.setList(list);
      }
      default -> written.setNothing(0);
    }
    return written.build();
  }
}
