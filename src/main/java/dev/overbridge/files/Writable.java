package dev.overbridge.files;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Output that can be written more than once, without being held in memory whole. */
public interface Writable {
  void writeTo(OutputStream out) throws IOException;

  static Writable of(String text) {
    return out -> out.write(text.getBytes(StandardCharsets.UTF_8));
  }

  /** Writes a range in pieces, as the JDK copies each write to a native buffer of its size. */
  static void copy(byte[] bytes, int from, int to, OutputStream out) throws IOException {
    int piece = 256 * 1024;
    for (int at = from; at < to; at += piece) {
      out.write(bytes, at, Math.min(piece, to - at));
    }
  }
}
