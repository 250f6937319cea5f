package dev.overbridge.table;

import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonValue;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import dev.overbridge.schema.Slot;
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
 * @param probedExcept what the probe found at other paths, where {@code probed} does not imply it
 * @param probedIdentity the inputs that upstream declares as the identity, or null
 * @param added the {@linkplain Slot#pointer pointers} of the members that Overbridge wrote
 * @param original by pointer, the JSON text that stood where one of those or the record now does
 */
public record PatchRecord(
    Row row,
    @Nullable SortedSet<PropertyPath> probed,
    SortedMap<PropertyPath, String> probedExcept,
    @Nullable List<String> probedIdentity,
    SortedSet<String> added,
    SortedMap<String, String> original) {
  /** The record's key under {@code language}. */
  public static final String KEY = "overbridge";

  /** The key in {@link #original} of a {@code language} that was there, but empty. */
  public static final String LANGUAGE_POINTER = "/language";

  static PatchRecord read(JsonValue json, PulumiSchema schema, Resource resource) {
    if (json.get("version").longOr(1) != 1) {
      throw json.error(
          "A later release of Overbridge patched this schema. Upgrade Overbridge to read it.");
    }
    SortedMap<String, String> original = new TreeMap<>();
    for (JsonValue text : json.get("original").entries()) {
      // This text is written back as it is, so it must be JSON of the kind that it stands in for.
      if (!isOriginal(text.key(), text.string())) {
        throw text.error("Overbridge did not write this. Generate the schema again.");
      }
      original.put(text.key(), text.string());
    }
    SortedMap<PropertyPath, String> except = new TreeMap<>();
    for (JsonValue effect : json.get("probedExcept").entries()) {
      except.put(RowJson.path(effect.key(), effect), effect.string());
    }
    JsonValue probed = json.get("probed");
    JsonValue identity = json.get("probedIdentity");
    return new PatchRecord(
        RowJson.read(json, schema, resource),
        probed.isPresent() ? paths(probed) : null,
        except,
        identity.isPresent() ? identity.strings() : null,
        new TreeSet<>(json.get("added").strings()),
        original);
  }

  private static boolean isOriginal(String pointer, String text) {
    if (pointer.equals(LANGUAGE_POINTER)) {
      return text.matches("null|\\{[ \t\r\n]*}");
    }
    try {
      JsonValue value = JsonDocument.parse(Content.of("original", text)).root();
      JsonValue.Kind kind = value.kind();
      return value.raw().equals(text)
          && (kind == JsonValue.Kind.NULL
              || switch (pointer.substring(pointer.lastIndexOf('/') + 1)) {
                case "default" -> true;
                case "deprecationMessage" -> kind == JsonValue.Kind.STRING;
                case "language" -> kind == JsonValue.Kind.OBJECT;
                case "aliases", "required", "requiredInputs" -> kind == JsonValue.Kind.ARRAY;
                default -> text.equals("false");
              });
    } catch (BadInputException e) {
      return false;
    }
  }

  private static SortedSet<PropertyPath> paths(JsonValue list) {
    SortedSet<PropertyPath> paths = new TreeSet<>();
    for (JsonValue element : list.elements()) {
      paths.add(RowJson.path(element.string(), element));
    }
    return paths;
  }

  /** Returns the record as JSON values, without the keys that have nothing to say. */
  public Map<String, Object> toJson() {
    Map<String, Object> json = row.toJson();
    if (probed != null) {
      json.put("probed", RowJson.texts(probed));
    }
    if (!probedExcept.isEmpty()) {
      Map<String, String> except = new LinkedHashMap<>();
      for (Map.Entry<PropertyPath, String> effect : probedExcept.entrySet()) {
        except.put(effect.getKey().toString(), effect.getValue());
      }
      json.put("probedExcept", except);
    }
    if (probedIdentity != null) {
      json.put("probedIdentity", probedIdentity);
    }
    if (!added.isEmpty()) {
      json.put("added", added);
    }
    if (!original.isEmpty()) {
      json.put("original", original);
    }
    return json;
  }
}
