package dev.overbridge.diff;

import dev.overbridge.finding.Location;
import dev.overbridge.io.JsonValue;
import dev.overbridge.schema.Mark;
import dev.overbridge.schema.PatchRecord;
import dev.overbridge.schema.ProbedPaths;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.PropertyPath;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import dev.overbridge.schema.Shape;
import dev.overbridge.schema.TerraformNames;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.terraform.BridgedProvider;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One side of a comparison: a schema, and all that is known of how its provider behaves. */
public final class Release {
  /** One resource can hold tens of thousands. With no mark in the nearest, it counts as unknown. */
  private static final int TYPES_SEARCHED_FOR_MARKS = 32;

  private final TerraformNames names;
  private final @Nullable BridgedProvider upstream;
  private final ResolvedTable table;
  private final ResolvedTable recorded;
  private final ResolvedTable rows;
  private final ProbedPaths probed;
  private final Map<String, Boolean> marked = new HashMap<>();
  private @Nullable Boolean anyMarked;

  /**
   * Describes one side.
   *
   * @param upstream what the schema was converted from, or null
   * @param table the rows of the table that fit this schema
   * @param followsTable whether the table says how it behaves, in place of its record
   */
  public Release(
      TerraformNames names,
      @Nullable BridgedProvider upstream,
      ResolvedTable table,
      boolean followsTable,
      ProbedPaths probed) {
    this.names = names;
    this.upstream = upstream;
    this.table = table;
    this.recorded = ResolvedTable.recordedIn(names.schema());
    this.rows = followsTable ? table : recorded;
    this.probed = probed;
  }

  TerraformNames names() {
    return names;
  }

  PulumiSchema schema() {
    return names.schema();
  }

  @Nullable BridgedProvider upstream() {
    return upstream;
  }

  /** Returns whether this is Terraform's own schema, which has no defaults, aliases or marks. */
  boolean isBare() {
    return upstream != null && !upstream.upstream().info().complete();
  }

  /** Returns the rows that hold in the running provider. */
  ResolvedTable rows() {
    return rows;
  }

  boolean replacesByRow(String token, PropertyPath path) {
    return covers(rows.of(token).replacing(), path);
  }

  /** Returns whether the schema itself records a row that replaces at a path. */
  boolean recordsReplacement(String token, PropertyPath path) {
    return covers(recorded.of(token).replacing(), path);
  }

  /** Counts a row that is not applied yet, so that a suggested row settles its finding at once. */
  boolean ignoresWhenUnset(String token, PropertyPath path) {
    return covers(rows.of(token).ignoreWhenUnset(), path)
        || covers(table.of(token).ignoreWhenUnset(), path);
  }

  /** Returns whether the schema came with a mark on this input, or on its output. */
  boolean isMarked(Field input) {
    return isMarked(input.property()) || replacesThroughSdk(input);
  }

  boolean isMarked(Property input) {
    return schema().hasOwnMark(input, Mark.WILL_REPLACE_ON_CHANGES);
  }

  boolean replacesThroughSdk(Field input) {
    Property output = input.output();
    return output != null && schema().hasOwnMark(output, Mark.REPLACE_ON_CHANGES);
  }

  /** The SDKs replace for any change inside a marked property. ForceNew is not inherited. */
  boolean liesInReplacingField(Field input) {
    Field holder = input.holder();
    return holder != null && (replacesThroughSdk(holder) || liesInReplacingField(holder));
  }

  /** Returns whether a probe found that a path replaces, always or for some values. */
  boolean probedToReplace(String token, PropertyPath path) {
    ProbedPaths.Verdict verdict = probed.of(token).get(path);
    Set<PropertyPath> paths = recordedProbe(token);
    return verdict == ProbedPaths.Verdict.REPLACE
        || verdict == ProbedPaths.Verdict.DEPENDS_ON_VALUE
        || (paths != null && paths.contains(path));
  }

  /** Returns the replacing paths that the record has from a probe, or null if it has no probe. */
  @Nullable Set<PropertyPath> recordedProbe(String token) {
    PatchRecord record = schema().addedMarks().records().get(token);
    return record == null ? null : record.probed();
  }

  /** Returns whether a change at a path replaces, for any reason that is known. */
  boolean replaces(String token, PropertyPath path, Field input) {
    return isMarked(input)
        || liesInReplacingField(input)
        || replacesByRow(token, path)
        || probedToReplace(token, path);
  }

  /** Returns whether an input that {@link #replaces} does not name is known to update. */
  boolean knowsUpdates(String token, PropertyPath path) {
    return hasMarks(token) || probed.of(token).get(path) == ProbedPaths.Verdict.UPDATE;
  }

  /** Returns whether tfgen marked any input of a resource. If not, nothing is known of any. */
  boolean hasMarks(String token) {
    Boolean known = marked.get(token);
    if (known == null) {
      Resource resource = schema().resource(token);
      known = hasMarks(List.of(resource.inputs(), resource.stateInputs()));
      marked.put(token, known);
    }
    return known;
  }

  private boolean hasMarks(List<Shape> roots) {
    Deque<Shape> pending = new ArrayDeque<>(roots);
    Set<Shape> seen = new HashSet<>();
    while (!pending.isEmpty()) {
      for (Property property : pending.remove().properties().values()) {
        if (isMarked(property)) {
          return true;
        }
        Shape nested = schema().objectType(property.type().innermost());
        if (nested != null && seen.size() < TYPES_SEARCHED_FOR_MARKS && seen.add(nested)) {
          pending.add(nested);
        }
      }
    }
    return false;
  }

  /** Returns whether any resource has marks. If none has, the schema may be older than they are. */
  boolean hasAnyMarks() {
    if (anyMarked == null) {
      anyMarked = !isBare() && schema().resources().keySet().stream().anyMatch(this::hasMarks);
    }
    return anyMarked;
  }

  /** Returns a value's place. The lines of a converted schema are not those of any file. */
  Location locate(JsonValue value) {
    return upstream == null ? value.location() : file();
  }

  Location file() {
    return upstream == null
        ? Location.of(schema().document().name())
        : Location.of(upstream.upstream().source().file());
  }

  /** Returns whether a path is one of {@code paths}, lies under one, or holds just one's items. */
  static boolean covers(Set<PropertyPath> paths, PropertyPath path) {
    for (PropertyPath row : paths) {
      if (row.withoutTrailingWildcards().contains(path)) {
        return true;
      }
    }
    return false;
  }
}
