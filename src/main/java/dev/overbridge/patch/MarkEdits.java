package dev.overbridge.patch;

import dev.overbridge.json.JsonText;
import dev.overbridge.json.JsonValue;
import dev.overbridge.table.Records;
import java.util.LinkedHashMap;
import java.util.Map;

/** Brings what Overbridge wrote earlier into line with what it wants now. */
final class MarkEdits {
  private final Records earlier;
  private final Map<String, Setting> wanted = new LinkedHashMap<>();
  private int added;
  private int removed;

  MarkEdits(Records earlier) {
    this.earlier = earlier;
  }

  void want(Setting setting) {
    JsonValue owner = setting.slot().owner();
    if (setting.slot().inProperty() && owner.entries().isEmpty()) {
      throw owner.error("The property " + owner.key() + " has no type.");
    }
    wanted.put(setting.slot().id(), setting);
  }

  void writeTo(MemberEdits edits) {
    for (Records.Added old : earlier.all()) {
      if (!wanted.containsKey(old.slot().id())) {
        removed++;
        if (old.original() == null) {
          edits.remove(old.slot());
        } else {
          edits.set(old.slot(), new JsonText.Verbatim(old.original()));
        }
      }
    }
    for (Setting setting : wanted.values()) {
      if (!setting.isMetBy(setting.slot().value())) {
        added++;
        if (setting.isEmptyList() && edits.canPutBack(setting.slot())) {
          edits.remove(setting.slot());
        } else {
          edits.set(setting.slot(), setting.value());
        }
      }
    }
  }

  int added() {
    return added;
  }

  int removed() {
    return removed;
  }
}
