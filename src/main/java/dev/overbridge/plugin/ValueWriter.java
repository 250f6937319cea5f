package dev.overbridge.plugin;

import dev.overbridge.terraform.Attribute;
import dev.overbridge.terraform.Block;
import dev.overbridge.terraform.CtyType;
import dev.overbridge.terraform.CtyTypes;
import dev.overbridge.terraform.NestedBlock;
import dev.overbridge.terraform.Nesting;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import org.msgpack.core.MessageBufferPacker;
import org.msgpack.core.MessagePack;

/** Writes a resource's value in Terraform's MessagePack encoding. */
final class ValueWriter {
  private static final MessagePack.PackerConfig SMALL_BUFFERS =
      new MessagePack.PackerConfig().withBufferSize(1024);
  private static final int DIGITS_OF_A_LONG = 18;

  private final MessageBufferPacker out = SMALL_BUFFERS.newBufferPacker();

  private ValueWriter() {}

  /** The encoded value. Attributes that it lacks are sent as null, and blocks as empty. */
  static byte[] write(Block block, Value value) {
    ValueWriter writer = new ValueWriter();
    try {
      writer.object(block, value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return writer.out.toByteArray();
  }

  private void object(Block block, Value value) throws IOException {
    if (wroteAbsent(value)) {
      return;
    }
    out.packMapHeader(block.attributes().size() + block.blocks().size());
    for (Map.Entry<String, Attribute> field : block.attributes().entrySet()) {
      out.packString(field.getKey());
      typed(field.getValue().type(), value.get(field.getKey()));
    }
    for (Map.Entry<String, NestedBlock> field : block.blocks().entrySet()) {
      out.packString(field.getKey());
      blocks(field.getValue(), value.get(field.getKey()));
    }
  }

  private void blocks(NestedBlock nested, Value value) throws IOException {
    Nesting nesting = nested.nesting();
    if (nesting == Nesting.SINGLE || value.isUnknown()) {
      object(nested.block(), value);
    } else if (nesting == Nesting.GROUP) {
      object(nested.block(), value.isNull() ? Value.of(Map.of()) : value);
    } else if (nesting == Nesting.MAP) {
      out.packMapHeader(entries(value).size());
      for (Map.Entry<String, Value> entry : entries(value).entrySet()) {
        out.packString(entry.getKey());
        object(nested.block(), entry.getValue());
      }
    } else {
      out.packArrayHeader(value.children().size());
      for (Value element : value.children()) {
        object(nested.block(), element);
      }
    }
  }

  private void typed(CtyType type, Value value) throws IOException {
    if (wroteAbsent(value)) {
      return;
    }
    if (type == CtyType.Primitive.DYNAMIC) {
      dynamic(value);
    } else if (value instanceof Value.Text text) {
      out.packString(text.value());
    } else if (value instanceof Value.Bool bool) {
      out.packBoolean(bool.value());
    } else if (value instanceof Value.Decimal decimal) {
      number(decimal.value());
    } else if (type instanceof CtyType.ListOf list) {
      sequence(list.element(), value.children());
    } else if (type instanceof CtyType.SetOf set) {
      sequence(set.element(), value.children());
    } else if (type instanceof CtyType.MapOf map) {
      out.packMapHeader(entries(value).size());
      for (Map.Entry<String, Value> entry : entries(value).entrySet()) {
        out.packString(entry.getKey());
        typed(map.element(), entry.getValue());
      }
    } else if (type instanceof CtyType.ObjectOf object) {
      out.packMapHeader(object.attributes().size());
      for (Map.Entry<String, CtyType> field : object.attributes().entrySet()) {
        out.packString(field.getKey());
        typed(field.getValue(), value.get(field.getKey()));
      }
    } else if (type instanceof CtyType.TupleOf tuple
        && tuple.elements().size() == value.children().size()) {
      out.packArrayHeader(tuple.elements().size());
      int at = 0;
      for (Value element : value.children()) {
        typed(tuple.elements().get(at++), element);
      }
    } else {
      throw new IllegalArgumentException("a collection does not fit the type " + type);
    }
  }

  private void sequence(CtyType type, Collection<Value> elements) throws IOException {
    out.packArrayHeader(elements.size());
    for (Value element : elements) {
      typed(type, element);
    }
  }

  private void number(BigDecimal number) throws IOException {
    if (number.scale() <= 0 && number.precision() - number.scale() <= DIGITS_OF_A_LONG) {
      out.packLong(number.longValueExact());
    } else {
      out.packString(number.toString());
    }
  }

  private void dynamic(Value value) throws IOException {
    CtyType type = typeOf(value);
    byte[] json = CtyTypes.toJson(type);
    out.packArrayHeader(2).packBinaryHeader(json.length).writePayload(json);
    typed(type, value);
  }

  /** The type that Terraform gives a literal: a tuple for a list, and an object for a map. */
  private static CtyType typeOf(Value value) {
    if (value instanceof Value.Text) {
      return CtyType.Primitive.STRING;
    } else if (value instanceof Value.Decimal) {
      return CtyType.Primitive.NUMBER;
    } else if (value instanceof Value.Bool) {
      return CtyType.Primitive.BOOL;
    } else if (value instanceof Value.MapOf map) {
      Map<String, CtyType> attributes = new TreeMap<>();
      map.entries().forEach((name, entry) -> attributes.put(name, typeOf(entry)));
      return new CtyType.ObjectOf(attributes);
    } else if (value.isNull() || value.isUnknown()) {
      return CtyType.Primitive.DYNAMIC;
    }
    return new CtyType.TupleOf(value.children().stream().map(ValueWriter::typeOf).toList());
  }

  private boolean wroteAbsent(Value value) throws IOException {
    if (value.isNull()) {
      out.packNil();
    } else if (value.isUnknown()) {
      out.packExtensionTypeHeader((byte) 0, 1).writePayload(new byte[1]);
    }
    return value.isNull() || value.isUnknown();
  }

  private static Map<String, Value> entries(Value value) {
    return value instanceof Value.MapOf map ? map.entries() : Map.of();
  }
}
