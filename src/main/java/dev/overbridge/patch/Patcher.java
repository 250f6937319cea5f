package dev.overbridge.patch;

import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.behaviour.RecordedProbe;
import dev.overbridge.behaviour.ResourceBehaviour;
import dev.overbridge.json.JsonEdits;
import dev.overbridge.json.JsonStyle;
import dev.overbridge.json.JsonValue;
import dev.overbridge.schema.Mark;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import dev.overbridge.table.PatchRecord;
import dev.overbridge.table.Records;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.table.Row;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Works out the edits that make a schema agree with a table. The result depends only on the table
 * and on the schema as it was before any patch, which the records in it tell.
 */
public final class Patcher {
  private final PulumiSchema schema;
  private final ResolvedTable table;
  private final Behaviour behaviour;
  private final boolean withRecords;
  private final Records earlier;
  private final MarkPlanner planner;
  private final MarkEdits marks;
  private final JsonEdits edits;
  private final Set<Integer> presentMarks = new HashSet<>();

  private Patcher(Behaviour behaviour, boolean records) {
    this.behaviour = behaviour;
    this.schema = behaviour.schema();
    this.table = behaviour.rows();
    this.withRecords = records;
    earlier = behaviour.records();
    planner = new MarkPlanner(behaviour);
    marks = new MarkEdits(earlier);
    edits = new JsonEdits(schema.document(), JsonStyle.of(schema.document()));
  }

  public static Patch patch(Behaviour behaviour, boolean withRecords) {
    return new Patcher(behaviour, withRecords).patch();
  }

  private Patch patch() {
    SortedSet<String> tokens = new TreeSet<>(table.all().keySet());
    tokens.addAll(earlier.records().keySet());
    tokens.addAll(behaviour.probed().tokens());
    List<String> changed = new ArrayList<>();
    int unchanged = 0;
    for (String token : tokens) {
      if (patch(schema.resource(token))) {
        changed.add(token);
      } else if (table.all().containsKey(token)) {
        unchanged++;
      }
    }
    marks.writeTo(edits);
    return new Patch(
        edits,
        changed,
        unchanged,
        marks.added(),
        marks.removed(),
        presentMarks.size(),
        planner.findings());
  }

  /** Returns whether anything of the resource changes. */
  private boolean patch(Resource resource) {
    SortedSet<String> added = new TreeSet<>();
    SortedMap<String, String> original = new TreeMap<>();
    boolean marksChange = addMarks(planner.forRows(resource), added, original);

    marksChange |= addMarks(planner.forProbe(resource), added, original);
    ResourceBehaviour model = behaviour.of(resource.token());
    boolean recordsProbe = model.isProbed() && RecordedProbe.tellsMore(model);
    List<String> identity = behaviour.probed().identities().get(resource.token());

    Row row = table.of(resource.token());
    PatchRecord old = earlier.records().get(resource.token());
    if (!withRecords || (row.isEmpty() && !recordsProbe && identity == null)) {
      if (old != null) {
        RecordEdits.remove(edits, resource, old);
      }
      return marksChange || old != null;
    }
    String emptyLanguage = RecordEdits.emptyLanguage(resource, old);
    if (emptyLanguage != null) {
      original.put(PatchRecord.LANGUAGE_POINTER, emptyLanguage);
    }
    PatchRecord record =
        new PatchRecord(
            row,
            recordsProbe ? RecordedProbe.replacing(model) : null,
            recordsProbe ? RecordedProbe.exceptions(model) : new TreeMap<>(),
            identity,
            added,
            original);
    if (old != null && old.toJson().equals(record.toJson())) {
      return marksChange;
    }
    RecordEdits.write(edits, resource, record);
    return true;
  }

  /**
   * Asks for each mark that the schema did not come with, and notes it for the record. Returns
   * whether any is missing from the schema now.
   */
  private boolean addMarks(
      List<MarkPlanner.Placement> placements,
      Set<String> added,
      SortedMap<String, String> original) {
    boolean missing = false;
    for (MarkPlanner.Placement placement : placements) {
      Property property = placement.property();
      Mark mark = placement.mark();
      JsonValue value = property.json().get(mark.key());
      if (value.isTrue()) {
        presentMarks.add(value.offset());
      } else {
        missing = true;
      }
      if (!earlier.isOwn(property, mark)) {
        marks.want(property, mark);
        added.add(property.pointer(mark));
        Records.Added old = earlier.find(property, mark);
        String was = old != null ? old.original() : value.raw();
        if (was != null && !was.isEmpty()) {
          original.put(property.pointer(mark), was);
        }
      }
    }
    return missing;
  }
}
