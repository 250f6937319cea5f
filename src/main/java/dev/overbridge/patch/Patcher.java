package dev.overbridge.patch;

import dev.overbridge.io.JsonEdits;
import dev.overbridge.io.JsonStyle;
import dev.overbridge.io.JsonValue;
import dev.overbridge.schema.AddedMarks;
import dev.overbridge.schema.Mark;
import dev.overbridge.schema.Overrides;
import dev.overbridge.schema.PatchRecord;
import dev.overbridge.schema.ProbedPaths;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.PropertyPath;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import dev.overbridge.table.ResolvedTable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Works out the edits that make a schema agree with a table. The result depends only on the table
 * and on the schema as it was before any patch, which the records in it tell.
 */
public final class Patcher {
  private final PulumiSchema schema;
  private final ResolvedTable table;
  private final ProbedPaths probed;
  private final boolean withRecords;
  private final AddedMarks earlier;
  private final MarkPlanner planner;
  private final MarkEdits marks;
  private final JsonEdits edits;
  private final Set<Integer> presentMarks = new HashSet<>();

  private Patcher(PulumiSchema schema, ResolvedTable table, ProbedPaths probed, boolean records) {
    this.schema = schema;
    this.table = table;
    this.probed = probed;
    this.withRecords = records;
    earlier = schema.addedMarks();
    planner = new MarkPlanner(schema, table, probed);
    marks = new MarkEdits(earlier);
    edits = new JsonEdits(schema.document(), JsonStyle.of(schema.document()));
  }

  public static Patch patch(
      PulumiSchema schema, ResolvedTable table, ProbedPaths probed, boolean withRecords) {
    return new Patcher(schema, table, probed, withRecords).patch();
  }

  private Patch patch() {
    SortedSet<String> tokens = new TreeSet<>(table.all().keySet());
    tokens.addAll(earlier.records().keySet());
    tokens.addAll(probed.byToken().keySet());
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
    boolean marksChange = claim(planner.rowSites(resource), added, original);
    int addedByRows = added.size();
    marksChange |= claim(planner.probedSites(resource), added, original);
    SortedSet<PropertyPath> probedPaths = probedPaths(resource, added.size() > addedByRows);

    Overrides overrides = table.of(resource.token());
    PatchRecord old = earlier.records().get(resource.token());
    if (!withRecords || (overrides.isEmpty() && probedPaths == null)) {
      if (old != null) {
        RecordEdits.remove(edits, resource, old);
      }
      return marksChange || old != null;
    }
    String emptyLanguage = RecordEdits.emptyLanguage(resource, old);
    if (emptyLanguage != null) {
      original.put(PatchRecord.LANGUAGE_POINTER, emptyLanguage);
    }
    PatchRecord record = new PatchRecord(overrides, probedPaths, added, original);
    if (old != null && old.toJson().equals(record.toJson())) {
      return marksChange;
    }
    RecordEdits.write(edits, resource, record);
    return true;
  }

  /** Notes the sites that the schema did not come with, and returns whether any is missing now. */
  private boolean claim(
      List<MarkPlanner.Site> sites, Set<String> added, SortedMap<String, String> original) {
    boolean missing = false;
    for (MarkPlanner.Site site : sites) {
      Property property = site.property();
      Mark mark = site.mark();
      JsonValue value = property.json().get(mark.key());
      if (value.isTrue()) {
        presentMarks.add(value.offset());
      } else {
        missing = true;
      }
      if (!schema.hasOwnMark(property, mark)) {
        marks.want(property, mark);
        added.add(property.pointer(mark));
        AddedMarks.Added old = earlier.find(property, mark);
        String was = old != null ? old.original() : value.raw();
        if (was != null && !was.isEmpty()) {
          original.put(property.pointer(mark), was);
        }
      }
    }
    return missing;
  }

  /** The probe is recorded where it tells something that the schema's own marks do not. */
  private @Nullable SortedSet<PropertyPath> probedPaths(Resource resource, boolean addedMarks) {
    SortedSet<PropertyPath> replacing = planner.probedReplacing(resource.token());
    boolean neverReplaces =
        probed.settles(resource.token())
            && replacing.isEmpty()
            && !probed.of(resource.token()).containsValue(ProbedPaths.Verdict.DEPENDS_ON_VALUE);
    return addedMarks || neverReplaces ? replacing : null;
  }
}
