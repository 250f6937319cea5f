package dev.overbridge.plan.wrapper;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.json.JsonText;
import dev.overbridge.plan.value.Layout;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The values at a path, whatever their order. */
public final class Found {
  private final List<String> texts = new ArrayList<>();
  private boolean unknown;

  private Found() {}

  /** Returns a search of some values that remembers its answers. */
  public static Function<PropertyPath, Found> in(JsonNode values) {
    Map<PropertyPath, Found> known = new HashMap<>();
    return path -> known.computeIfAbsent(path, absent -> at(values, path, Ignores.NONE));
  }

  static Found at(JsonNode inputs, PropertyPath path, Ignores ignores) {
    Found found = new Found();
    found.collect(inputs, path.steps(), "", ignores);
    Collections.sort(found.texts);
    return found;
  }

  public boolean isEmpty() {
    return texts.isEmpty() && !unknown;
  }

  boolean hasUnknown() {
    return unknown;
  }

  /** Returns whether these values are known, and are the other's. */
  public boolean matches(Found other) {
    return !unknown && texts.equals(other.texts);
  }

  /** A value is labelled with the map keys on the way to it. An index only says in what order. */
  private void collect(JsonNode value, List<PropertyPath.Step> path, String keys, Ignores ignores) {
    if (value.isMissingNode() || ignores.cover(path)) {
      return;
    }
    if (Values.isUnknown(value) || path.isEmpty()) {
      String text = text(value, ignores);
      if (!text.isEmpty()) {
        texts.add(keys + text);
      }
      return;
    }
    PropertyPath.Step step = path.get(0);
    List<PropertyPath.Step> rest = path.subList(1, path.size());
    switch (step.kind()) {
      case EACH_ELEMENT -> {
        for (int i = 0; value.isArray() && i < value.size(); i++) {
          collect(value.path(i), rest, keys, ignores.below(i));
        }
      }
      case EACH_KEY -> {
        for (String key : Values.keys(value)) {
          collect(value.path(key), rest, keys + JsonText.compact(key), ignores.below(key));
        }
      }
      case KEY -> collect(value.path(step.key()), rest, keys, ignores.below(step));
      case INDEX -> collect(value.path(step.index()), rest, keys, ignores.below(step));
    }
  }

  /** Null and an empty list give no text. */
  private String text(JsonNode value, Ignores ignores) {
    if (Values.isNull(value) || ignores.cover(List.of())) {
      return "";
    }
    if (value.isValueNode()) {
      unknown |= Values.isUnknown(value);
      return Values.canonical(value, Layout.ANY);
    }
    List<String> parts = new ArrayList<>();
    for (int i = 0; value.isArray() && i < value.size(); i++) {
      parts.add(text(value.path(i), ignores.below(i)));
    }
    for (String key : Values.keys(value)) {
      String text = text(value.path(key), ignores.below(key));
      parts.add(text.isEmpty() ? "" : JsonText.compact(key) + text);
    }
    parts.removeIf(String::isEmpty);
    Collections.sort(parts);
    String joined = String.join(",", parts);
    return value.isObject() ? "{" + joined + "}" : parts.isEmpty() ? "" : "[" + joined + "]";
  }
}
