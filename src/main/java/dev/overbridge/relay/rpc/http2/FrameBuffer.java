package dev.overbridge.relay.rpc.http2;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Frames that wait to be sent, so that one write carries many. Not safe for several threads. */
final class FrameBuffer {
  private static final int FIRST_CAPACITY = 512;
  private static final int LARGEST_KEPT = 1 << 20;

  private static final int HPACK_TABLE_SIZE_ZERO = 0x20;
  private static final int HPACK_LITERAL = 0;
  private static final int HPACK_LONG_LENGTH = 127;

  private byte[] bytes = new byte[FIRST_CAPACITY];
  private int size;

  int size() {
    return size;
  }

  void preface() {
    put(Frames.PREFACE, 0, Frames.PREFACE.length);
  }

  void settings(int streamWindow) {
    begin(12, Frames.SETTINGS, 0, 0);
    putNumber(Frames.ENABLE_PUSH, 2);
    putNumber(0, 4);
    putNumber(Frames.INITIAL_WINDOW_SIZE, 2);
    putNumber(streamWindow, 4);
  }

  void settingsAck() {
    begin(0, Frames.SETTINGS, Frames.ACK, 0);
  }

  void pingAck(long payload) {
    begin(8, Frames.PING, Frames.ACK, 0);
    putNumber(payload, 8);
  }

  void windowUpdate(int stream, int increment) {
    begin(4, Frames.WINDOW_UPDATE, 0, stream);
    putNumber(increment, 4);
  }

  void reset(int stream, int errorCode) {
    begin(4, Frames.RST_STREAM, 0, stream);
    putNumber(errorCode, 4);
  }

  void data(int stream, byte[] data, int offset, int length, boolean ends) {
    begin(length, Frames.DATA, ends ? Frames.END_STREAM : 0, stream);
    put(data, offset, length);
  }

  /**
   * Adds a header block. It has only literals, so no call depends on what was sent for another, and
   * nothing is spent on compressing what goes over loopback.
   */
  void headers(int stream, Headers headers, boolean ends) {
    FrameBuffer block = new FrameBuffer();
    block.putNumber(HPACK_TABLE_SIZE_ZERO, 1);
    for (Headers.Field field : headers.fields()) {
      block.putNumber(HPACK_LITERAL, 1);
      block.putText(field.name());
      block.putText(field.value());
    }
    // Half a block would break the connection, so memory must not run out in the middle.
    reserve(block.size + Frames.HEADER_SIZE * (1 + block.size / Frames.LARGEST_PAYLOAD));
    for (int offset = 0; offset < block.size; offset += Frames.LARGEST_PAYLOAD) {
      int length = Math.min(block.size - offset, Frames.LARGEST_PAYLOAD);
      int flags =
          (offset == 0 && ends ? Frames.END_STREAM : 0)
              | (offset + length == block.size ? Frames.END_HEADERS : 0);
      begin(length, offset == 0 ? Frames.HEADERS : Frames.CONTINUATION, flags, stream);
      put(block.bytes, offset, length);
    }
  }

  /** Writes the frames, and forgets them. */
  void moveTo(OutputStream out) throws IOException {
    int length = size;
    size = 0;
    out.write(bytes, 0, length);
    if (bytes.length > LARGEST_KEPT) {
      bytes = new byte[FIRST_CAPACITY];
    }
  }

  private void begin(int length, int type, int flags, int stream) {
    reserve(Frames.HEADER_SIZE + length);
    putNumber(length << 8 | type, 4);
    putNumber((long) flags << 32 | stream, 5);
  }

  /** A string of RFC 7541, section 5.2. */
  private void putText(String text) {
    byte[] encoded = text.getBytes(StandardCharsets.ISO_8859_1);
    int rest = encoded.length;
    if (rest >= HPACK_LONG_LENGTH) {
      putNumber(HPACK_LONG_LENGTH, 1);
      for (rest -= HPACK_LONG_LENGTH; rest >= 0x80; rest >>= 7) {
        putNumber(rest | 0x80, 1);
      }
    }
    putNumber(rest, 1);
    put(encoded, 0, encoded.length);
  }

  private void putNumber(long number, int width) {
    reserve(width);
    for (int shift = 8 * (width - 1); shift >= 0; shift -= 8) {
      bytes[size++] = (byte) (number >> shift);
    }
  }

  private void put(byte[] source, int offset, int length) {
    reserve(length);
    System.arraycopy(source, offset, bytes, size, length);
    size += length;
  }

  private void reserve(int more) {
    if (more > bytes.length - size) {
      bytes = Arrays.copyOf(bytes, Math.max(size + more, 2 * bytes.length));
    }
  }
}
