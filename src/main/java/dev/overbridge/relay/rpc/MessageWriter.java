package dev.overbridge.relay.rpc;

import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.MessageLite;
import dev.overbridge.relay.rpc.http2.Stream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;

/** Writes gRPC's messages to a stream. */
final class MessageWriter {
  private static final int BUFFER = 16 << 10;

  private MessageWriter() {}

  static void write(Stream stream, byte[] message, boolean ends) {
    write(stream, message, new byte[0], ends);
  }

  /** Writes one message from two parts. A small one goes in one frame, and a large one uncopied. */
  static void write(Stream stream, byte[] first, byte[] second, boolean ends) {
    int size = first.length + second.length;
    if (size <= BUFFER) {
      byte[] whole = prefix(size, size).put(first).put(second).array();
      stream.write(whole, 0, whole.length, ends);
    } else {
      stream.write(prefix(size, 0).array(), 0, MessageReader.PREFIX, false);
      stream.write(first, 0, first.length, false);
      stream.write(second, 0, second.length, ends);
    }
  }

  /** Writes a request and ends it. A large one is never whole in memory a second time. */
  static void write(Stream stream, MessageLite message) {
    int size = message.getSerializedSize();
    if (size <= BUFFER) {
      write(stream, message.toByteArray(), true);
      return;
    }
    stream.write(prefix(size, 0).array(), 0, MessageReader.PREFIX, false);
    OutputStream data =
        new OutputStream() {
          @Override
          public void write(int one) {
            write(new byte[] {(byte) one}, 0, 1);
          }

          @Override
          public void write(byte[] bytes, int offset, int length) {
            stream.write(bytes, offset, length, false);
          }
        };
    try {
      CodedOutputStream output = CodedOutputStream.newInstance(data, BUFFER);
      message.writeTo(output);
      output.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    stream.write(new byte[0], 0, 0, true);
  }

  private static ByteBuffer prefix(int size, int room) {
    return ByteBuffer.allocate(MessageReader.PREFIX + room).put((byte) 0).putInt(size);
  }
}
