package dev.overbridge.patch;

import dev.overbridge.json.JsonEdits;
import dev.overbridge.json.JsonValue;
import dev.overbridge.schema.Resource;
import dev.overbridge.table.PatchRecord;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes, rewrites and removes a resource's record. */
final class RecordEdits {
  private static final String LANGUAGE = "language";

  /** The keys that Pulumi writes before {@code language}. */
  private static final Set<String> EARLIER_KEYS =
      Set.of("description", "properties", "type", "required", "plain");

  private RecordEdits() {}

  /** Returns the text of a {@code language} that held nothing before the record, or null. */
  static @Nullable String emptyLanguage(Resource resource, @Nullable PatchRecord old) {
    if (old != null) {
      return old.original().get(PatchRecord.LANGUAGE_POINTER);
    }
    JsonValue language = resource.json().get(LANGUAGE);
    boolean empty = language.kind() != JsonValue.Kind.MISSING && language.entries().isEmpty();
    return empty ? language.raw() : null;
  }

  static void write(JsonEdits edits, Resource resource, PatchRecord record) {
    JsonValue language = resource.json().get(LANGUAGE);
    JsonValue old = language.get(PatchRecord.KEY);
    if (old.kind() != JsonValue.Kind.MISSING) {
      edits.set(old, record.toJson());
    } else if (language.kind() != JsonValue.Kind.MISSING) {
      JsonValue after = null;
      for (JsonValue member : language.entries()) {
        after = member.key().compareTo(PatchRecord.KEY) < 0 ? member : after;
      }
      edits.insert(language, after, PatchRecord.KEY, record.toJson());
    } else {
      JsonValue after = null;
      for (JsonValue member : resource.json().entries()) {
        after = EARLIER_KEYS.contains(member.key()) ? member : after;
      }
      edits.insert(resource.json(), after, LANGUAGE, Map.of(PatchRecord.KEY, record.toJson()));
    }
  }

  static void remove(JsonEdits edits, Resource resource, PatchRecord old) {
    JsonValue language = resource.json().get(LANGUAGE);
    String empty = emptyLanguage(resource, old);
    if (language.entries().size() > 1) {
      edits.remove(language, List.of(PatchRecord.KEY));
    } else if (empty != null) {
      edits.replace(language, empty);
    } else {
      edits.remove(resource.json(), List.of(LANGUAGE));
    }
  }
}
