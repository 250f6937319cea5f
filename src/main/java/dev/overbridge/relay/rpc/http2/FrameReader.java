package dev.overbridge.relay.rpc.http2;

import com.twitter.hpack.Decoder;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.ProtocolException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads a connection's frames, and tells the connection what each one says. */
final class FrameReader {
  /** Four times what Go's gRPC takes. Trailers can hold the whole state of a half-made resource. */
  private static final int LARGEST_HEADER_BLOCK = 64 << 20;

  private final InputStream in;
  private final Connection connection;
  private final Decoder hpack = new Decoder(LARGEST_HEADER_BLOCK, Frames.DEFAULT_HEADER_TABLE);

  /** What has been read and not yet used lies from {@code position} up to {@code limit}. */
  private final byte[] bytes = new byte[4 * Frames.LARGEST_PAYLOAD];

  private int position;
  private int limit;

  private ByteArrayOutputStream block = new ByteArrayOutputStream();

  /** The stream whose header block awaits a CONTINUATION, or 0. */
  private int blockStream;

  private boolean blockEndsStream;

  FrameReader(InputStream in, Connection connection) {
    this.in = in;
    this.connection = connection;
  }

  void expectPreface() throws IOException {
    int size = Frames.PREFACE.length;
    while (limit < size) {
      fill();
    }
    require(Arrays.equals(bytes, 0, size, Frames.PREFACE, 0, size), "it is not HTTP/2");
    position = size;
  }

  /** Waits for more bytes. */
  void fill() throws IOException {
    System.arraycopy(bytes, position, bytes, 0, limit - position);
    limit -= position;
    position = 0;
    int count = in.read(bytes, limit, bytes.length - limit);
    if (count < 0) {
      throw new EOFException("the other side closed it");
    }
    limit += count;
  }

  /** Hands over each frame that has come whole. */
  void deliver() throws IOException {
    while (limit - position >= Frames.HEADER_SIZE) {
      int length = number(position, 3);
      require(length <= Frames.LARGEST_PAYLOAD, "a frame is too large");
      int start = position + Frames.HEADER_SIZE;
      if (start + length > limit) {
        return;
      }
      frame(bytes[position + 3], bytes[position + 4], positive(position + 5), start, length);
      position = start + length;
    }
  }

  private void frame(int type, int flags, int stream, int start, int length) throws IOException {
    require(
        blockStream == 0
            ? type != Frames.CONTINUATION
            : type == Frames.CONTINUATION && stream == blockStream,
        "a header block is broken up");
    switch (type) {
      case Frames.DATA, Frames.HEADERS -> content(type, flags, stream, start, start + length);
      case Frames.CONTINUATION -> fragment(flags, start, start + length);
      case Frames.RST_STREAM -> {
        require(length == 4, "a RST_STREAM has the wrong size");
        connection.onReset(stream, number(start, 4));
      }
      case Frames.SETTINGS -> {
        require(length % 6 == 0, "a SETTINGS has the wrong size");
        if ((flags & Frames.ACK) == 0) {
          connection.onSettings();
          for (int at = start; at < start + length; at += 6) {
            connection.onSetting(number(at, 2), Integer.toUnsignedLong(number(at + 2, 4)));
          }
        }
      }
      case Frames.PING -> {
        require(length == 8, "a PING has the wrong size");
        if ((flags & Frames.ACK) == 0) {
          long high = number(start, 4);
          connection.onPing(high << 32 | Integer.toUnsignedLong(number(start + 4, 4)));
        }
      }
      case Frames.GOAWAY -> {
        require(length >= 8, "a GOAWAY has the wrong size");
        connection.onGoAway(positive(start));
      }
      case Frames.WINDOW_UPDATE -> {
        require(length == 4, "a WINDOW_UPDATE has the wrong size");
        connection.onWindowUpdate(stream, positive(start));
      }
      default -> {
        // Priorities and extensions may be ignored.
      }
    }
  }

  private void content(int type, int flags, int stream, int start, int end) throws IOException {
    boolean isPadded = (flags & Frames.PADDED) != 0;
    boolean hasPriority = type == Frames.HEADERS && (flags & Frames.PRIORITY) != 0;
    int from = start + (isPadded ? 1 : 0) + (hasPriority ? 5 : 0);
    int to = end - (isPadded && start < end ? number(start, 1) : 0);
    require(stream != 0 && from <= to, "a frame is malformed");
    boolean ends = (flags & Frames.END_STREAM) != 0;
    if (type == Frames.DATA) {
      connection.onData(stream, Arrays.copyOfRange(bytes, from, to), end - start, ends);
    } else {
      blockStream = stream;
      blockEndsStream = ends;
      fragment(flags, from, to);
    }
  }

  private void fragment(int flags, int from, int to) throws IOException {
    block.write(bytes, from, to - from);
    require(block.size() <= LARGEST_HEADER_BLOCK, "its headers are over 64 MB");
    if ((flags & Frames.END_HEADERS) == 0) {
      return;
    }
    List<Headers.Field> fields = new ArrayList<>();
    hpack.decode(
        new ByteArrayInputStream(block.toByteArray()),
        (name, value, isSensitive) -> fields.add(new Headers.Field(text(name), text(value))));
    boolean isCutShort = hpack.endHeaderBlock();
    require(!isCutShort, "its headers are over 64 MB");
    connection.onHeaders(blockStream, new Headers(fields), blockEndsStream);
    block = new ByteArrayOutputStream();
    blockStream = 0;
  }

  private static String text(byte[] encoded) {
    return new String(encoded, StandardCharsets.ISO_8859_1);
  }

  /** Reads 31 bits, after one that is reserved. */
  private int positive(int at) {
    return number(at, 4) & Integer.MAX_VALUE;
  }

  private int number(int at, int width) {
    int number = 0;
    for (int i = at; i < at + width; i++) {
      number = number << 8 | Byte.toUnsignedInt(bytes[i]);
    }
    return number;
  }

  private static void require(boolean holds, String otherwise) throws ProtocolException {
    if (!holds) {
      throw new ProtocolException(otherwise);
    }
  }
}
