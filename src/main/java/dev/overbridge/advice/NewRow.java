package dev.overbridge.advice;

import dev.overbridge.behaviour.ObjectFacts;
import dev.overbridge.behaviour.ResourceBehaviour;
import dev.overbridge.table.Directive;
import dev.overbridge.text.Glob;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Keys that {@code audit --write} adds to a table for one resource type.
 *
 * @param names those under which the table may have a row for the type, the one for a new row first
 * @param keys by name, with values of texts, switches, lists and maps
 * @param isCommentedOut for keys that change deployments, which only the table's owner may switch
 *     on
 */
public record NewRow(
    String token,
    List<String> names,
    String reason,
    Map<String, Object> keys,
    boolean isCommentedOut) {
  static NewRow of(ObjectFacts type, String reason, Map<String, Object> keys) {
    Set<String> names = new LinkedHashSet<>(List.of(type.token()));
    for (Directive directive : type.row().directives()) {
      if (!Glob.isPattern(directive.origin().row())) {
        names.add(directive.origin().row());
      }
    }
    names.add(type.rowName());
    if (type instanceof ResourceBehaviour known) {
      String name = known.provider().names().likelyName(type.token());
      if (known.provider().names().tokens(name).equals(List.of(type.token()))) {
        names.add(name);
      }
    }
    return new NewRow(type.token(), List.copyOf(names), reason, keys, false);
  }

  Map<String, Object> withReason() {
    Map<String, Object> all =
        new LinkedHashMap<>(reason.isEmpty() ? Map.of() : Map.of("reason", reason));
    all.putAll(keys);
    return all;
  }
}
