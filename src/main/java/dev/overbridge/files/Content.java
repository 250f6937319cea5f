package dev.overbridge.files;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** The bytes of one input, with the name that messages call it by. */
public final class Content {
  /** Offsets are ints, and the JVM's arrays end a little below 2 GiB. */
  public static final int MAX_BYTES = 2_000_000_000;

  /** The JDK copies each read through a native buffer of the same size, so keep reads small. */
  private static final int CHUNK = 256 * 1024;

  private final String name;
  private final byte[] bytes;

  /** Takes {@code bytes} without a copy. */
  public Content(String name, byte[] bytes) {
    this.name = name;
    this.bytes = bytes;
  }

  public static Content of(String name, String text) {
    return new Content(name, text.getBytes(StandardCharsets.UTF_8));
  }

  public static Content read(String name, Path file) {
    if (Files.isDirectory(file)) {
      throw new BadInputException(Location.of(name), "This is a folder, not a file.");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return read(name, in, Files.size(file));
    } catch (IOException e) {
      throw IoErrors.cannot("read", name, e);
    }
  }

  public static Content read(String name, InputStream in) {
    try {
      return read(name, in, 0);
    } catch (IOException e) {
      throw IoErrors.cannot("read", name, e);
    }
  }

  private static Content read(String name, InputStream in, long expected) throws IOException {
    byte[] buffer = resize(name, new byte[0], expected);
    int size = 0;
    while (true) {
      if (size == buffer.length) {
        int next = in.read();
        if (next < 0) {
          return new Content(name, buffer);
        }
        long doubled = Math.min(Math.max(2L * size, CHUNK), MAX_BYTES);
        buffer = resize(name, buffer, Math.max(doubled, size + 1L));
        buffer[size++] = (byte) next;
      }
      int count = in.read(buffer, size, Math.min(CHUNK, buffer.length - size));
      if (count < 0) {
        return new Content(name, resize(name, buffer, size));
      }
      size += count;
    }
  }

  private static byte[] resize(String name, byte[] buffer, long size) {
    if (size > MAX_BYTES) {
      throw new BadInputException(Location.of(name), "The input is over the limit of 2 GB.");
    }
    try {
      return Arrays.copyOf(buffer, (int) size);
    } catch (OutOfMemoryError e) {
      throw IoErrors.outOfMemory(Location.of(name));
    }
  }

  public String name() {
    return name;
  }

  /** Returns the array itself, which callers must not change. */
  public byte[] bytes() {
    return bytes;
  }

  /** Decodes by the byte-order mark, which is dropped, and otherwise as UTF-8. */
  public String text() {
    return Encoding.decode(this);
  }
}
