package dev.overbridge.json;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The members of a large object, for when only some will be looked at. */
public final class MemberIndex {
  private final List<JsonValue> members;
  private final StringIndex keys;

  public MemberIndex(JsonValue object) {
    StringSpans spans = new StringSpans();
    members = object.entries(spans);
    keys = new StringIndex(object.document.bytes, spans, UnaryOperator.identity());
  }

  public @Nullable JsonValue get(String key) {
    List<Integer> found = keys.find(key);
    if (found.size() > 1) {
      throw members.get(found.get(1)).repeated();
    }
    return found.isEmpty() ? null : members.get(found.get(0));
  }

  /** Returns the members in the order of the file. */
  public List<JsonValue> all() {
    return members;
  }

  /** Returns the member whose value holds a byte offset, or null. */
  public @Nullable JsonValue around(int offset) {
    int low = 0;
    int high = members.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      JsonValue member = members.get(middle);
      if (member.spans(offset)) {
        return member;
      } else if (member.start < offset) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return null;
  }
}
