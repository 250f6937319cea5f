package dev.overbridge.json;

import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import org.jspecify.annotations.Nullable;

/**
 * Valid JSON, kept as its bytes. Values are read on demand and know their offsets, which gives
 * every message a line and every edit a byte range.
 */
public final class JsonDocument {
  final Content content;

  /** The content in UTF-8 with no byte-order mark, which is what offsets count. */
  final byte[] bytes;

  private final int[] containers;
  final StringSpans references;
  private final JsonValue root;
  private @Nullable LineIndex lines;

  private JsonDocument(Content content) {
    this.content = content;
    this.bytes = content.utf8();
    int start = JsonScanner.skipSpace(bytes, 0);
    if (start == bytes.length) {
      throw new BadInputException(Location.of(name()), "The file is empty.");
    }
    JsonScanner scanner = new JsonScanner(bytes);
    int end;
    try {
      end = scanner.scan(start);
    } catch (JsonScanner.SyntaxError e) {
      throw new BadInputException(
          new LineIndex(name(), bytes).locate(e.offset), "Not valid JSON: " + e.getMessage());
    }
    this.containers = scanner.containers;
    this.references = scanner.references;
    this.root = new JsonValue(this, null, -1, start, end, 0);
  }

  /** Checks the syntax of UTF-8 or UTF-16 JSON, with or without a byte-order mark. */
  public static JsonDocument parse(Content content) {
    return new JsonDocument(content);
  }

  public String name() {
    return content.name();
  }

  public JsonValue root() {
    return root;
  }

  int containerEnd(int container) {
    return containers[2 * container];
  }

  int containerAfter(int container) {
    return containers[2 * container + 1];
  }

  synchronized Location locate(int offset) {
    if (lines == null) {
      lines = new LineIndex(name(), bytes);
    }
    return lines.locate(offset);
  }
}
