package dev.overbridge.diff;

import dev.overbridge.json.JsonValue;
import dev.overbridge.json.References;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Shape;
import dev.overbridge.schema.TypeRef;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Supplier;

/**
 * Which named types changed, came or went. Properties that use no changed type can then be skipped,
 * and a type that went with its resource is not reported a second time.
 */
final class NamedTypeChanges {
  private final PulumiSchema before;
  private final PulumiSchema after;
  private final SortedSet<String> changed = new TreeSet<>();
  private final SortedSet<String> gone = new TreeSet<>();
  private final SortedSet<String> added = new TreeSet<>();

  /** The offsets, in the new schema, of the references that lead to a changed type. */
  private final NavigableSet<Integer> leads = new TreeSet<>();

  private final Set<String> dropped = new HashSet<>();
  private final Set<String> accountedFor = new HashSet<>();
  private final Set<String> compared = new HashSet<>();
  private final Set<List<Object>> claimed = new HashSet<>();

  NamedTypeChanges(Release before, Release after, Supplier<References> references) {
    this.before = before.schema();
    this.after = after.schema();
    if (!section(this.before).sameBytes(section(this.after))) {
      sortOut();
    }
    if (!changed.isEmpty()) {
      traceChanges(references.get());
    }
  }

  private static JsonValue section(PulumiSchema schema) {
    return schema.document().root().get("types");
  }

  /** Two releases list most types in the same order, so the next one is tried before the index. */
  private void sortOut() {
    List<JsonValue> now = after.typeIndex().all();
    BitSet kept = new BitSet(now.size());
    int next = 0;
    for (JsonValue type : before.typeIndex().all()) {
      if (next < now.size() && type.sameMember(now.get(next))) {
        kept.set(next++);
        continue;
      }
      String token = type.key();
      if (next == now.size() || !now.get(next).key().equals(token)) {
        JsonValue found = after.typeIndex().get(token);
        if (found == null) {
          gone.add(token);
          continue;
        }
        next = Collections.binarySearch(now, found, Comparator.comparingInt(JsonValue::offset));
      }
      if (!JsonEquality.same(type, now.get(next))) {
        changed.add(token);
      }
      kept.set(next++);
    }
    for (int i = kept.nextClearBit(0); i < now.size(); i = kept.nextClearBit(i + 1)) {
      added.add(now.get(i).key());
    }
  }

  private void traceChanges(References references) {
    Set<String> seen = new HashSet<>(changed);
    Deque<String> pending = new ArrayDeque<>(changed);
    while (!pending.isEmpty()) {
      for (int offset : references.to("#/types/" + pending.remove())) {
        leads.add(offset);
        JsonValue holder = after.typeIndex().around(offset);
        if (holder != null && seen.add(holder.key())) {
          pending.add(holder.key());
        }
      }
    }
  }

  boolean differ() {
    return !changed.isEmpty() || !gone.isEmpty() || !added.isEmpty();
  }

  /** Returns whether a declaration of the new schema uses a changed type, at any depth. */
  boolean leadsToChange(JsonValue declaration) {
    Integer next = leads.ceiling(declaration.offset());
    return next != null && declaration.spans(next);
  }

  boolean isGone(String token) {
    return gone.contains(token);
  }

  /** Notes that the walk compared an old type with a new one. */
  void compared(String oldToken, String newToken) {
    if (oldToken.equals(newToken)) {
      compared.add(oldToken);
    } else {
      accountedFor.add(oldToken);
      added.remove(newToken);
    }
  }

  /** Returns true just once for a pair of types in a role. */
  boolean claim(String oldToken, String newToken, Role role) {
    return claimed.add(List.of(oldToken, newToken, role));
  }

  /** Notes that a finding already covers the removal of a type, and of the types inside it. */
  void dropped(TypeRef type) {
    Deque<TypeRef> pending = new ArrayDeque<>(List.of(type));
    while (!gone.isEmpty() && !pending.isEmpty()) {
      TypeRef next = pending.remove();
      pending.addAll(next.parts());
      Shape shape =
          next.kind() == TypeRef.Kind.NAMED && dropped.add(next.name())
              ? before.objectType(next)
              : null;
      if (shape != null) {
        for (Property property : shape.properties().values()) {
          pending.add(property.type());
        }
      }
    }
  }

  void dropped(Shape shape) {
    for (Property property : shape.properties().values()) {
      dropped(property.type());
    }
  }

  /** Returns whether a type is gone, and no finding tells of it yet. */
  boolean isUnexplained(String token) {
    return gone.contains(token) && !dropped.contains(token) && !accountedFor.contains(token);
  }

  boolean wasCompared(String token) {
    return compared.contains(token);
  }

  SortedSet<String> changed() {
    return changed;
  }

  SortedSet<String> gone() {
    return gone;
  }

  /** Returns the new types that are not old ones under another token. */
  SortedSet<String> added() {
    return added;
  }
}
