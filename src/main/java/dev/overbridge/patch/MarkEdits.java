package dev.overbridge.patch;

import dev.overbridge.json.JsonEdits;
import dev.overbridge.json.JsonValue;
import dev.overbridge.schema.Mark;
import dev.overbridge.schema.Property;
import dev.overbridge.table.Records;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Brings the marks that Overbridge added earlier into line with those that it wants now. */
final class MarkEdits {
  private final Records earlier;
  private final Map<Property, Set<Mark>> wanted = new LinkedHashMap<>();
  private int added;
  private int removed;

  MarkEdits(Records earlier) {
    this.earlier = earlier;
    for (Records.Added mark : earlier.all()) {
      wanted.put(mark.property(), EnumSet.noneOf(Mark.class));
    }
  }

  void want(Property property, Mark mark) {
    if (property.json().entries().isEmpty()) {
      throw property.json().error("The property " + property.name() + " has no type.");
    }
    wanted.computeIfAbsent(property, absent -> EnumSet.noneOf(Mark.class)).add(mark);
  }

  void writeTo(JsonEdits edits) {
    for (Map.Entry<Property, Set<Mark>> entry : wanted.entrySet()) {
      Property property = entry.getKey();
      List<String> unwanted = new ArrayList<>();
      for (Mark mark : Mark.values()) {
        Records.Added old = earlier.find(property, mark);
        if (entry.getValue().contains(mark)) {
          add(edits, property, mark);
        } else if (old != null) {
          removed++;
          if (old.original() == null) {
            unwanted.add(mark.key());
          } else {
            edits.replace(property.json().get(mark.key()), old.original());
          }
        }
      }
      edits.remove(property.json(), unwanted);
    }
  }

  private void add(JsonEdits edits, Property property, Mark mark) {
    JsonValue value = property.json().get(mark.key());
    if (value.isTrue()) {
      return;
    }
    added++;
    if (value.kind() != JsonValue.Kind.MISSING) {
      edits.replace(value, "true");
      return;
    }
    // tfgen writes the marks last, and willReplaceOnChanges last of all.
    List<JsonValue> members = property.json().entries();
    int last = members.size() - 1;
    boolean beforeLast =
        last > 0 && members.get(last).key().equals(Mark.WILL_REPLACE_ON_CHANGES.key());
    edits.insert(property.json(), members.get(beforeLast ? last - 1 : last), mark.key(), true);
  }

  int added() {
    return added;
  }

  int removed() {
    return removed;
  }
}
