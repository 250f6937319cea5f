package dev.overbridge.files;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** The bytes of one input, with the name that messages call it by. */
public final class Content {
  /** Offsets are ints, and the JVM's arrays end a little below 2 GiB. */
  private static final int MAX_BYTES = 2_000_000_000;

  private static final int PIECE = 256 * 1024;
  private static final String MARK = "\ufeff";

  private final String name;
  private final byte[] bytes;
  private @Nullable Charset charset;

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
    try (DataInputStream in = new DataInputStream(Files.newInputStream(file))) {
      if (!Files.isRegularFile(file)) {
        return read(name, in);
      }
      // In pieces, as the JDK copies each read through a native buffer of the same size.
      byte[] bytes = new byte[withinLimit(name, Files.size(file))];
      for (int at = 0; at < bytes.length; at += PIECE) {
        in.readFully(bytes, at, Math.min(PIECE, bytes.length - at));
      }
      return new Content(name, bytes);
    } catch (IOException e) {
      throw IoErrors.cannot("read", name, e);
    } catch (OutOfMemoryError e) {
      throw IoErrors.outOfMemory(Location.of(name));
    }
  }

  public static Content read(String name, InputStream in) {
    try {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      withinLimit(name, bytes.length);
      return new Content(name, bytes);
    } catch (IOException e) {
      throw IoErrors.cannot("read", name, e);
    } catch (OutOfMemoryError e) {
      throw IoErrors.outOfMemory(Location.of(name));
    }
  }

  private static int withinLimit(String name, long size) {
    if (size > MAX_BYTES) {
      throw new BadInputException(Location.of(name), "The input is over the limit of 2 GB.");
    }
    return (int) size;
  }

  public String name() {
    return name;
  }

  /** Returns the array itself, which callers must not change. */
  public byte[] bytes() {
    return bytes;
  }

  /** Returns the text, without any byte-order mark. */
  public String text() {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    try {
      return charset().newDecoder().decode(in).toString().substring(mark().length());
    } catch (CharacterCodingException e) {
      // The decoder stops at the fault, so what it has read gives the line.
      long breaks = charset().decode(in.flip()).chars().filter(c -> c == '\n').count();
      throw new BadInputException(
          new Location(name, 1 + (int) breaks, 0),
          "This line is not valid "
              + charset().name()
              + ". Save the file as UTF-8, or as UTF-16 with a byte-order mark.");
    }
  }

  /** Returns the text in UTF-8 with no mark: the array itself, where it is that already. */
  public byte[] utf8() {
    return mark().isEmpty() ? bytes : text().getBytes(StandardCharsets.UTF_8);
  }

  /** Returns the byte-order mark, which an edited file must keep, or the empty text. */
  public String mark() {
    return new String(bytes, 0, Math.min(bytes.length, 3), charset()).startsWith(MARK) ? MARK : "";
  }

  /** Returns the encoding that the byte-order mark names, or else UTF-8. */
  public Charset charset() {
    if (charset == null) {
      try (UnicodeReader reader = new UnicodeReader(new ByteArrayInputStream(bytes))) {
        // The reader settles on an encoding at its first read.
        reader.read(new char[0]);
        charset = Charset.forName(reader.getEncoding());
      } catch (IOException e) {
        throw IoErrors.cannot("read", name, e);
      }
    }
    return charset;
  }
}
