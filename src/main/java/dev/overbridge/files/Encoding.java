package dev.overbridge.files;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Turns bytes into text: UTF-8, or the UTF-16 with a byte-order mark that Windows writes. */
public final class Encoding {
  private static final char BYTE_ORDER_MARK = '\ufeff';

  private Encoding() {}

  public static Charset of(Content content) {
    byte[] bytes = content.bytes();
    int mark = bytes.length < 2 ? -1 : (bytes[0] & 0xff) << 8 | (bytes[1] & 0xff);
    if (mark == 0xfffe) {
      return StandardCharsets.UTF_16LE;
    }
    if (mark == 0xfeff) {
      return StandardCharsets.UTF_16BE;
    }
    if (mark == 0x1f8b) {
      throw new BadInputException(
          Location.of(content.name()), "The file is compressed with gzip. Unpack it first.");
    }
    if (mark >= 0 && (bytes[0] == 0 || bytes[1] == 0)) {
      throw new BadInputException(
          Location.of(content.name()),
          "The file is binary, or UTF-16 without a byte-order mark. Save it as UTF-8.");
    }
    return StandardCharsets.UTF_8;
  }

  static String decode(Content content) {
    Charset charset = of(content);
    CharBuffer text = CharBuffer.allocate(content.bytes().length);
    if (charset.newDecoder().decode(ByteBuffer.wrap(content.bytes()), text, true).isError()) {
      int line = 1 + (int) text.flip().chars().filter(c -> c == '\n').count();
      throw new BadInputException(
          new Location(content.name(), line, 0),
          "This line is not valid " + charset.name() + ". Save the file as UTF-8.");
    }
    text.flip();
    if (text.hasRemaining() && text.charAt(0) == BYTE_ORDER_MARK) {
      text.position(1);
    }
    return text.toString();
  }
}
