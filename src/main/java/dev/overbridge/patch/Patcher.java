package dev.overbridge.patch;

import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.behaviour.RecordedProbe;
import dev.overbridge.behaviour.ResourceBehaviour;
import dev.overbridge.finding.Finding;
import dev.overbridge.json.JsonEdits;
import dev.overbridge.json.JsonStyle;
import dev.overbridge.json.JsonValue;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import dev.overbridge.schema.Slot;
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
  private final OverridePlanner overrides;
  private final MarkEdits marks;
  private final MemberEdits members;
  private final JsonEdits edits;
  private final Set<String> presentMarks = new HashSet<>();

  private Patcher(Behaviour behaviour, boolean records) {
    this.behaviour = behaviour;
    this.schema = behaviour.schema();
    this.table = behaviour.rows();
    this.withRecords = records;
    earlier = behaviour.records();
    SharedTypes sharedTypes = new SharedTypes(schema);
    planner = new MarkPlanner(behaviour, sharedTypes);
    overrides = new OverridePlanner(behaviour, sharedTypes);
    marks = new MarkEdits(earlier);
    edits = new JsonEdits(schema.document(), JsonStyle.of(schema.document()));
    members = new MemberEdits(edits);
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
    marks.writeTo(members);
    members.finish();
    List<Finding> findings = new ArrayList<>(planner.findings());
    findings.addAll(overrides.findings());
    return new Patch(
        edits, changed, unchanged, marks.added(), marks.removed(), presentMarks.size(), findings);
  }

  /** Returns whether anything of the resource changes. */
  private boolean patch(Resource resource) {
    SortedSet<String> added = new TreeSet<>();
    SortedMap<String, String> original = new TreeMap<>();
    boolean marksChange = addMarks(planner.forRows(resource), added, original);

    marksChange |= addMarks(planner.forProbe(resource), added, original);
    marksChange |= addMarks(overrides.forRows(resource), added, original);
    ResourceBehaviour model = behaviour.of(resource.token());
    boolean recordsProbe = model.isProbed() && RecordedProbe.tellsMore(model);
    List<String> identity = behaviour.probed().identities().get(resource.token());

    Row row = table.of(resource.token());
    PatchRecord old = earlier.records().get(resource.token());
    if (!withRecords || (row.isEmpty() && !recordsProbe && identity == null)) {
      if (old != null) {
        RecordEdits.remove(edits, members, resource, old);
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
    RecordEdits.write(edits, members, resource, record);
    return true;
  }

  /**
   * Asks for each mark that the schema did not come with, and notes it for the record. Returns
   * whether any is missing from the schema now.
   */
  private boolean addMarks(
      List<Setting> settings, Set<String> added, SortedMap<String, String> original) {
    boolean missing = false;
    for (Setting setting : settings) {
      Slot slot = setting.slot();
      if (!setting.isMetBy(slot.value())) {
        missing = true;
      } else if (slot.value().isPresent()) {
        presentMarks.add(slot.id());
      }
      JsonValue unpatched = earlier.unpatched(slot);
      if (!setting.isMetBy(unpatched)) {
        marks.want(setting);
        added.add(slot.pointer());
        if (unpatched.kind() != JsonValue.Kind.MISSING) {
          original.put(slot.pointer(), unpatched.raw());
        }
      }
    }
    return missing;
  }
}
