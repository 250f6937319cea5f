package dev.overbridge.patch;

import dev.overbridge.json.JsonEdits;
import dev.overbridge.json.JsonValue;
import dev.overbridge.schema.Resource;
import dev.overbridge.table.PatchRecord;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes, rewrites and removes a resource's record. */
final class RecordEdits {
  private static final String LANGUAGE = "language";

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

  static void write(JsonEdits edits, MemberEdits members, Resource resource, PatchRecord record) {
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
      members.set(resource.slot(LANGUAGE), Map.of(PatchRecord.KEY, record.toJson()));
    }
  }

  static void remove(JsonEdits edits, MemberEdits members, Resource resource, PatchRecord old) {
    JsonValue language = resource.json().get(LANGUAGE);
    String empty = emptyLanguage(resource, old);
    if (language.entries().size() > 1) {
      edits.remove(language, List.of(PatchRecord.KEY));
    } else if (empty != null) {
      edits.replace(language, empty);
    } else {
      members.remove(resource.slot(LANGUAGE));
    }
  }
}
