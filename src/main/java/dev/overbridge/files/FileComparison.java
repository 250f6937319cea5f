package dev.overbridge.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Compares output with a file as it is written, and stops reading at the first difference. */
final class FileComparison extends OutputStream {
  private final InputStream file;
  private final byte[] buffer = new byte[64 * 1024];
  private boolean same = true;

  private FileComparison(InputStream file) {
    this.file = file;
  }

  static boolean holds(Path file, Writable content) throws IOException {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      FileComparison comparison = new FileComparison(in);
      content.writeTo(comparison);
      return comparison.same && in.read() < 0;
    }
  }

  @Override
  public void write(int b) throws IOException {
    same = same && file.read() == (b & 0xff);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    for (int at = offset; same && at < offset + length; at += buffer.length) {
      int count = Math.min(buffer.length, offset + length - at);
      same =
          file.readNBytes(buffer, 0, count) == count
              && Arrays.equals(buffer, 0, count, bytes, at, at + count);
    }
  }
}
