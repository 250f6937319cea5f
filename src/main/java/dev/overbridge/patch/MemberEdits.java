package dev.overbridge.patch;

import dev.overbridge.json.JsonEdits;
import dev.overbridge.json.JsonValue;
import dev.overbridge.schema.Slot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sets and removes members of declarations. A new member goes where tfgen would write it. */
final class MemberEdits {
  /** The last keys of a property, in tfgen's order. */
  private static final List<String> PROPERTY_ORDER =
      List.of(
          "default",
          "defaultInfo",
          "deprecationMessage",
          "language",
          "secret",
          "replaceOnChanges",
          "willReplaceOnChanges");

  /** The same for a resource or a type. */
  private static final List<String> OBJECT_ORDER =
      List.of(
          "required",
          "plain",
          "language",
          "isOverlay",
          "overlaySupportedLanguages",
          "inputProperties",
          "requiredInputs",
          "plainInputs",
          "stateInputs",
          "listInputs",
          "aliases",
          "deprecationMessage",
          "isComponent",
          "methods");

  /** What happens to one declaration. */
  private record Changes(
      JsonValue owner, List<String> order, Map<String, Object> values, Set<String> removed) {}

  private final JsonEdits edits;
  private final Map<Integer, Changes> byOwner = new LinkedHashMap<>();

  MemberEdits(JsonEdits edits) {
    this.edits = edits;
  }

  void set(Slot slot, Object value) {
    changesOf(slot).values().put(slot.key(), value);
  }

  void remove(Slot slot) {
    if (slot.value().kind() != JsonValue.Kind.MISSING) {
      changesOf(slot).removed().add(slot.key());
    }
  }

  /** Returns whether {@link #set} would exactly undo {@link #remove}. */
  boolean canPutBack(Slot slot) {
    JsonValue after = predecessor(slot.owner().entries(), orderOf(slot), slot.key());
    return after != null
        && after.offset() < slot.value().offset()
        && edits.isSpacedAsInserted(slot.owner(), after, slot.value());
  }

  private Changes changesOf(Slot slot) {
    Changes changes = byOwner.get(slot.owner().offset());
    if (changes == null) {
      changes = new Changes(slot.owner(), orderOf(slot), new HashMap<>(), new HashSet<>());
      byOwner.put(slot.owner().offset(), changes);
    }
    return changes;
  }

  private static List<String> orderOf(Slot slot) {
    return slot.inProperty() ? PROPERTY_ORDER : OBJECT_ORDER;
  }

  void finish() {
    for (Changes changes : byOwner.values()) {
      write(changes);
    }
  }

  private void write(Changes changes) {
    JsonValue owner = changes.owner();
    List<JsonValue> kept = new ArrayList<>();
    for (JsonValue member : owner.entries()) {
      if (!changes.removed().contains(member.key())) {
        kept.add(member);
      }
    }
    Map<String, Object> values = new LinkedHashMap<>();
    for (String key : changes.order()) {
      if (changes.values().containsKey(key)) {
        values.put(key, changes.values().get(key));
      }
    }
    if (kept.isEmpty()) {
      edits.set(owner, values);
      return;
    }
    for (Map.Entry<String, Object> value : values.entrySet()) {
      String key = value.getKey();
      if (owner.get(key).kind() != JsonValue.Kind.MISSING) {
        edits.set(owner.get(key), value.getValue());
      } else {
        edits.insert(owner, predecessor(kept, changes.order(), key), key, value.getValue());
      }
    }
    if (!changes.removed().isEmpty()) {
      edits.remove(owner, changes.removed());
    }
  }

  /** Returns the last of the members that tfgen writes before a key, or null. */
  private static @Nullable JsonValue predecessor(
      List<JsonValue> members, List<String> order, String key) {
    JsonValue last = null;
    for (JsonValue member : members) {
      if (order.indexOf(member.key()) < order.indexOf(key)) {
        last = member;
      }
    }
    return last;
  }
}
