package dev.overbridge.diff;

import dev.overbridge.finding.Location;
import dev.overbridge.schema.PropertyPath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Collects what the rules find. What holds for an input and for its output is one change. */
final class Changes {
  private final Map<List<Object>, Change> byKey = new HashMap<>();
  private final SortedSet<Addition> additions = new TreeSet<>();

  Change ofProperty(
      DiffRule rule, Member member, Role role, PropertyPath path, String predicate, Location at) {
    Change change = ofMember(rule, member, path, predicate, at);
    change.roles.add(role);
    return change;
  }

  Change ofMember(
      DiffRule rule, Member member, @Nullable PropertyPath path, String message, Location at) {
    List<Object> key =
        List.of(rule, member.oldToken(), member.token(), String.valueOf(path), message);
    Change change = byKey.get(key);
    if (change == null) {
      change = new Change(rule, member, path, message, at);
      byKey.put(key, change);
    }
    return change;
  }

  void added(Addition.Kind kind, String token, String path) {
    additions.add(new Addition(kind, token, path));
  }

  List<Change> all() {
    return new ArrayList<>(byKey.values());
  }

  SortedSet<Addition> additions() {
    return additions;
  }
}
