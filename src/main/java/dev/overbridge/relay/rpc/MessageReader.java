package dev.overbridge.relay.rpc;

import dev.overbridge.relay.rpc.http2.Stream;
import io.grpc.Status;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Cuts a stream's data into gRPC's messages. */
final class MessageReader {
  /** As much as Pulumi itself takes. A call that only passes through has no limit. */
  private static final int LARGEST = 400 << 20;

  /** Before a message come a byte that says whether it is compressed, and its size. */
  static final int PREFIX = 5;

  private final Stream stream;
  private byte[] chunk = new byte[0];
  private int position;

  MessageReader(Stream stream) {
    this.stream = stream;
  }

  /** Reads one side of a call that has one message each way, or null if there is no whole one. */
  static byte @Nullable [] only(Stream stream) {
    stream.awaitBulk();
    MessageReader reader = new MessageReader(stream);
    byte[] message = reader.next();
    if (reader.hasData()) {
      throw Status.UNIMPLEMENTED
          .withDescription("Overbridge expected one message in this call, and got more.")
          .asRuntimeException();
    }
    return message;
  }

  static byte[] require(byte @Nullable [] message) {
    if (message == null) {
      throw Status.INTERNAL.withDescription("The call has no whole message.").asRuntimeException();
    }
    return message;
  }

  /** Returns the next message, or null at the end of the data. */
  byte @Nullable [] next() {
    byte[] prefix = take(PREFIX);
    return prefix == null ? null : take(size(prefix));
  }

  private byte @Nullable [] take(int size) {
    byte[] bytes = new byte[size];
    for (int filled = 0; filled < size; ) {
      if (!hasData()) {
        return null;
      }
      int length = Math.min(size - filled, chunk.length - position);
      System.arraycopy(chunk, position, bytes, filled, length);
      position += length;
      filled += length;
    }
    return bytes;
  }

  private boolean hasData() {
    if (position == chunk.length) {
      byte[] next = stream.read();
      if (next == null) {
        return false;
      }
      chunk = next;
      position = 0;
    }
    return true;
  }

  private static int size(byte[] prefix) {
    if (prefix[0] != 0) {
      throw Status.UNIMPLEMENTED
          .withDescription("Overbridge does not read compressed messages.")
          .asRuntimeException();
    }
    long size = Integer.toUnsignedLong(ByteBuffer.wrap(prefix).getInt(1));
    if (size > LARGEST) {
      throw Status.RESOURCE_EXHAUSTED
          .withDescription(
              "This call has a message of "
                  + size
                  + " bytes. Like Pulumi, Overbridge reads none over "
                  + (LARGEST >> 20)
                  + " MB. Pass large content as a file asset, or by its path.")
          .asRuntimeException();
    }
    return (int) size;
  }
}
