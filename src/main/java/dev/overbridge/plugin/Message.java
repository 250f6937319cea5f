package dev.overbridge.plugin;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.WireFormat;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A Protocol Buffers message, read by field number. The few messages in use are small enough to
 * need no generated code, and most are the same in both protocol versions.
 */
final class Message {
  /** A varint has a {@code value}; a length-delimited field has its bytes from {@code start}. */
  private record Field(int number, long value, int start, int length) {}

  private static final Field MISSING = new Field(0, 0, 0, 0);

  private final byte[] source;
  private final List<Field> fields = new ArrayList<>();

  Message(byte[] source) throws IOException {
    this(source, 0, source.length);
  }

  private Message(byte[] source, int start, int length) throws IOException {
    this.source = source;
    CodedInputStream in = CodedInputStream.newInstance(source, start, length);
    for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
      int number = WireFormat.getTagFieldNumber(tag);
      switch (WireFormat.getTagWireType(tag)) {
        case WireFormat.WIRETYPE_VARINT -> fields.add(new Field(number, in.readInt64(), 0, 0));
        case WireFormat.WIRETYPE_LENGTH_DELIMITED -> {
          int size = in.readRawVarint32();
          fields.add(new Field(number, 0, start + in.getTotalBytesRead(), size));
          in.skipRawBytes(size);
        }
        default -> in.skipField(tag);
      }
    }
  }

  boolean has(int number) {
    return last(number).number() == number;
  }

  long integer(int number) {
    return last(number).value();
  }

  boolean bool(int number) {
    return integer(number) != 0;
  }

  String string(int number) {
    Field field = last(number);
    return new String(source, field.start(), field.length(), StandardCharsets.UTF_8);
  }

  byte[] bytes(int number) {
    Field field = last(number);
    return Arrays.copyOfRange(source, field.start(), field.start() + field.length());
  }

  /** The message in a field; an empty one when the field is missing. */
  Message message(int number) throws IOException {
    Field field = last(number);
    return new Message(source, field.start(), field.length());
  }

  List<Message> messages(int number) throws IOException {
    List<Message> messages = new ArrayList<>();
    for (Field field : fields) {
      if (field.number() == number) {
        messages.add(new Message(source, field.start(), field.length()));
      }
    }
    return messages;
  }

  private Field last(int number) {
    for (int at = fields.size() - 1; at >= 0; at--) {
      if (fields.get(at).number() == number) {
        return fields.get(at);
      }
    }
    return MISSING;
  }

  /** Writes a message. */
  static final class Builder {
    private interface Write {
      void to(CodedOutputStream out) throws IOException;
    }

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final CodedOutputStream out = CodedOutputStream.newInstance(bytes, 64);

    Builder integer(int number, long value) {
      return add(to -> to.writeInt64(number, value));
    }

    Builder string(int number, String value) {
      return bytes(number, value.getBytes(StandardCharsets.UTF_8));
    }

    Builder bytes(int number, byte[] value) {
      return add(to -> to.writeByteArray(number, value));
    }

    Builder message(int number, Builder value) {
      return bytes(number, value.build());
    }

    byte[] build() {
      return bytes.toByteArray();
    }

    private Builder add(Write write) {
      try {
        write.to(out);
        out.flush();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      return this;
    }
  }
}
