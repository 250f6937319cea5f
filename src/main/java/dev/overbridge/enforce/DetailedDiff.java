package dev.overbridge.enforce;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The entries of a detailed diff, less any whose path cannot be parsed. Mirrors detail.go. */
record DetailedDiff(List<Entry> entries) {
  record Entry(String key, PropertyPath path, PropertyDiff diff) {}

  static DetailedDiff of(Map<String, PropertyDiff> detail) {
    List<Entry> entries = new ArrayList<>();
    detail.forEach(
        (key, diff) -> {
          PropertyPath path = PropertyPath.parseOrNull(key);
          if (path != null) {
            entries.add(new Entry(key, path, diff));
          }
        });
    return new DetailedDiff(entries);
  }

  /**
   * Returns a detailed diff for an answer that has none, so that a preview can name a nested cause.
   * It covers every changed input, since the engine shows only what it lists.
   */
  static DetailedDiff ofInputs(DiffRequest request, DiffAnswer answer, Set<PropertyPath> causes) {
    List<Entry> entries = new ArrayList<>();
    for (String input : answer.changed()) {
      boolean replaces = answer.replaces().contains(input);
      edits(request, input)
          .forEach(
              (path, operation) ->
                  entries.add(
                      new Entry(spell(path), path, new PropertyDiff(operation, replaces, true))));
    }
    DetailedDiff detail = new DetailedDiff(entries);
    // If the cause is drift in the state, comparing the inputs does not find it. No detailed diff
    // is better than one that leaves the cause out.
    return causes.stream().allMatch(detail::touches) ? detail : new DetailedDiff(List.of());
  }

  boolean has(Predicate<Entry> test) {
    return entries.stream().anyMatch(test);
  }

  boolean touches(PropertyPath path) {
    return has(entry -> entry.path().overlaps(path));
  }

  /** Returns the deepest paths at which the program changes an input, lists by position. */
  static Map<PropertyPath, PropertyDiff.Operation> edits(DiffRequest request, String input) {
    Map<PropertyPath, PropertyDiff.Operation> edits = new LinkedHashMap<>();
    compare(
        PropertyPath.of(input),
        request.oldInputs().path(input),
        request.newInputs().path(input),
        edits);
    return edits;
  }

  /** Does not look inside a secret, as the keys in it would show up in the paths. */
  private static void compare(
      PropertyPath path,
      JsonNode before,
      JsonNode after,
      Map<PropertyPath, PropertyDiff.Operation> edits) {
    if (Values.isNull(before) != Values.isNull(after)) {
      edits.put(
          path, Values.isNull(before) ? PropertyDiff.Operation.ADD : PropertyDiff.Operation.DELETE);
    } else if (before.isArray() && after.isArray()) {
      for (int i = 0; i < Math.max(before.size(), after.size()); i++) {
        compare(path.index(i), before.path(i), after.path(i), edits);
      }
    } else if (Values.isPlainObject(before) && Values.isPlainObject(after)) {
      for (String key : Values.keys(before, after)) {
        compare(path.key(key), before.path(key), after.path(key), edits);
      }
    } else if (!PathValues.plain(before).equals(PathValues.plain(after))) {
      edits.put(path, PropertyDiff.Operation.UPDATE);
    }
  }

  /**
   * Writes a path as the engine does, which quotes any key but a plain word and does not escape
   * backslashes.
   */
  private static String spell(PropertyPath path) {
    StringBuilder text = new StringBuilder();
    for (PropertyPath.Step step : path.steps()) {
      if (step.kind() == PropertyPath.Kind.INDEX) {
        text.append('[').append(step.index()).append(']');
      } else if (step.key().matches("\\w+")) {
        text.append(text.isEmpty() ? "" : ".").append(step.key());
      } else {
        text.append("[\"").append(step.key().replace("\"", "\\\"")).append("\"]");
      }
    }
    return text.toString();
  }
}
