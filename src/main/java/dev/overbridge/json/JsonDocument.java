package dev.overbridge.json;

import dev.overbridge.files.Content;
import dev.overbridge.files.Encoding;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * Valid JSON, kept as its bytes. Values are read on demand and know their offsets, which gives
 * every message a line and every edit a byte range.
 */
public final class JsonDocument {
  private final String name;
  private final Charset charset;
  final byte[] bytes;
  private final int[] containers;
  final StringSpans references;
  private final JsonValue root;
  private @Nullable LineIndex lines;

  private JsonDocument(String name, byte[] bytes, Charset charset) {
    this.name = name;
    this.bytes = bytes;
    this.charset = charset;
    int start = JsonScanner.skipSpace(bytes, LineIndex.textStart(bytes));
    if (start == bytes.length) {
      throw new BadInputException(Location.of(name), "The file is empty, and should hold JSON.");
    }
    JsonScanner scanner = new JsonScanner(bytes);
    int end;
    try {
      end = scanner.scan(start);
    } catch (JsonScanner.SyntaxError e) {
      throw new BadInputException(
          new LineIndex(name, bytes).locate(e.offset), "Not valid JSON: " + e.getMessage());
    }
    this.containers = scanner.containers;
    this.references = scanner.references;
    this.root = new JsonValue(this, null, -1, start, end, 0);
  }

  /** Checks the syntax of UTF-8 or UTF-16 JSON, with or without a byte-order mark. */
  public static JsonDocument parse(Content content) {
    Charset charset = Encoding.of(content);
    byte[] utf8 =
        charset.equals(StandardCharsets.UTF_8)
            ? content.bytes()
            : ("\ufeff" + content.text()).getBytes(StandardCharsets.UTF_8);
    return new JsonDocument(content.name(), utf8, charset);
  }

  /** Returns whether the content starts as a JSON object or array does. */
  public static boolean looksLikeJson(Content content) {
    byte[] bytes = content.bytes();
    if (!Encoding.of(content).equals(StandardCharsets.UTF_8)) {
      bytes = content.text().getBytes(StandardCharsets.UTF_8);
    }
    int start = JsonScanner.skipSpace(bytes, LineIndex.textStart(bytes));
    return start < bytes.length && (bytes[start] == '{' || bytes[start] == '[');
  }

  public String name() {
    return name;
  }

  public JsonValue root() {
    return root;
  }

  /** Returns the encoding of the file. Offsets always count its UTF-8 form. */
  Charset charset() {
    return charset;
  }

  int containerEnd(int container) {
    return containers[2 * container];
  }

  int containerAfter(int container) {
    return containers[2 * container + 1];
  }

  synchronized Location locate(int offset) {
    if (lines == null) {
      lines = new LineIndex(name, bytes);
    }
    return lines.locate(offset);
  }
}
