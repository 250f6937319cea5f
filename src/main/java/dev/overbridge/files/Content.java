package dev.overbridge.files;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** The bytes of one input, with the name that messages call it by. */
public final class Content {
  /** Offsets are ints, and the JVM's arrays end a little below 2 GiB. */
  private static final int MAX_BYTES = 2_000_000_000;

  private static final int PIECE = 256 * 1024;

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

  /** Decodes by the byte-order mark, which is dropped, and otherwise as UTF-8. */
  public String text() {
    StringWriter text = new StringWriter();
    try (UnicodeReader reader = new UnicodeReader(new ByteArrayInputStream(bytes))) {
      reader.transferTo(text);
      return text.toString();
    } catch (IOException e) {
      String lenient = new String(bytes, charset());
      int line = (int) lenient.substring(0, lenient.indexOf('\ufffd') + 1).lines().count();
      throw new BadInputException(
          new Location(name, line, 0),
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
    byte[] mark = "\ufeff".getBytes(charset());
    return Arrays.equals(mark, Arrays.copyOf(bytes, mark.length)) ? "\ufeff" : "";
  }

  public Charset charset() {
    try (UnicodeReader reader = new UnicodeReader(new ByteArrayInputStream(bytes))) {
      // The reader settles on an encoding at its first read.
      reader.read(new char[0]);
      return Charset.forName(reader.getEncoding());
    } catch (IOException e) {
      throw IoErrors.cannot("read", name, e);
    }
  }
}
