package dev.overbridge.schema;

import dev.overbridge.io.JsonValue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A patched resource's {@code language.overbridge}: its rows, and what it takes to undo them.
 *
 * @param probed the paths that a probe found to replace, or null if no probe told anything new
 * @param added the {@linkplain Property#pointer pointers} of the marks that Overbridge wrote
 * @param original by pointer, the JSON text that stood where a mark or the record now does
 */
public record PatchRecord(
    Overrides overrides,
    @Nullable SortedSet<PropertyPath> probed,
    SortedSet<String> added,
    SortedMap<String, String> original) {
  /** The record's key under {@code language}. */
  public static final String KEY = "overbridge";

  /** The key in {@link #original} of a {@code language} that was there, but empty. */
  public static final String LANGUAGE_POINTER = "/language";

  static PatchRecord read(JsonValue json) {
    if (json.get("version").longOr(1) != 1) {
      throw json.error("A later release of Overbridge wrote this record. Upgrade to read it.");
    }
    JsonValue deleteFirst = json.get(OverrideKey.DELETE_BEFORE_REPLACE.key());
    boolean isList = deleteFirst.kind() == JsonValue.Kind.ARRAY;
    Overrides overrides =
        new Overrides(
            paths(json.get(OverrideKey.FORCE_NEW.key())),
            paths(json.get(OverrideKey.REPLACE_ON_CHANGES.key())),
            !isList && deleteFirst.isTrue(),
            isList ? paths(deleteFirst) : new TreeSet<>(),
            paths(json.get(OverrideKey.IGNORE_WHEN_UNSET.key())));
    SortedMap<String, String> original = new TreeMap<>();
    for (JsonValue text : json.get("original").entries()) {
      // This text is written back as it is, so it must be JSON of the kind that it stands in for.
      String allowed = text.key().equals(LANGUAGE_POINTER) ? "null|\\{[ \t\r\n]*}" : "null|false";
      if (!text.string().matches(allowed)) {
        throw text.error("Overbridge did not write this. Generate the schema again.");
      }
      original.put(text.key(), text.string());
    }
    JsonValue probed = json.get("probed");
    return new PatchRecord(
        overrides,
        probed.isPresent() ? paths(probed) : null,
        new TreeSet<>(json.get("added").strings()),
        original);
  }

  private static SortedSet<PropertyPath> paths(JsonValue list) {
    SortedSet<PropertyPath> paths = new TreeSet<>();
    for (JsonValue element : list.elements()) {
      try {
        paths.add(PropertyPath.parse(element.string()));
      } catch (PathException e) {
        throw element.error(e.reason());
      }
    }
    return paths;
  }

  /** Returns the record as JSON values, without the keys that have nothing to say. */
  public Map<String, Object> toJson() {
    Map<String, Object> json = new LinkedHashMap<>();
    for (OverrideKey key : OverrideKey.values()) {
      if (key == OverrideKey.DELETE_BEFORE_REPLACE && overrides.deleteFirst()) {
        json.put(key.key(), true);
      } else if (!overrides.paths(key).isEmpty()) {
        json.put(key.key(), texts(overrides.paths(key)));
      }
    }
    if (probed != null) {
      json.put("probed", texts(probed));
    }
    if (!added.isEmpty()) {
      json.put("added", added);
    }
    if (!original.isEmpty()) {
      json.put("original", original);
    }
    return json;
  }

  private static List<String> texts(SortedSet<PropertyPath> paths) {
    List<String> texts = new ArrayList<>();
    for (PropertyPath path : paths) {
      texts.add(path.toString());
    }
    return texts;
  }
}
