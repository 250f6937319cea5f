package dev.overbridge.diff;

import dev.overbridge.finding.Location;
import dev.overbridge.property.PropertyPath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Collects what the rules find. What holds for an input and for its output is one change. */
final class SchemaChanges {
  private final Map<List<Object>, SchemaChange> byKey = new HashMap<>();
  private final SortedSet<Addition> additions = new TreeSet<>();
  private final Set<Member> withUnlistedPaths = new HashSet<>();

  SchemaChange ofProperty(
      DiffRule rule, Member member, Role role, PropertyPath path, String predicate, Location at) {
    SchemaChange change = ofMember(rule, member, path, predicate, at);
    change.roles.add(role);
    return change;
  }

  SchemaChange ofMember(
      DiffRule rule, Member member, @Nullable PropertyPath path, String message, Location at) {
    List<Object> key =
        List.of(rule, member.oldToken(), member.token(), String.valueOf(path), message);
    SchemaChange change = byKey.get(key);
    if (change == null) {
      change = new SchemaChange(rule, member, path, message, at);
      byKey.put(key, change);
    }
    return change;
  }

  void added(Addition.Kind kind, String token, String path) {
    additions.add(new Addition(kind, token, path));
  }

  /** Notes that the walk of a member left out a path to a type that it had been in. */
  void leftOutPaths(Member member) {
    withUnlistedPaths.add(member);
  }

  boolean hasUnlistedPaths(Member member) {
    return withUnlistedPaths.contains(member);
  }

  List<SchemaChange> all() {
    return new ArrayList<>(byKey.values());
  }

  SortedSet<Addition> additions() {
    return additions;
  }
}
