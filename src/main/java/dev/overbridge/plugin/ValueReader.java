package dev.overbridge.plugin;

import dev.overbridge.terraform.Attribute;
import dev.overbridge.terraform.Block;
import dev.overbridge.terraform.CtyType;
import dev.overbridge.terraform.CtyTypes;
import dev.overbridge.terraform.NestedBlock;
import dev.overbridge.terraform.Nesting;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.msgpack.core.MessagePack;
import org.msgpack.core.MessagePackException;
import org.msgpack.core.MessageUnpacker;
import org.msgpack.value.ValueType;

/** Reads a resource's value from Terraform's MessagePack encoding. */
final class ValueReader {
  private interface Part<K> {
    Value read(K key) throws IOException;
  }

  private final MessageUnpacker in;

  private ValueReader(byte[] bytes) {
    in = MessagePack.newDefaultUnpacker(bytes);
  }

  /** The value; null when there are no bytes. */
  static Value read(Block block, byte[] bytes) throws IOException {
    try {
      return bytes.length == 0 ? Value.NULL : new ValueReader(bytes).object(block);
    } catch (MessagePackException | IllegalArgumentException e) {
      throw new IOException("a value does not fit the schema", e);
    }
  }

  private Value object(Block block) throws IOException {
    Value absent = absent();
    return absent != null ? absent : entries(name -> field(block, name));
  }

  private Value field(Block block, String name) throws IOException {
    Attribute attribute = block.attributes().get(name);
    if (attribute != null) {
      return typed(attribute.type());
    }
    NestedBlock nested = expected(block.blocks().get(name));
    Value absent = absent();
    if (absent != null) {
      return absent;
    }
    Block inner = nested.block();
    return switch (nested.nesting()) {
      case SINGLE, GROUP -> object(inner);
      case MAP -> entries(key -> object(inner));
      case LIST, SET -> {
        List<Value> objects = elements(at -> object(inner));
        yield nested.nesting() == Nesting.SET
            ? new Value.SetOf(objects)
            : new Value.ListOf(objects);
      }
    };
  }

  private Value typed(CtyType type) throws IOException {
    Value absent = absent();
    if (absent != null) {
      return absent;
    } else if (type instanceof CtyType.ListOf list) {
      return new Value.ListOf(elements(at -> typed(list.element())));
    } else if (type instanceof CtyType.SetOf set) {
      return new Value.SetOf(elements(at -> typed(set.element())));
    } else if (type instanceof CtyType.MapOf map) {
      return entries(key -> typed(map.element()));
    } else if (type instanceof CtyType.ObjectOf object) {
      return entries(name -> typed(expected(object.attributes().get(name))));
    } else if (type instanceof CtyType.TupleOf tuple) {
      List<CtyType> types = tuple.elements();
      return new Value.ListOf(
          elements(at -> typed(expected(at < types.size() ? types.get(at) : null))));
    }
    return switch ((CtyType.Primitive) type) {
      case STRING -> Value.of(in.unpackString());
      case BOOL -> Value.of(in.unpackBoolean());
      case NUMBER -> new Value.Decimal(number());
      case DYNAMIC -> {
        in.unpackArrayHeader();
        yield typed(CtyTypes.parse(in.readPayload(in.unpackBinaryHeader())));
      }
    };
  }

  private BigDecimal number() throws IOException {
    return switch (in.getNextFormat().getValueType()) {
      case INTEGER -> new BigDecimal(in.unpackBigInteger());
      case FLOAT -> BigDecimal.valueOf(in.unpackDouble());
      default -> new BigDecimal(in.unpackString());
    };
  }

  private Value entries(Part<String> part) throws IOException {
    Map<String, Value> entries = new TreeMap<>();
    for (int left = in.unpackMapHeader(); left > 0; left--) {
      String key = in.unpackString();
      entries.put(key, part.read(key));
    }
    return Value.of(entries);
  }

  private List<Value> elements(Part<Integer> part) throws IOException {
    List<Value> elements = new ArrayList<>();
    for (int size = in.unpackArrayHeader(); elements.size() < size; ) {
      elements.add(part.read(elements.size()));
    }
    return elements;
  }

  /** Reads the next value if it is null or unknown. Every extension type stands for an unknown. */
  private @Nullable Value absent() throws IOException {
    ValueType next = in.getNextFormat().getValueType();
    if (next != ValueType.NIL && next != ValueType.EXTENSION) {
      return null;
    }
    in.skipValue();
    return next == ValueType.NIL ? Value.NULL : Value.UNKNOWN;
  }

  private static <T> T expected(@Nullable T part) throws IOException {
    if (part == null) {
      throw new IOException("a value has a part that the schema lacks");
    }
    return part;
  }
}
