package dev.overbridge.diff;

import dev.overbridge.json.JsonValue;
import dev.overbridge.schema.TypeRef;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Compares JSON by meaning: layout, escapes, key order and the spelling of numbers aside. */
final class JsonEquality {
  /** The lists of a schema whose order says nothing. */
  private static final Set<String> NAME_SETS =
      Set.of("required", "requiredInputs", "requiredOutputs", "defaults");

  private JsonEquality() {}

  static boolean same(JsonValue a, JsonValue b) {
    if (a.sameBytes(b)) {
      return true;
    }
    if (a.kind() != b.kind()) {
      return !a.isPresent() && !b.isPresent();
    }
    return switch (a.kind()) {
      case OBJECT -> same(a.members(), b.members());
      case ARRAY -> sameElements(a, b);
      case STRING -> a.string().equals(b.string()) || (namesProvider(a) && namesProvider(b));
      case NUMBER -> a.tree().equals(b.tree());
      case BOOLEAN, NULL, MISSING -> false;
    };
  }

  static boolean same(Map<String, JsonValue> a, Map<String, JsonValue> b) {
    if (a.size() != b.size()) {
      return false;
    }
    for (Map.Entry<String, JsonValue> member : a.entrySet()) {
      JsonValue other = b.get(member.getKey());
      if (other == null || !same(member.getValue(), other)) {
        return false;
      }
    }
    return true;
  }

  private static boolean namesProvider(JsonValue value) {
    return value.key().equals("$ref") && TypeRef.isOwnProvider(value.string());
  }

  private static boolean sameElements(JsonValue a, JsonValue b) {
    List<JsonValue> ours = a.elements();
    List<JsonValue> theirs = b.elements();
    if (NAME_SETS.contains(a.key()) && areStrings(ours) && areStrings(theirs)) {
      return new HashSet<>(a.strings()).equals(new HashSet<>(b.strings()));
    }
    boolean same = ours.size() == theirs.size();
    for (int i = 0; same && i < ours.size(); i++) {
      same = same(ours.get(i), theirs.get(i));
    }
    return same;
  }

  private static boolean areStrings(List<JsonValue> values) {
    for (JsonValue value : values) {
      if (value.kind() != JsonValue.Kind.STRING) {
        return false;
      }
    }
    return true;
  }
}
