package dev.overbridge.json;

import dev.overbridge.files.Writable;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Changes to a JSON document, as byte ranges that must not overlap. All other bytes stay as they
 * are, and {@link #remove} exactly undoes {@link #insert} in an object that had members.
 */
public final class JsonEdits implements Writable {
  private static final class Edit implements Comparable<Edit> {
    final int from;
    final int to;
    final byte[] replacement;

    Edit(int from, int to, byte[] replacement) {
      this.from = from;
      this.to = to;
      this.replacement = replacement;
    }

    @Override
    public int compareTo(Edit other) {
      return from != other.from ? Integer.compare(from, other.from) : Integer.compare(to, other.to);
    }
  }

  private final JsonDocument document;
  private final JsonStyle style;
  private final List<Edit> edits = new ArrayList<>();

  public JsonEdits(JsonDocument document, JsonStyle style) {
    this.document = document;
    this.style = style;
  }

  public boolean isEmpty() {
    return edits.isEmpty();
  }

  /** Replaces a value with JSON text. */
  public void replace(JsonValue value, String json) {
    add(value.start, value.end, json);
  }

  /** Replaces a member's value with a new one, laid out to fit. */
  public void set(JsonValue member, Object value) {
    String lead = spaceBefore(member.keyStart);
    StringBuilder text = new StringBuilder();
    JsonText.append(text, value, styleLike(member, lead), marginOf(lead));
    add(member.start, member.end, text.toString());
  }

  /** Adds a member to an object, after the member {@code after} or else first. */
  public void insert(JsonValue object, @Nullable JsonValue after, String key, Object value) {
    List<JsonValue> members = object.entries();
    if (members.isEmpty()) {
      set(object, Map.of(key, value));
      return;
    }
    JsonValue last = members.get(members.size() - 1);
    String lead = spaceBefore(last.keyStart);
    JsonStyle local = styleLike(last, lead);
    String separator = separator(members, lead, local);
    StringBuilder member = new StringBuilder();
    JsonText.append(member, Map.entry(key, value), local, marginOf(lead));
    if (after != null) {
      add(after.end, after.end, separator + member);
    } else {
      add(members.get(0).keyStart, members.get(0).keyStart, member + separator);
    }
  }

  /** Returns whether {@link #insert} would give a member back with the very space before it. */
  public boolean isSpacedAsInserted(JsonValue object, JsonValue after, JsonValue member) {
    List<JsonValue> others = new ArrayList<>();
    for (JsonValue other : object.entries()) {
      if (other.start != member.start) {
        others.add(other);
      }
    }
    JsonValue last = others.get(others.size() - 1);
    String lead = spaceBefore(last.keyStart);
    JsonStyle local = styleLike(last, lead);
    String expected =
        separator(others, lead, local) + JsonText.of(member.key(), local) + local.colon();
    return expected.equals(JsonStyle.ascii(document.bytes, after.end, member.start));
  }

  private static String separator(List<JsonValue> members, String lead, JsonStyle local) {
    return members.size() > 1 || lead.contains("\n") ? "," + lead : local.comma();
  }

  /** Removes members of an object by key. */
  public void remove(JsonValue object, Collection<String> keys) {
    List<JsonValue> members = object.entries();
    int firstKept = 0;
    while (firstKept < members.size() && keys.contains(members.get(firstKept).key())) {
      firstKept++;
    }
    if (firstKept == members.size()) {
      replace(object, "{}");
      return;
    }
    if (firstKept > 0) {
      add(members.get(0).keyStart, members.get(firstKept).keyStart, "");
    }
    for (int i = firstKept + 1; i < members.size(); i++) {
      if (keys.contains(members.get(i).key())) {
        add(members.get(i - 1).end, members.get(i).end, "");
      }
    }
  }

  @Override
  public void writeTo(OutputStream out) throws IOException {
    String mark = document.content.mark();
    if (mark.isEmpty()) {
      splice(out);
    } else {
      ByteArrayOutputStream utf8 = new ByteArrayOutputStream(document.bytes.length + 1024);
      splice(utf8);
      out.write(
          (mark + utf8.toString(StandardCharsets.UTF_8)).getBytes(document.content.charset()));
    }
  }

  private void splice(OutputStream out) throws IOException {
    Collections.sort(edits);
    int copied = 0;
    for (Edit edit : edits) {
      if (edit.from < copied) {
        throw new IllegalStateException("edits overlap at byte " + edit.from);
      }
      Writable.copy(document.bytes, copied, edit.from, out);
      out.write(edit.replacement);
      copied = edit.to;
    }
    Writable.copy(document.bytes, copied, document.bytes.length, out);
  }

  private void add(int from, int to, String text) {
    edits.add(new Edit(from, to, text.getBytes(StandardCharsets.UTF_8)));
  }

  private String spaceBefore(int offset) {
    int from = offset;
    while (from > 0 && document.bytes[from - 1] >= 0 && document.bytes[from - 1] <= ' ') {
      from--;
    }
    return offset < 0 ? "" : JsonStyle.ascii(document.bytes, from, offset);
  }

  /** A file may have some objects on one line, each spaced in its own way. */
  private JsonStyle styleLike(JsonValue member, String lead) {
    return lead.contains("\n") ? style : style.inline(!spaceBefore(member.start).isEmpty());
  }

  private static String marginOf(String lead) {
    return lead.substring(lead.lastIndexOf('\n') + 1);
  }
}
