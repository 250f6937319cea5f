package dev.overbridge.json;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A value in a {@link JsonDocument}. Asking for the wrong kind throws {@link BadInputException}
 * with the value's place, and never with the value.
 *
 * <p>An absent key gives a missing value at its parent's place. Missing and null values read as
 * empty objects and arrays and as false, so optional parts need no checks. {@link #get} goes
 * through all keys: keep {@link #members} to look up many of a large object.
 */
public final class JsonValue {
  /** What a value is. */
  public enum Kind {
    OBJECT("an object"),
    ARRAY("an array"),
    STRING("a string"),
    NUMBER("a number"),
    BOOLEAN("true or false"),
    NULL("null"),
    MISSING("missing");

    private final String phrase;

    Kind(String phrase) {
      this.phrase = phrase;
    }
  }

  final JsonDocument document;
  private final @Nullable String key;

  /** The offset of the key's opening quote, or -1 for an element or the root. */
  final int keyStart;

  final int start;
  final int end;
  private final int container;

  /** What {@link #get} last listed, or each call would step through every description again. */
  private @Nullable List<JsonValue> listed;

  JsonValue(
      JsonDocument document,
      @Nullable String key,
      int keyStart,
      int start,
      int end,
      int container) {
    this.document = document;
    this.key = key;
    this.keyStart = keyStart;
    this.start = start;
    this.end = end;
    this.container = container;
  }

  public Kind kind() {
    if (start == end) {
      return Kind.MISSING;
    }
    return switch (document.bytes[start]) {
      case '{' -> Kind.OBJECT;
      case '[' -> Kind.ARRAY;
      case '"' -> Kind.STRING;
      case 't', 'f' -> Kind.BOOLEAN;
      case 'n' -> Kind.NULL;
      default -> Kind.NUMBER;
    };
  }

  /** Returns whether this is neither missing nor null. */
  public boolean isPresent() {
    return start != end && document.bytes[start] != 'n';
  }

  public boolean isObject() {
    return kind() == Kind.OBJECT;
  }

  /** Returns the key that holds this value in its object, or an empty string. */
  public String key() {
    if (key != null) {
      return key;
    }
    return keyStart < 0 ? "" : JsonStrings.decode(document.bytes, keyStart);
  }

  /** Returns the member of an object, or a missing value. */
  public JsonValue get(String name) {
    List<JsonValue> entries = listed;
    if (entries == null) {
      // An immutable list can be shared with another thread without a lock.
      entries = List.copyOf(children(Kind.OBJECT, null));
      listed = entries;
    }
    JsonValue found = null;
    for (int i = 0; i < entries.size(); i++) {
      JsonValue member = entries.get(i);
      if (JsonStrings.is(document.bytes, member.keyStart, name)) {
        if (found != null) {
          throw member.repeated();
        }
        found = member;
      }
    }
    return found != null ? found : new JsonValue(document, name, keyStart, start, start, -1);
  }

  /** Returns an object's members by key, in the order of the file. */
  public Map<String, JsonValue> members() {
    List<JsonValue> entries = entries();
    Map<String, JsonValue> members = new LinkedHashMap<>(entries.size() * 4 / 3 + 1);
    for (JsonValue member : entries) {
      if (members.put(member.key(), member) != null) {
        throw member.repeated();
      }
    }
    return members;
  }

  /** Returns an object's members without decoding their keys, repeated ones included. */
  public List<JsonValue> entries() {
    List<JsonValue> known = listed;
    return known != null ? known : Collections.unmodifiableList(children(Kind.OBJECT, null));
  }

  /** Also notes where the keys lie. */
  List<JsonValue> entries(StringSpans keys) {
    return children(Kind.OBJECT, keys);
  }

  public List<JsonValue> elements() {
    return children(Kind.ARRAY, null);
  }

  /** Returns an array of strings. */
  public List<String> strings() {
    List<String> strings = new ArrayList<>();
    for (JsonValue element : elements()) {
      strings.add(element.string());
    }
    return strings;
  }

  public String string() {
    expect(Kind.STRING);
    return JsonStrings.decode(document.bytes, start);
  }

  public @Nullable String stringOrNull() {
    return isPresent() ? string() : null;
  }

  public String stringOr(String absent) {
    return isPresent() ? string() : absent;
  }

  public boolean isTrue() {
    if (!isPresent()) {
      return false;
    }
    expect(Kind.BOOLEAN);
    return document.bytes[start] == 't';
  }

  public long longOr(long absent) {
    if (!isPresent()) {
      return absent;
    }
    expect(Kind.NUMBER);
    try {
      return Long.parseLong(raw());
    } catch (NumberFormatException e) {
      throw error(subject() + " should be a whole number.");
    }
  }

  /** Returns this value as a tree. Numbers keep their full precision. */
  public JsonNode tree() {
    return JsonTrees.of(this);
  }

  /** Returns the value's text as it stands in the file. */
  public String raw() {
    return new String(document.bytes, start, end - start, StandardCharsets.UTF_8);
  }

  /** Returns whether two values, of any documents, are written with the very same bytes. */
  public boolean sameBytes(JsonValue other) {
    return Arrays.equals(document.bytes, start, end, other.document.bytes, other.start, other.end);
  }

  /** Returns whether two members of objects have the very same bytes, their keys included. */
  public boolean sameMember(JsonValue other) {
    return Arrays.equals(
        document.bytes, keyStart, end, other.document.bytes, other.keyStart, other.end);
  }

  /** Returns the byte offset where the value starts, which identifies it in its document. */
  public int offset() {
    return start;
  }

  /** Returns whether a byte offset lies within this value. */
  public boolean spans(int offset) {
    return start <= offset && offset < end;
  }

  /** Returns the place of the value's key, or of the value if it has none. */
  public Location location() {
    return document.locate(keyStart < 0 ? start : keyStart);
  }

  /** Returns the place of the value itself, after any key. */
  public Location valueLocation() {
    return document.locate(start);
  }

  public BadInputException error(String message) {
    return new BadInputException(location(), message);
  }

  BadInputException repeated() {
    return error("The key \"" + key() + "\" is repeated.");
  }

  private String subject() {
    return key == null && keyStart < 0 ? "This value" : "\"" + key() + "\"";
  }

  private void expect(Kind expected) {
    if (kind() != expected) {
      throw error(subject() + " should be " + expected.phrase + ", but is " + kind().phrase + ".");
    }
  }

  private List<JsonValue> children(Kind expected, @Nullable StringSpans keys) {
    if (!isPresent()) {
      return List.of();
    }
    expect(expected);
    byte[] bytes = document.bytes;
    List<JsonValue> children = new ArrayList<>();
    int next = container + 1;
    int at = JsonScanner.skipSpace(bytes, start + 1);
    while (at < end - 1) {
      int childKey = -1;
      if (expected == Kind.OBJECT) {
        childKey = at;
        int stop = JsonStrings.nextSpecial(bytes, at + 1);
        boolean plain = bytes[stop] == '"';
        if (keys != null) {
          keys.add(at, plain ? stop : StringSpans.ESCAPED);
        }
        int colon = JsonScanner.skipSpace(bytes, plain ? stop + 1 : JsonStrings.end(bytes, at));
        at = JsonScanner.skipSpace(bytes, colon + 1);
      }
      JsonValue child = child(childKey, at, next);
      if (child.container >= 0) {
        next = document.containerAfter(next);
      }
      children.add(child);
      at = JsonScanner.skipSpace(bytes, child.end);
      at = JsonScanner.skipSpace(bytes, bytes[at] == ',' ? at + 1 : at);
    }
    return children;
  }

  private JsonValue child(int childKey, int at, int next) {
    byte[] bytes = document.bytes;
    if (bytes[at] == '{' || bytes[at] == '[') {
      return new JsonValue(document, null, childKey, at, document.containerEnd(next), next);
    }
    int stop = at;
    if (bytes[at] == '"') {
      stop = JsonStrings.end(bytes, at);
    } else {
      while (bytes[stop] > ' ' && bytes[stop] != ',' && bytes[stop] != '}' && bytes[stop] != ']') {
        stop++;
      }
    }
    return new JsonValue(document, null, childKey, at, stop, -1);
  }
}
