package dev.overbridge.relay.rpc;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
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

  private static final double LARGEST_EXACT = 1L << 53;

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

  /** Returns the values of an encoded Struct. */
  public static ObjectNode values(ByteString struct) {
    return read(parse(Struct.parser(), struct));
  }

  /** Returns the values, or the null value if the message lacks the field. */
  public static JsonNode values(boolean present, ByteString struct) {
    return present ? values(struct) : Values.NULL;
  }

  /** Returns an object of values as an encoded Struct. */
  public static ByteString struct(JsonNode values) {
    return writeObject(values).toByteString();
  }

  private static ObjectNode read(Struct struct) {
    ObjectNode object = Values.object();
    for (Map.Entry<String, StructValue> field : struct.getFieldsMap().entrySet()) {
      object.set(field.getKey(), read(field.getValue()));
    }
    return object;
  }

  private static JsonNode read(StructValue value) {
    return switch (value.getKindCase()) {
      case NUMBER -> number(value.getNumber());
      case TEXT -> TextNode.valueOf(value.getText());
      case FLAG -> BooleanNode.valueOf(value.getFlag());
      case OBJECT -> read(value.getObject());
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
